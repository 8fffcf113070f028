// Part of kakel_cpu: the M extension, on `left` and `right`. After muldiv_start, a product takes
// one step and a quotient or remainder 34. funct3 counts through mul, mulh, mulhsu, mulhu, div,
// divu, rem and remu.
reg [31:0] muldiv_result;

// `left` times each half of `right`. All of it in one clock would be too slow on an ECP5.
reg signed [48:0] low_product;
reg signed [47:0] high_product;

// Long division of magnitudes. The dividend leaves muldiv_result as the quotient's bits come in.
reg [31:0] remainder;
reg [5:0]  divide_step;  // -1 takes the dividend's sign off, and 32 puts the answer's on

task muldiv_start(input [1:0] funct3);
    reg signed [32:0] factor;
    begin
        factor = {left[31] && funct3 != 2'd3, left};
        low_product  <= factor * $signed({1'b0, right[15:0]});
        high_product <= factor * $signed({right[31] && !funct3[1], right[31:16]});
        remainder    <= 32'd0;
        divide_step  <= 6'h3f;
    end
endtask

task divide(input is_signed, wants_remainder, output [31:0] result, output last);
    reg        first, left_negative, right_negative, negate;
    reg [32:0] trial;
    begin
        first          = divide_step[5] && divide_step[0];
        last           = divide_step[5] && !divide_step[0];
        left_negative  = is_signed && left[31];
        right_negative = is_signed && right[31];

        // A negative divisor is added as it is, so its magnitude is never needed.
        trial = add({remainder, muldiv_result[31]}, {1'b1, right ^ {32{!right_negative}}},
                    !right_negative);
        if (divide_step[5]) begin
            // Dividing by zero gives all ones, whatever the dividend's sign.
            negate = first || wants_remainder ? left_negative :
                                                left_negative != right_negative && right != 32'd0;
            result = first ? left : wants_remainder ? remainder : muldiv_result;
            result = (result ^ {32{negate}}) + {31'd0, negate};
        end else begin
            result = {muldiv_result[30:0], !trial[32]};
        end
        if (!first)
            remainder <= trial[32] ? {remainder[30:0], muldiv_result[31]} : trial[31:0];
        divide_step <= divide_step + 6'd1;
    end
endtask

task muldiv_step(input [2:0] funct3, output last);
    reg [63:0] product;
    reg [31:0] result;
    begin
        if (funct3[2]) begin
            divide(!funct3[0], funct3[1], result, last);
        end else begin
            product = {high_product + {{15{low_product[48]}}, low_product[48:16]},
                       low_product[15:0]};
            result  = funct3[1:0] == 2'd0 ? product[31:0] : product[63:32];
            last    = 1'b1;
        end
        muldiv_result <= result;
    end
endtask
