// The one way into the GPU's registers and memories, shared by the clock. A beat's four clocks are
//
//     0  the blitter reads its source      2  the queued access
//     1  the blitter reads its target      3  the blitter writes
//
// or, in a beat of the copper's, a write in clocks 0 and 2. Each asks in the clock before, and no
// two ask at once.
`include "kakel_defs.vh"
`include "gpu/gpu_pipeline.vh"
`default_nettype none
module gpu_host #(
    parameter MAP_SIZE = 13, TILE_SIZE = 14, SPRITE_SIZE = 12  // log2 of bytes
) (
    input  wire             clk, rst,
    input  wire             clearing,
    input  wire [6:0]       line_clock,

    input  wire             queued_valid,
    input  wire [19:2]      queued_address,
    input  wire [3:0]       queued_write_mask,
    input  wire [31:0]      queued_write_data,

    input  wire             copper_valid,
    input  wire [13:2]      copper_address,
    input  wire [31:0]      copper_write_data,

    input  wire             blit_valid,
    input  wire [19:2]      blit_address,
    input  wire [3:0]       blit_write_mask,
    input  wire [31:0]      blit_write_data,
    input  wire [7:0]       blit_keep,       // bits of the byte that belong to other pixels

    // The initial value keeps a preloaded memory safe until the first clock of reset.
    output reg  [`GPU_HOST] host_select = 0, // not covered: runs before counting starts
    output reg  [19:0]      host_address,    // of a word, in bytes
    output reg  [3:0]       host_write_mask,
    output reg  [31:0]      host_write_data,
    input  wire [31:0]      host_read_data   // a clock after host_select
);
    function [`GPU_HOST] select(input [19:0] address, input write, queued);
        reg in_palette;
        begin
            in_palette = `GPU_LIES_IN(address, `GPU_PALETTE, 4 * `GPU_COLOUR_COUNT);

            select = 0;
            select[`GPU_HOST_MAP]    = `GPU_LIES_IN(address, `GPU_MAP_MEMORY, `GPU_MEMORY_SPAN);
            select[`GPU_HOST_TILE]   = `GPU_LIES_IN(address, `GPU_TILE_MEMORY, `GPU_MEMORY_SPAN);
            select[`GPU_HOST_SPRITE] = `GPU_LIES_IN(address, `GPU_SPRITE_MEMORY, `GPU_MEMORY_SPAN);
            if (!write)
                select[`GPU_HOST_PALETTE_READ] = in_palette;
            else begin
                select[`GPU_HOST_PALETTE_WRITE] = in_palette;
                select[`GPU_HOST_TABLE] = {3'd0, `GPU_LIES_IN(
                    address, `GPU_SPRITE_TABLE, `GPU_SPRITE_BYTES * `GPU_SPRITE_COUNT)}
                    << address[3:2];
                select[`GPU_HOST_MATRICES] =
                    `GPU_LIES_IN(address, `GPU_MATRICES, `GPU_MATRIX_BYTES * `GPU_MATRIX_COUNT);
                select[`GPU_HOST_PICTURE] = `GPU_LIES_IN(address, 0, `GPU_LAYERS);
                select[`GPU_HOST_LAYERS] =
                    `GPU_LIES_IN(address, `GPU_LAYERS, `GPU_LAYER_BYTES * `GPU_LAYER_COUNT);
                select[`GPU_HOST_BLITTER] =
                    queued && `GPU_LIES_IN(address, `GPU_BLITTER, `GPU_BLITTER_BYTES);
            end
        end
    endfunction

    // The choice is made outside the clocked block: every unit reads this one's registers, so if
    // that block read theirs too, Verilator would have to copy them all in every clock.
    reg             asked;
    reg [`GPU_HOST] selected;
    reg [53:0]      request;  // {address, write mask, data}

    always @* begin : choose
        reg [17:2] differs;
        reg [31:0] word;

        asked    = clearing || queued_valid || copper_valid || blit_valid;
        selected = 0;
        {request, differs, word} = {102{1'bx}};
        if (asked) begin
            if (clearing)
                // LUT RAM has no reset, so every register and matrix is written with zeros.
                request = {11'd0, line_clock, 4'hf, 32'd0};
            else if (blit_valid) begin
                // The word that the pixel goes into. The queued access that is going out now may
                // be writing that very byte, after the blitter read it.
                differs = blit_address[17:2] ^ host_address[17:2];
                word    = host_read_data;
                if (|(host_write_mask & blit_write_mask)
                    && blit_address[19:18] == host_address[19:18]
                    && (host_select[`GPU_HOST_MAP]    && differs << (18 - MAP_SIZE) == 16'd0
                     || host_select[`GPU_HOST_TILE]   && differs << (18 - TILE_SIZE) == 16'd0
                     || host_select[`GPU_HOST_SPRITE] && differs << (18 - SPRITE_SIZE) == 16'd0))
                    word = host_write_data;
                request = {blit_address, blit_write_mask,
                           word & {4{blit_keep}} | blit_write_data & ~{4{blit_keep}}};
            end else if (copper_valid)
                request = {6'd0, copper_address, 4'hf, copper_write_data};
            else
                request = {queued_address, queued_write_mask, queued_write_data};

            selected = select({request[53:36], 2'b00}, request[35:32] != 4'd0, queued_valid);
            if (clearing)
                selected[`GPU_HOST_MATRICES] = 1'b1;
        end
    end

    always @(posedge clk) begin
        host_select <= rst ? 0 : selected;
        if (asked) begin
            host_address    <= {request[53:36], 2'b00};
            host_write_mask <= request[35:32];
            host_write_data <= request[31:0];
        end
    end
endmodule
`default_nettype wire
