// The bus port and the write queue. Direct registers are answered in one clock. Every other access
// is queued, and leaves as a host access, one a beat, while no row is being drawn. The bus stalls
// on a full queue, and for a read until its turn has come.
`include "kakel_defs.vh"
`default_nettype none
module gpu_queue (
    input  wire        clk, rst,

    input  wire        bus_valid,
    input  wire [19:2] bus_address,
    input  wire [3:0]  bus_write_mask,
    input  wire [31:0] bus_write_data,
    output reg         bus_ready,
    output reg  [31:0] bus_read_data,

    output wire        direct_write,      // the bus's word goes to a direct register
    input  wire [31:0] direct_read_data,  // the register at bus_address

    input  wire [5:0]  line_clock,
    input  wire        clearing, closing, drawing, before_cutoff,

    output reg         host_valid,        // in the clock after a beat
    output reg  [19:0] host_address,      // of a word, in bytes
    output reg  [3:0]  host_write_mask,
    output reg  [31:0] host_write_data,
    input  wire [31:0] host_read_data     // from the clock after host_valid, for two clocks
);
    localparam [19:0] LAYERS = `GPU_LAYERS;

    // Every cutoff starts a new epoch. A write of the newest one waits for the coming row.
    reg epoch;

    (* ram_style = "distributed" *)
    reg [54:0] entries [0:`GPU_QUEUE_LENGTH - 1];
    reg [5:0]  head, tail;    // the top bit tells full from empty
    reg        read_queued;   // the bus is waiting on a read
    reg        read_started;  // which has had its beat

    function is_direct(input [19:2] address);
        is_direct = {address, 2'b00} < `GPU_DIRECT_END;
    endfunction

    assign direct_write = bus_valid && !bus_ready && bus_write_mask != 4'd0
                       && is_direct(bus_address);

    always @(posedge clk) begin : step
        reg        head_epoch;
        reg [19:2] head_address;
        reg [3:0]  head_write_mask;
        reg [31:0] head_write_data;

        bus_ready  <= 1'b0;
        host_valid <= 1'b0;
        if (before_cutoff)
            epoch <= !epoch;

        if (clearing) begin
            // LUT RAM has no reset, so the layers' registers are written with zeros.
            host_valid      <= 1'b1;
            host_address    <= {LAYERS[19:8], line_clock, 2'b00};
            host_write_mask <= 4'hf;
            host_write_data <= 32'd0;
        end else if (!drawing && head != tail && line_clock[1:0] == 2'd0) begin
            {head_epoch, head_address, head_write_mask, head_write_data} = entries[head[4:0]];
            host_address    <= {head_address, 2'b00};
            host_write_mask <= head_write_mask;
            host_write_data <= head_write_data;
            if (head_write_mask == 4'd0 || !closing || head_epoch != epoch) begin
                host_valid   <= 1'b1;
                head         <= head + 6'd1;
                read_started <= head_write_mask == 4'd0;
            end
        end

        if (bus_valid && !bus_ready) begin
            if (is_direct(bus_address)) begin
                bus_ready     <= 1'b1;
                bus_read_data <= direct_read_data;
            end else if (read_queued) begin
                if (read_started && line_clock[1:0] == 2'd3) begin
                    bus_ready     <= 1'b1;
                    bus_read_data <= host_read_data;
                    read_queued   <= 1'b0;
                    read_started  <= 1'b0;
                end
            end else if (tail != (head ^ 6'd32)) begin
                entries[tail[4:0]] <= {epoch, bus_address, bus_write_mask, bus_write_data};
                tail        <= tail + 6'd1;
                bus_ready   <= bus_write_mask != 4'd0;
                read_queued <= bus_write_mask == 4'd0;
            end
        end

        if (rst) begin
            bus_ready    <= 1'b0;
            host_valid   <= 1'b0;
            epoch        <= 1'b0;
            head         <= 6'd0;
            tail         <= 6'd0;
            read_queued  <= 1'b0;
            read_started <= 1'b0;
        end
    end
endmodule
`default_nettype wire
