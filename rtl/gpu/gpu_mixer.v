// Finds the front pixel of the sprite plane and the four layers, and the one under it, and looks up
// their colours. A pixel takes two clocks: the sprite with layers 0 and 2, then the best of those
// with layers 1 and 3. Nothing stalls.
//
// A row with no blend or fade needs only the front pixel, and goes around gpu_blend.
`include "kakel_defs.vh"
`include "gpu/gpu_pipeline.vh"
`default_nettype none
module gpu_mixer (
    input  wire              clk, rst,

    input  wire              row_start,
    input  wire              low_res, drawing,
    input  wire [15:0]       blend_modes,
    input  wire [31:0]       fade,

    output reg               mixing,
    output reg               take_valid, taken,
    output reg  [9:0]        take_x,

    output reg               first_valid, second_valid,
    input  wire [4:0]        hidden,        // by source
    input  wire [`GPU_PIXEL] sprite_pixel, layer_pixel_0, layer_pixel_1,

    output reg               palette_valid,
    output reg  [8:0]        palette_index,
    input  wire [31:0]       palette_word,

    output reg               colour_valid,
    output reg  [8:0]        colour_x,      // modulo 512
    output reg  [23:0]       colour
);
    // A candidate is {clear, depth, source, colour}, and the lowest is in front. Sources count
    // from the sprite plane through layers 0 to 3, which settles ties.
    localparam CLEAR = 15;

    function [15:0] candidate(input [`GPU_PIXEL] pixel, input [2:0] source);
        candidate = {pixel[`GPU_PIXEL_CLEAR] || hidden[source], pixel[`GPU_PIXEL_DEPTH], source,
                     pixel[`GPU_PIXEL_COLOUR]};
    endfunction

    /* verilator lint_off UNUSED */  // each of these takes only part of a candidate
    function in_front(input [15:0] a, input [15:0] b);
        in_front = a[15:9] < b[15:9];
    endfunction

    function [8:0] entry_of(input [15:0] pixel);
        entry_of = pixel[CLEAR] ? 9'd0 : pixel[8:0];
    endfunction
    /* verilator lint_on UNUSED */

    reg        waiting;   // for the row's first pixels to come through the samplers
    reg        blending;  // in this row
    reg        sorted, reading_top, top_valid;
    reg [8:0]  count;     // of colours sent
    reg [15:0] front, under;
    reg [8:0]  under_index;
    reg [1:0]  mode, top_mode;

    wire        blended_valid;
    wire [23:0] blended;

    gpu_blend blend (
        .clk(clk), .active(blending), .fade(fade),
        .top_valid(top_valid), .top_mode(top_mode), .palette_word(palette_word),
        .colour_valid(blended_valid), .colour(blended)
    );

    always @(posedge clk)
        if (mixing) begin : send
            colour_valid <= 1'b0;
            if (blending ? blended_valid : top_valid) begin
                colour_valid <= 1'b1;
                colour       <= blending ? blended : palette_word[23:0];
                colour_x     <= count;
                count        <= count + 9'd1;
            end
            if (waiting)
                count <= 9'd0;
        end

    // The palette is read for the front pixel, and in the next clock for the one under it.
    always @(posedge clk)
        if (mixing) begin : look_up
            top_valid     <= reading_top;
            top_mode      <= mode;
            palette_valid <= sorted || blending && reading_top;
            palette_index <= sorted ? entry_of(front) : under_index;
            reading_top   <= sorted;
            if (blending && sorted) begin
                under_index <= entry_of(under);
                mode <= front[CLEAR] ? `GPU_BLEND_NONE : blend_modes[{front[14:12], 1'b0} +: 2];
            end
        end

    task sort;
        reg [15:0] a, b, nearer, best, runner_up;
        reg        new_front;
        begin
            sorted <= second_valid;
            if (first_valid || second_valid) begin
                a         = candidate(layer_pixel_0, first_valid ? 3'd1 : 3'd2);
                b         = candidate(layer_pixel_1, first_valid ? 3'd3 : 3'd4);
                best      = first_valid ? candidate(sprite_pixel, 3'd0) : front;
                nearer    = in_front(a, b) ? a : b;
                new_front = in_front(nearer, best);
                if (blending) begin
                    runner_up = in_front(a, b) ? b : a;
                    if (new_front || first_valid || in_front(nearer, under))
                        under <= !new_front ? nearer : in_front(runner_up, best) ? runner_up : best;
                end
                front <= new_front ? nearer : best;
            end
        end
    endtask

    always @(posedge clk)
        if (mixing) sort;

    // The pace counts half pixels, from below 0 while the samplers fill until some way past the
    // row's end. A pixel's x goes to the sprite plane two clocks before its layers arrive.
    localparam [10:0] FIRST_PACE = 4 - `GPU_MIXER_CLOCK;
    localparam [9:0]  EMPTYING   = 8;

    reg [10:0] pace;
    reg        was_in_row;  // the pixel before

    always @(posedge clk) begin : paced
        reg [9:0] x, width;
        reg       sorting;

        sorting = was_in_row;
        x       = pace[10:1];
        width   = low_res ? `GPU_WIDTH / 2 : `GPU_WIDTH;
        if (mixing) begin
            {take_valid, taken, first_valid, second_valid} <= 4'd0;
            if (!pace[0]) begin
                first_valid <= sorting;
                take_valid  <= x < width;
                take_x      <= x;
                waiting     <= &x[9:8];
                if (x == width + EMPTYING)
                    {mixing, blending} <= 2'd0;
            end else begin
                taken        <= x < width;
                second_valid <= sorting;
                was_in_row   <= x < width && drawing;
            end
            pace <= pace + 11'd1;
        end

        // Reset starts one pass outside any span, which only clears the sprite buffers.
        if (row_start || rst) begin
            mixing   <= 1'b1;
            blending <= !rst && (blend_modes != 16'd0 || fade[`GPU_COLOUR_ALPHA] != 8'd0);
            pace     <= FIRST_PACE;
            {was_in_row, first_valid, second_valid} <= 3'd0;
        end
    end
endmodule
`default_nettype wire
