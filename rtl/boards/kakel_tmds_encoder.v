// One DVI lane's code: 8 bits of colour, or 2 of control in blanking, as a symbol of 10 bits with
// few transitions and no lasting bias. Latency is two steps.
`default_nettype none
module kakel_tmds_encoder (
    input  wire       clk,
    input  wire       step,  // once a pixel
    input  wire       visible,
    input  wire [7:0] colour,
    input  wire [1:0] control,
    output reg  [9:0] symbol  // bit 0 is sent first
);
    function [3:0] ones_in(input [7:0] bits);
        integer i;
        begin
            ones_in = 4'd0;
            for (i = 0; i < 8; i = i + 1)
                ones_in = ones_in + {3'd0, bits[i]};
        end
    endfunction

    // Each bit is the last one XORed with the colour's, or XNORed if that changes less often.
    // Bit 8 is set for XOR.
    function [8:0] fewest_transitions(input [7:0] bits);
        integer i;
        reg     inverting;
        begin
            inverting = ones_in({bits[7:1], 1'b0}) >= 4'd4;
            fewest_transitions = {!inverting, bits};
            for (i = 1; i < 8; i = i + 1)
                fewest_transitions[i] = fewest_transitions[i - 1] ^ bits[i] ^ inverting;
        end
    endfunction

    reg       balance_visible;
    reg [1:0] balance_control;
    reg [8:0] balance_word;
    reg [3:0] bias;  // signed: half of the ones sent less the zeros

    wire [3:0] word_bias = ones_in(balance_word[7:0]) - 4'd4;
    wire       invert    = bias == 4'd0 || word_bias == 4'd0 ? !balance_word[8] :
                                                               bias[3] == word_bias[3];

    always @(posedge clk)
        if (step) begin
            if (balance_visible) begin
                symbol <= {invert, balance_word[8], balance_word[7:0] ^ {8{invert}}};
                bias   <= invert ? bias - word_bias + {3'd0, balance_word[8]} :
                                   bias + word_bias - {3'd0, !balance_word[8]};
            end else begin
                case (balance_control)
                    2'd0: symbol <= 10'b1101010100;
                    2'd1: symbol <= 10'b0010101011;
                    2'd2: symbol <= 10'b0101010100;
                    2'd3: symbol <= 10'b1010101011;
                endcase
                bias <= 4'd0;
            end

            balance_visible <= visible;
            balance_control <= control;
            balance_word    <= fewest_transitions(colour);
        end
endmodule
`default_nettype wire
