// Picks the nearest of the sprite plane and the four layers, and looks up its colour. A pixel takes
// two clocks: the sprite with layers 0 and 2, then the best of those with layers 1 and 3. Its
// colour leaves the palette three clocks after it began. Nothing stalls.
`include "kakel_defs.vh"
`include "gpu/gpu_pipeline.vh"
`default_nettype none
module gpu_mixer (
    input  wire              clk, rst,

    input  wire              row_start,
    input  wire [4:0]        line_clock,
    input  wire              low_res, drawing,

    output reg               mixing,
    output reg               take_valid, taken,
    output reg  [9:0]        take_x,
    input  wire [`GPU_PIXEL] sprite_pixel, layer_pixel_0, layer_pixel_1,

    output reg               palette_valid,
    output wire [8:0]        palette_index,

    output reg               colour_valid,  // the palette's word is the colour of
    output reg  [8:0]        colour_x       // this pixel, modulo 512
);
    // A candidate is {clear, depth, source, colour}, and the lowest is in front. Sources count
    // from the sprite plane through layers 0 to 3, which settles ties.
    function [15:0] candidate(input [`GPU_PIXEL] pixel, input [2:0] source);
        candidate = {pixel[`GPU_PIXEL_ORDER], source, pixel[`GPU_PIXEL_COLOUR]};
    endfunction

    function [15:0] nearer(input [15:0] a, input [15:0] b);
        nearer = a[15:9] < b[15:9] ? a : b;
    endfunction

    reg        waiting;  // for the row's first pixels to come through the samplers
    reg        first_valid, second_valid;
    reg [15:0] front;

    assign palette_index = front[8:0];

    always @(posedge clk) begin : stages
        reg take_next;

        if (mixing) begin
            mixing <= waiting || take_valid || taken
                   || first_valid || second_valid || palette_valid;

            if (colour_valid)
                colour_x <= colour_x + 9'd1;
            colour_valid  <= palette_valid;
            palette_valid <= second_valid;

            if (first_valid || second_valid)
                front <= nearer(first_valid ? candidate(sprite_pixel, 3'd0) : front,
                                nearer(candidate(layer_pixel_0, first_valid ? 3'd1 : 3'd2),
                                       candidate(layer_pixel_1, first_valid ? 3'd3 : 3'd4)));
            second_valid <= first_valid;
            first_valid  <= taken && drawing;

            take_next = 1'b0;
            if (taken) begin
                take_next = take_x != (low_res ? `GPU_WIDTH / 2 - 1 : `GPU_WIDTH - 1);
                take_x <= take_x + 10'd1;
            end
            if (waiting) begin
                take_next = line_clock == `GPU_MIXER_CLOCK - 3;
                waiting  <= !take_next;
                take_x   <= 10'd0;
                colour_x <= 9'd0;
            end
            taken      <= take_valid;
            take_valid <= take_next;
        end

        // Reset starts one pass outside any span, which only clears the sprite buffers.
        if (row_start || rst) begin
            mixing  <= 1'b1;
            waiting <= 1'b1;
            {take_valid, taken, first_valid, second_valid, palette_valid} <= 5'd0;
        end
    end
endmodule
`default_nettype wire
