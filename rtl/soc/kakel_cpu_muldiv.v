// The M extension. After `start`, a product takes one step and a quotient or remainder 33. The
// inputs are held throughout, and `result` is good from the clock after the last step.
`default_nettype none
module kakel_cpu_muldiv (
    input  wire        clk,
    input  wire        start, step,
    input  wire [2:0]  funct3,  // mul, mulh, mulhsu, mulhu, div, divu, rem, remu
    input  wire [31:0] left, right,
    output wire        last,    // this step is the last
    output reg  [31:0] result
);
    reg [5:0] steps_left;  // less two, so that the top bit marks the last
    assign last = steps_left[5];

    // `left` times each half of `right`. Doing all of it in one clock is too slow on an ECP5.
    reg signed [48:0] low_product;
    reg signed [47:0] high_product;

    // Long division of magnitudes. The dividend leaves `quotient` as the answer's bits come in.
    reg [31:0] quotient, remainder;
    reg        negate;

    function [31:0] negated_if(input condition, input [31:0] value);
        negated_if = (value ^ {32{condition}}) + {31'd0, condition};
    endfunction

    task start_multiply(input signed [32:0] factor, input signed [16:0] low_half, high_half);
        begin
            low_product  <= factor * low_half;
            high_product <= factor * high_half;
            steps_left   <= 6'h3f;
        end
    endtask

    task finish_multiply(input [63:16] upper);
        result <= funct3[1:0] == 2'd0 ? {upper[31:16], low_product[15:0]} : upper[63:32];
    endtask

    task start_divide(input left_negative, right_negative);
        begin
            quotient   <= negated_if(left_negative, left);
            remainder  <= 32'd0;
            // Dividing by zero gives all ones, whatever the dividend's sign.
            negate     <= funct3[1] ? left_negative : left_negative != right_negative && right != 0;
            steps_left <= 6'd31;
        end
    endtask

    // A negative divisor is added as it is, so its magnitude is never needed.
    task divide_step(input subtract);
        reg [32:0] trial;
        begin
            /* verilator lint_off BLKSEQ */
            trial = {remainder, quotient[31]} + {1'b1, right ^ {32{subtract}}} + {32'd0, subtract};
            /* verilator lint_on BLKSEQ */
            remainder  <= trial[32] ? {remainder[30:0], quotient[31]} : trial[31:0];
            quotient   <= {quotient[30:0], !trial[32]};
            steps_left <= steps_left - 6'd1;
        end
    endtask

    always @(posedge clk)
        if (start) begin
            if (funct3[2])
                start_divide(!funct3[0] && left[31], !funct3[0] && right[31]);
            else
                start_multiply({funct3[1:0] != 2'd3 && left[31], left}, {1'b0, right[15:0]},
                               {!funct3[1] && right[31], right[31:16]});
        end else if (step) begin
            if (!funct3[2])
                finish_multiply(high_product + {{15{low_product[48]}}, low_product[48:16]});
            else if (!last)
                divide_step(funct3[0] || !right[31]);
            else
                result <= negated_if(negate, funct3[1] ? remainder : quotient);
        end
endmodule
`default_nettype wire
