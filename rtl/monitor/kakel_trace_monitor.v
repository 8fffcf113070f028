// Writes what a kakel_gpu is given to a file, for `kakel replay` (docs/traces.md). Give it the GPU's
// parameters, and the signals at the GPU's ports. It only listens, and is for simulation alone.
`include "kakel_defs.vh"
`default_nettype none
module kakel_trace_monitor #(
    parameter FILE = "kakel.trace",
    parameter CHECK_READS = 1,  // 1 records what each read gave, and the replay must agree
    parameter MAP_BYTES    = `PROFILE_SMALL_MAP_BYTES,
    parameter TILE_BYTES   = `PROFILE_SMALL_TILE_BYTES,
    parameter SPRITE_BYTES = `PROFILE_SMALL_SPRITE_BYTES,
    parameter LAYERS = `GPU_LAYER_COUNT, SPRITES = `GPU_SPRITE_COUNT,
    parameter HAS_COPPER = 1, HAS_PERSPECTIVE = 1, HAS_WARP = 1, HAS_SPRITE_KINDS = 1,
    parameter HAS_BLENDING = 1, HAS_WINDOWS = 1, HAS_COLLISIONS = 1, HAS_BLITTER = 1,
    parameter MAP_FILE = "", TILE_FILE = "", SPRITE_FILE = "", PALETTE_FILE = ""
) (
    input wire        clk, rst,
    input wire [11:0] dac_bits,
    input wire        bus_valid,
    input wire [19:2] bus_address,
    input wire [3:0]  bus_write_mask,
    input wire [31:0] bus_write_data,
    input wire        bus_ready,
    input wire [31:0] bus_read_data
);
    integer    file;
    reg        was_reset = 1'b0;  // nothing before the first reset counts
    reg        has_settings = 1'b0;
    reg [63:0] clock = 64'd0, start = 64'd0;
    reg [31:0] image [0:`GPU_MEMORY_SPAN / 4 - 1];

    task record_image(input [19:0] address, input integer bytes);
        integer i;
        for (i = 0; i < bytes / 4; i = i + 1)
            if (^image[i] !== 1'bx)
                $fdisplay(file, "0 load %h %h", address + {i[17:0], 2'b00}, image[i]);
    endtask

    task forget_image;
        integer i;
        /* verilator lint_off BLKSEQ */  // $readmemh must come after it
        for (i = 0; i < `GPU_MEMORY_SPAN / 4; i = i + 1)
            image[i] = 32'bx;
        /* verilator lint_on BLKSEQ */
    endtask

    task record_settings;
        begin
            $fdisplay(file, "Kakel trace, format 1\ndac %h", dac_bits);
            $fdisplay(file, "MAP_BYTES %0d\nTILE_BYTES %0d\nSPRITE_BYTES %0d",
                      MAP_BYTES, TILE_BYTES, SPRITE_BYTES);
            $fdisplay(file, "LAYERS %0d\nSPRITES %0d", LAYERS, SPRITES);
            $fdisplay(file, "HAS_COPPER %0d\nHAS_PERSPECTIVE %0d\nHAS_WARP %0d\nHAS_SPRITE_KINDS %0d",
                      HAS_COPPER != 0, HAS_PERSPECTIVE != 0, HAS_WARP != 0, HAS_SPRITE_KINDS != 0);
            $fdisplay(file, "HAS_BLENDING %0d\nHAS_WINDOWS %0d\nHAS_COLLISIONS %0d\nHAS_BLITTER %0d",
                      HAS_BLENDING != 0, HAS_WINDOWS != 0, HAS_COLLISIONS != 0, HAS_BLITTER != 0);
        end
    endtask

    `define KAKEL_RECORD_IMAGE(name, address, bytes) \
        if (name != "") begin \
            forget_image; \
            $readmemh(name, image, 0, (bytes) / 4 - 1); \
            record_image(address, bytes); \
        end
    task record_images;
        begin
            `KAKEL_RECORD_IMAGE(MAP_FILE, `GPU_MAP_MEMORY, MAP_BYTES)
            `KAKEL_RECORD_IMAGE(TILE_FILE, `GPU_TILE_MEMORY, TILE_BYTES)
            `KAKEL_RECORD_IMAGE(SPRITE_FILE, `GPU_SPRITE_MEMORY, SPRITE_BYTES)
            `KAKEL_RECORD_IMAGE(PALETTE_FILE, `GPU_PALETTE, 4 * `GPU_COLOUR_COUNT)
        end
    endtask
    `undef KAKEL_RECORD_IMAGE

    // A CPU may leave the bytes that it does not write unknown.
    function [31:0] data_written(input [31:0] data, input [3:0] mask);
        integer i;
        for (i = 0; i < 32; i = i + 1)
            data_written[i] = mask[i / 8] ? data[i] : data[i] === 1'b1;
    endfunction

    // A write is given the clock in which it was accepted, since its stall leaves no mark.
    task record_access(input [19:0] address);
        if (bus_write_mask !== 4'd0)
            $fdisplay(file, "%0d write %h %h %h", clock - 64'd1, address,
                      data_written(bus_write_data, bus_write_mask), bus_write_mask);
        else if (CHECK_READS != 0 && ^bus_read_data !== 1'bx)
            $fdisplay(file, "%0d read %h %h", start, address, bus_read_data);
        else
            $fdisplay(file, "%0d read %h", start, address);
    endtask

    initial begin
        file = $fopen(FILE, "w");
        if (file == 0) begin
            $display("kakel_trace_monitor: cannot write %0s", FILE);
            $finish;
        end
    end

    always @(posedge clk)
        if (rst) begin
            if (clock != 64'd0)
                $fdisplay(file, "%0d reset", clock);
            {was_reset, clock, start} <= {1'b1, 128'd0};
        end else if (was_reset) begin
            if (!has_settings) begin
                record_settings;
                record_images;
            end
            if (bus_valid && bus_ready)
                record_access({bus_address, 2'b00});
            if (!bus_valid || bus_ready)
                start <= clock + 64'd1;
            has_settings <= 1'b1;
            clock        <= clock + 64'd1;
        end
endmodule
`default_nettype wire
