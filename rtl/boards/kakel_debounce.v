// Synchronises and debounces buttons, by looking at them only once in 2^PERIOD_BITS clocks. A
// bounce shorter than that is seen at most once, as either the old level or the new.
`default_nettype none
module kakel_debounce #(
    parameter WIDTH       = 1,
    parameter PERIOD_BITS = 19  // 10.5 ms at 50 MHz
) (
    input  wire             clk,
    input  wire [WIDTH-1:0] contacts,  // asynchronous
    output reg  [WIDTH-1:0] held = {WIDTH{1'b0}}
);
    (* ASYNC_REG = "TRUE" *) reg [WIDTH-1:0] unsettled, settled;
    reg [PERIOD_BITS-1:0] clocks = {PERIOD_BITS{1'b0}};

    always @(posedge clk) begin
        if (&clocks)
            held <= settled;
        settled   <= unsettled;
        unsettled <= contacts;
        clocks    <= clocks + 1'b1;
    end
endmodule
`default_nettype wire
