// Fetches the sprite pixels that fall on even columns of the screen, or on odd ones. It takes one
// a clock, has a latency of four (walk, texel, sprite, pick), and never stalls.
`include "kakel_defs.vh"
`default_nettype none
module gpu_sprite_lane #(
    parameter [0:0] ODD = 1'b0
) (
    input  wire        clk,
    input  wire        busy,              // low stops the clock for every stage
    input  wire        low_res,

    input  wire        walk_valid,
    input  wire [8:0]  walk_pair,
    input  wire        walk_more,
    input  wire        walk_last_is_odd,  // the last pair is whole
    input  wire [9:0]  walk_j,
    input  wire [12:0] walk_first_x,
    /* verilator lint_off UNUSED */       // reserved bits
    input  wire [31:0] walk_image, walk_style,
    /* verilator lint_on UNUSED */

    output reg         sprite_valid,
    output reg  [15:0] sprite_address,    // words
    input  wire [31:0] pick_word,

    output reg         draw_valid,        // on screen and not clear
    output reg  [8:0]  draw_column,       // x / 2
    output reg  [11:0] draw_pixel         // {depth, colour}
);
    `include "gpu/gpu_texel.vh"

    reg        texel_valid, pick_valid;
    reg [19:0] texel_line;
    reg [9:0]  texel_offset;
    reg [15:0] texel_start;
    reg [4:0]  sprite_position, pick_position;
    reg [8:0]  texel_column, sprite_column, pick_column;
    /* verilator lint_off UNUSED */  // the orientation has been used by now
    reg [31:0] texel_style, sprite_style, pick_style;
    /* verilator lint_on UNUSED */

    always @(posedge clk)
        if (busy) begin : from_sprite
            reg [7:0] texel;

            draw_valid <= 1'b0;
            if (pick_valid) begin
                texel = texel_of(pick_word, pick_position, pick_style[`GPU_SPRITE_STYLE_BPP]);
                draw_valid  <= texel != 8'd0;
                draw_column <= pick_column;
                draw_pixel  <= {pick_style[`GPU_SPRITE_STYLE_DEPTH],
                                pick_style[`GPU_SPRITE_STYLE_PALETTE] | {1'b0, texel}};
            end

            pick_valid <= sprite_valid;
            if (sprite_valid) begin
                pick_position <= sprite_position;
                pick_column   <= sprite_column;
                pick_style    <= sprite_style;
            end
        end

    always @(posedge clk)
        if (busy) begin : from_walk
            reg [20:0] address;
            reg [9:0]  i;
            reg [12:0] x;
            reg        flip_x, transpose;

            sprite_valid <= texel_valid;
            if (texel_valid) begin
                address = texel_address(texel_start, {1'b0, texel_line} + {11'd0, texel_offset},
                                        texel_style[`GPU_SPRITE_STYLE_BPP]);
                {sprite_address, sprite_position} <= address;
                sprite_column <= texel_column;
                sprite_style  <= texel_style;
            end

            texel_valid <= 1'b0;
            if (walk_valid) begin
                flip_x    = |(walk_style[`GPU_SPRITE_STYLE_ORIENTATION] & `GPU_FLIP_X);
                transpose = |(walk_style[`GPU_SPRITE_STYLE_ORIENTATION] & `GPU_TRANSPOSE);
                i = {walk_pair, walk_first_x[0] ^ ODD};
                x = walk_first_x + ({3'd0, i} ^ {13{flip_x}}) + {12'd0, flip_x};
                texel_valid  <= (walk_more || walk_last_is_odd || !i[0])
                             && x < (low_res ? `GPU_WIDTH / 2 : `GPU_WIDTH);
                texel_line   <= {10'd0, transpose ? i : walk_j}
                              * {10'd0, walk_image[`GPU_SPRITE_IMAGE_STRIDE]};
                texel_offset <= transpose ? walk_j : i;
                texel_start  <= walk_image[`GPU_SPRITE_IMAGE_WORD];
                texel_column <= x[9:1];
                texel_style  <= walk_style;
            end
        end
endmodule
`default_nettype wire
