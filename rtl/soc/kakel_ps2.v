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

    reg [3:0]  pins;    // {clock, data}, after two clocks to settle and after one
    reg        level;   // of the clock, without its glitches
    reg [4:0]  steady;  // clocks for which the pin has differed from that
    reg        receiving;
    reg [9:0]  bits;    // ones, until the start bit has been shifted down to bit 0
    reg [13:0] silence;

    always @(posedge clk) begin : receive
        reg fell;
        fell = 1'b0;
        if (pins[3] == level) begin
            steady <= 5'd0;
        end else if (steady == STEADY_CLOCKS - 5'd1) begin
            fell = level;
            level  <= !level;
            steady <= 5'd0;
        end else begin
            steady <= steady + 5'd1;
        end

        arrived <= 1'b0;
        if (receiving) begin
            if (fell ? !bits[0] : silence == TIMEOUT_CLOCKS - 14'd1) begin
                arrived   <= 1'b1;
                code      <= fell && pins[2] && ^bits[9:1] ? bits[8:1] : 8'd0;
                receiving <= 1'b0;
            end
            if (fell)
                bits <= {pins[2], bits[9:1]};
            silence <= fell ? 14'd0 : silence + 14'd1;
        end else if (fell) begin
            receiving <= !pins[2];
            bits      <= 10'h1ff;
            silence   <= 14'd0;
        end
        pins <= {pins[1:0], ps2_clock, ps2_data};

        if (rst) begin
            {receiving, arrived, level} <= 3'b001;
            pins   <= 4'hf;
            steady <= 5'd0;
        end
    end
endmodule
`default_nettype wire
