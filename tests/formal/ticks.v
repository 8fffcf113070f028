// A techmap: each clock becomes an input that says whether it ticks in this step.
module \$dff #(parameter WIDTH = 1, CLK_POLARITY = 1, _TECHMAP_WIREINIT_Q_ = 0) (
    input  wire             CLK,
    input  wire [WIDTH-1:0] D,
    output wire [WIDTH-1:0] Q
);
    // Q's own initial value would be lost if a proof looked at it with INSIDE.
    reg [WIDTH-1:0] state = _TECHMAP_WIREINIT_Q_;
    always @($global_clock) if (CLK) state <= D;
    assign Q = state;
endmodule
