// Two bits of a non-restoring division, in one clock. Each bit shifts the top of `bits` into the
// remainder, and a bit of the quotient into the bottom.
`default_nettype none
module gpu_divide_stage (
    input  wire        clk,
    input  wire        active,
    input  wire [23:0] in_remainder,  // signed, from -divisor to divisor - 1
    input  wire [15:0] in_bits,
    input  wire [22:0] in_divisor,
    output reg  [23:0] remainder,
    output reg  [15:0] bits,
    output reg  [22:0] divisor
);
    // Subtracts the divisor, or adds it if the last try went below 0. The extra low bit is the
    // carry in, which keeps this to one adder.
    function [23:0] try(input [23:0] so_far, input next_bit);
        /* verilator lint_off UNUSED */
        reg [24:0] sum;
        /* verilator lint_on UNUSED */
        begin
            sum = {so_far[22:0], next_bit, 1'b1} + ({1'b0, in_divisor, 1'b0} ^ {25{!so_far[23]}});
            try = sum[24:1];
        end
    endfunction

    task find_two_bits;
        reg [23:0] first, second;
        begin
            first  = try(in_remainder, in_bits[15]);
            second = try(first, in_bits[14]);
            remainder <= second;
            bits      <= {in_bits[13:0], !first[23], !second[23]};
            divisor   <= in_divisor;
        end
    endtask

    always @(posedge clk)
        if (active) find_two_bits;
endmodule
`default_nettype wire
