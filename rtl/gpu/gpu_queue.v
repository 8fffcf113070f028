// The bus's handshake and the write queue. Direct registers are answered in one clock. Every other
// access is queued, and leaves for the host port, one a beat, while no row is being drawn. The bus
// stalls on a full queue (this or the blitter's), and for a read until its turn has come.
`include "kakel_defs.vh"
`include "kakel_ram.vh"
`include "gpu/gpu_pipeline.vh"
`default_nettype none
module gpu_queue #(
    parameter HAS_BLITTER = 1
) (
    input  wire        clk, rst,

    input  wire        bus_valid,
    input  wire [19:2] bus_address,
    input  wire [3:0]  bus_write_mask,
    input  wire [31:0] bus_write_data,
    output reg         bus_ready,

    input  wire [1:0]  line_clock,
    input  wire        clearing, closing, drawing, before_cutoff,
    input  wire        copper_beat,

    input  wire        blit_taken,
    output reg  [5:0]  blit_free,     // counts writes still in this queue too

    output reg         queued_valid,  // for the clock after a beat
    output reg  [19:2] queued_address,
    output reg  [3:0]  queued_write_mask,
    output reg  [31:0] queued_write_data
);
    (* ram_style = "distributed" *)
    reg [54:0] entries [0:`GPU_QUEUE_LENGTH - 1];
    reg [5:0]  head, tail;   // the top bit tells full from empty
    reg        read_queued;  // the bus is waiting on a read, which is the last entry
    reg        epoch;        // flips at every cutoff; a write of the newest epoch waits for its row

    always @(posedge clk) begin : step
        reg        push, pop, for_blitter, head_epoch;
        reg [19:2] head_address;
        reg [3:0]  head_write_mask;
        reg [31:0] head_write_data;

        {push, pop, for_blitter} = 3'd0;

        if (head != tail)
            if (line_clock == 2'd0 && !drawing && !clearing && !copper_beat) begin
                {head_epoch, head_address, head_write_mask, head_write_data} = entries[head[4:0]];
                pop = head_write_mask == 4'd0 || !closing || head_epoch != epoch;
                queued_address    <= head_address;
                queued_write_mask <= head_write_mask;
                queued_write_data <= head_write_data;
            end
        queued_valid <= pop;

        if (bus_valid && !bus_ready) begin
            if (`GPU_IS_DIRECT(bus_address))
                bus_ready <= 1'b1;
            else if (read_queued) begin
                if (head == tail && line_clock == 2'd3) begin
                    bus_ready   <= 1'b1;
                    read_queued <= 1'b0;
                end
            end else begin
                for_blitter = HAS_BLITTER && bus_write_mask != 4'd0
                           && `GPU_LIES_IN({bus_address, 2'b00}, `GPU_BLITTER, `GPU_BLITTER_BYTES);
                push = tail != (head ^ 6'd32) && !(for_blitter && blit_free == 6'd0);
                if (push) begin
                    `RAM_WRITE(entries[tail[4:0]],
                               {epoch, bus_address, bus_write_mask, bus_write_data});
                    bus_ready   <= bus_write_mask != 4'd0;
                    read_queued <= bus_write_mask == 4'd0;
                end
            end
        end else
            bus_ready <= 1'b0;

        if (blit_taken != (push && for_blitter))
            blit_free <= blit_free + {{5{!blit_taken}}, 1'b1};
        if (push)          tail  <= tail + 6'd1;
        if (pop)           head  <= head + 6'd1;
        if (before_cutoff) epoch <= !epoch;

        if (rst) begin
            queued_valid <= 1'b0;
            bus_ready    <= 1'b0;
            read_queued  <= 1'b0;
            head         <= 6'd0;
            tail         <= 6'd0;
            epoch        <= 1'b0;
            blit_free    <= `GPU_BLIT_QUEUE_LENGTH;
        end
    end
endmodule
`default_nettype wire
