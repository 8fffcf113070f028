// The bus's handshake and the write queue. Direct registers are answered in one clock. Every other
// access is queued, and leaves as a host access, one a beat, while no row is being drawn. The bus
// stalls on a full queue, and for a read until its turn has come.
`include "kakel_defs.vh"
`include "kakel_ram.vh"
`include "gpu/gpu_pipeline.vh"
`default_nettype none
module gpu_queue (
    input  wire             clk, rst,

    input  wire             bus_valid,
    input  wire [19:2]      bus_address,
    input  wire [3:0]       bus_write_mask,
    input  wire [31:0]      bus_write_data,
    output reg              bus_ready,

    input  wire [5:0]       line_clock,
    input  wire             clearing, closing, drawing, before_cutoff,

    output reg  [`GPU_HOST] host_select,   // for the clock after a beat
    output reg  [19:0]      host_address,  // of a word, in bytes; holds until the next beat
    output reg  [3:0]       host_write_mask,
    output reg  [31:0]      host_write_data
);
    localparam [19:0] LAYERS = `GPU_LAYERS;

    function [`GPU_HOST] select(input [19:0] address, input write);
        reg in_palette;
        begin
            in_palette = `GPU_LIES_IN(address, `GPU_PALETTE, 4 * `GPU_COLOUR_COUNT);
            select[`GPU_HOST_PALETTE_READ]  = in_palette && !write;
            select[`GPU_HOST_PALETTE_WRITE] = in_palette && write;

            select[`GPU_HOST_MAP]     = `GPU_LIES_IN(address, `GPU_MAP_MEMORY, `GPU_MEMORY_SPAN);
            select[`GPU_HOST_TILE]    = `GPU_LIES_IN(address, `GPU_TILE_MEMORY, `GPU_MEMORY_SPAN);
            select[`GPU_HOST_SPRITE]  = `GPU_LIES_IN(address, `GPU_SPRITE_MEMORY, `GPU_MEMORY_SPAN);
            select[`GPU_HOST_TABLE]   = {3'd0, `GPU_LIES_IN(address, `GPU_SPRITE_TABLE,
                                            `GPU_SPRITE_BYTES * `GPU_SPRITE_COUNT)} << address[3:2];
            select[`GPU_HOST_LAYERS]  = write && `GPU_LIES_IN(address, `GPU_LAYERS,
                                            `GPU_LAYER_BYTES * `GPU_LAYER_COUNT);
            select[`GPU_HOST_DISPLAY] = write && address == `GPU_DISPLAY;
        end
    endfunction

    (* ram_style = "distributed" *)
    reg [54:0] entries [0:`GPU_QUEUE_LENGTH - 1];
    reg [5:0]  head, tail;   // the top bit tells full from empty
    reg        read_queued;  // the bus is waiting on a read, which is the last entry
    reg        epoch;        // flips at every cutoff; a write of the newest epoch waits for its row

    always @(posedge clk) begin : step
        reg        push, pop, head_epoch;
        reg [19:2] head_address;
        reg [3:0]  head_write_mask;
        reg [31:0] head_write_data;

        push = 1'b0;
        pop  = 1'b0;

        host_select <= 0;
        if (clearing) begin
            // LUT RAM has no reset, so the layers' registers are written with zeros.
            host_select[`GPU_HOST_LAYERS] <= 1'b1;
            host_address    <= {LAYERS[19:8], line_clock, 2'b00};
            host_write_data <= 32'd0;
        end else if (head != tail) begin
            if (!drawing && line_clock[1:0] == 2'd0) begin
                {head_epoch, head_address, head_write_mask, head_write_data} = entries[head[4:0]];
                host_address    <= {head_address, 2'b00};
                host_write_mask <= head_write_mask;
                host_write_data <= head_write_data;
                pop = head_write_mask == 4'd0 || !closing || head_epoch != epoch;
                if (pop)
                    host_select <= select({head_address, 2'b00}, head_write_mask != 4'd0);
            end
        end

        if (bus_valid && !bus_ready) begin
            if (`GPU_IS_DIRECT(bus_address))
                bus_ready <= 1'b1;
            else if (read_queued) begin
                if (head == tail && line_clock[1:0] == 2'd3) begin
                    bus_ready   <= 1'b1;
                    read_queued <= 1'b0;
                end
            end else if (tail != (head ^ 6'd32)) begin
                push = 1'b1;
                `RAM_WRITE(entries[tail[4:0]],
                           {epoch, bus_address, bus_write_mask, bus_write_data});
                bus_ready   <= bus_write_mask != 4'd0;
                read_queued <= bus_write_mask == 4'd0;
            end
        end else
            bus_ready <= 1'b0;

        if (push)          tail  <= tail + 6'd1;
        if (pop)           head  <= head + 6'd1;
        if (before_cutoff) epoch <= !epoch;

        if (rst) begin
            host_select <= 0;
            bus_ready   <= 1'b0;
            read_queued <= 1'b0;
            head        <= 6'd0;
            tail        <= 6'd0;
            epoch       <= 1'b0;
        end
    end
endmodule
`default_nettype wire
