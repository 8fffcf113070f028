// Brings levels to clk, two clocks late. Each must come straight from a flip-flop, and bits that
// change together may arrive a clock apart.
`default_nettype none
module bus_synchroniser #(
    parameter WIDTH = 1
) (
    input  wire             clk,
    input  wire [WIDTH-1:0] foreign,
    output wire [WIDTH-1:0] settled
);
    // Keeps the pair side by side, and out of a shift-register LUT.
    (* ASYNC_REG = "TRUE", shreg_extract = "no" *)
    reg [WIDTH-1:0] first = {WIDTH{1'b0}}, second = {WIDTH{1'b0}};

    assign settled = second;

    always @(posedge clk) {second, first} <= {first, foreign};
endmodule
`default_nettype wire
