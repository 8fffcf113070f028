// Blends and fades. The front pixel's colour arrives with `top_valid` and that of the one under it
// a clock later; the result leaves five clocks after that. It never stalls. Pixels come every
// other clock, so each register serves the two stages after it.
`include "kakel_defs.vh"
`default_nettype none
module gpu_blend (
    input  wire        clk,
    input  wire        active,  // low stops the clock; it is high until every stage is empty
    input  wire [31:0] fade,

    input  wire        top_valid,
    input  wire [1:0]  top_mode,
    input  wire [31:0] palette_word,

    output reg         colour_valid,
    output reg  [23:0] colour
);
    function [8:0] weight_of(input [7:0] alpha);
        weight_of = {1'b0, alpha} + {8'd0, alpha[7]};
    endfunction

    // (difference * weight + 128) >> 8, signed.
    function [9:0] share(input signed [8:0] difference, input [8:0] weight);
        /* verilator lint_off UNUSED */  // the fraction
        reg signed [17:0] product;
        /* verilator lint_on UNUSED */
        begin
            product = difference * $signed({1'b0, weight}) + 18'sd128;
            share   = product[17:8];
        end
    endfunction

    reg        under_valid, weigh_valid, add_valid, fade_valid, finish_valid;
    reg [31:0] top;
    reg [1:0]  mode;
    reg [8:0]  weight;

    reg [23:0] base, blended, fade_shares;
    reg [26:0] differences;
    reg [29:0] blend_shares;

    task advance;
        integer   n;
        reg [9:0] sum;
        reg [8:0] over, under;
        begin
            if (finish_valid)
                for (n = 0; n < 3; n = n + 1)
                    colour[8*n +: 8] <= blended[8*n +: 8] + fade_shares[8*n +: 8];

            if (fade_valid)
                for (n = 0; n < 3; n = n + 1) begin
                    sum = share({1'b0, fade[8*n +: 8]} - {1'b0, blended[8*n +: 8]},
                                weight_of(fade[`GPU_COLOUR_ALPHA]));
                    fade_shares[8*n +: 8] <= sum[7:0];  // a fade cannot leave the range
                end

            if (add_valid)
                for (n = 0; n < 3; n = n + 1) begin
                    sum = {2'd0, base[8*n +: 8]} + blend_shares[10*n +: 10];
                    blended[8*n +: 8] <= sum[9] ? 8'd0 : sum[8] ? 8'hff : sum[7:0];
                end

            if (weigh_valid)
                for (n = 0; n < 3; n = n + 1)
                    blend_shares[10*n +: 10] <= share(differences[9*n +: 9], weight);

            if (under_valid) begin
                for (n = 0; n < 3; n = n + 1) begin
                    over  = {1'b0, top[8*n +: 8]};
                    under = mode == `GPU_BLEND_ADD ? 9'd0 : {1'b0, palette_word[8*n +: 8]};
                    differences[9*n +: 9] <= (mode == `GPU_BLEND_SUBTRACT ? 9'd0 : over)
                                           - (mode == `GPU_BLEND_SUBTRACT ? over : under);
                end
                base <= palette_word[23:0];
                // No blend is an alpha blend at full weight.
                weight <= mode == `GPU_BLEND_NONE ? 9'd256 : weight_of(top[`GPU_COLOUR_ALPHA]);
            end

            if (top_valid) begin
                top  <= palette_word;
                mode <= top_mode;
            end

            colour_valid <= finish_valid;
            finish_valid <= fade_valid;
            fade_valid   <= add_valid;
            add_valid    <= weigh_valid;
            weigh_valid  <= under_valid;
            under_valid  <= top_valid;
        end
    endtask

    always @(posedge clk)
        if (active) advance;
endmodule
`default_nettype wire
