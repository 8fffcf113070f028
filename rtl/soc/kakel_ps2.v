// Receives PS/2 frames. A byte is out 18 clocks after its stop bit's fall at the pin.
`default_nettype none
`include "kakel_defs.vh"
module kakel_ps2 (
    input  wire       clk, rst,
    input  wire       ps2_clock, ps2_data,  // asynchronous
    output reg        arrived,              // for one clock
    output reg  [7:0] code                  // 0, as for an overrun, if the frame was damaged
);
    localparam [4:0]  STEADY_CLOCKS  = `SYS_PS2_STEADY_CLOCKS;
    localparam [13:0] TIMEOUT_CLOCKS = `SYS_PS2_TIMEOUT_CLOCKS;

    reg        clock_early, clock_pin, data_early, data_pin;  // two clocks to settle
    reg        level;   // of the clock, without its glitches
    reg [4:0]  steady;  // clocks for which the pin has differed from that
    reg        receiving;
    reg [9:0]  bits;    // ones, until the start bit has been shifted down to bit 0
    reg [13:0] silence;
    reg        awake;   // an idle port costs Verilator only the clock's two flip-flops

    always @(posedge clk) begin
        if (awake || !clock_pin) begin : receive
            reg differs, settled, fell;
            differs = clock_pin != level;
            settled = differs && steady == STEADY_CLOCKS - 5'd1;
            fell    = settled && level;
            awake <= !clock_pin || !level || receiving;

            arrived <= 1'b0;
            if (receiving) begin : in_frame
                reg over;
                over = fell ? !bits[0] : silence == TIMEOUT_CLOCKS - 14'd1;
                if (over)
                    code <= fell && data_pin && ^bits[9:1] ? bits[8:1] : 8'd0;
                if (fell)
                    bits <= {data_pin, bits[9:1]};
                arrived   <= over;
                receiving <= !over;
                silence   <= fell ? 14'd0 : silence + 14'd1;
            end else if (fell) begin
                receiving <= !data_pin;
                bits      <= 10'h1ff;
                silence   <= 14'd0;
            end
            steady <= differs && !settled ? steady + 5'd1 : 5'd0;
            level  <= level ^ settled;

            data_pin   <= data_early;
            data_early <= ps2_data;
        end
        clock_pin   <= clock_early;
        clock_early <= ps2_clock;

        if (rst) begin
            {awake, receiving, arrived, level} <= 4'b0001;
            {clock_early, clock_pin} <= 2'b11;
            steady <= 5'd0;
        end
    end
endmodule
`default_nettype wire
