// Fetches the sprite pixels that fall on even columns of the screen, or on odd ones. It takes one
// a clock, has a latency of six (place, line, texel, sprite, hold, pick), and never stalls.
`include "kakel_defs.vh"
`include "gpu/gpu_pipeline.vh"
`default_nettype none
module gpu_sprite_lane #(
    parameter [0:0] ODD = 1'b0,
    parameter HAS_SPRITE_KINDS = 1, HAS_COLLISIONS = 1
) (
    input  wire              clk,
    input  wire              busy,            // low stops the clock for every stage
    input  wire              low_res,

    input  wire              place_valid, place_whole,
    input  wire [12:0]       place_x,
    input  wire [28:0]       place_u, place_v,
    input  wire [15:0]       place_du, place_dv,
    input  wire [9:0]        place_image_height,
    input  wire [31:0]       place_image, place_style,

    output reg               sprite_valid,
    output reg  [15:0]       sprite_address,  // words
    input  wire [31:0]       hold_word,

    output reg               draw_valid,      // on screen and not clear
    output reg  [8:0]        draw_column,     // x / 2
    output reg  [`GPU_ENTRY] draw_entry
);
    `include "gpu/gpu_texel.vh"

    // The texel of the pair's first pixel or its second; signed.
    function [17:0] texel_at(input [28:0] first, input [15:0] step, input second);
        /* verilator lint_off UNUSED */  // the fraction
        reg [28:0] sum;
        /* verilator lint_on UNUSED */
        begin
            sum      = first + (second ? {{12{step[15]}}, step, 1'b0} : 29'd0);
            texel_at = sum[28:11];
        end
    endfunction

    reg        line_valid, texel_valid, hold_valid, pick_valid;
    reg [17:0] line_u, line_v;
    reg [9:0]  line_image_height;
    reg [19:0] texel_line;
    reg [9:0]  texel_u;
    reg [15:0] texel_start;
    reg [4:0]  sprite_position, hold_position, pick_position;
    reg [31:0] pick_word;
    reg [8:0]  line_column, texel_column, sprite_column, hold_column, pick_column;
    /* verilator lint_off UNUSED */  // reserved bits, and fields that have been used by now
    reg [31:0] line_image, line_style, texel_style, sprite_style, hold_style, pick_style;
    /* verilator lint_on UNUSED */

    task advance_from_sprite;
        reg [7:0] texel;
        reg [2:0] class_number;
        reg       solid;
        begin
            draw_valid <= 1'b0;
            if (pick_valid) begin
                solid = HAS_SPRITE_KINDS && pick_style[`GPU_SPRITE_STYLE_KIND] >= `GPU_KIND_SOLID;
                texel = solid ? 8'd0
                      : texel_of(pick_word, pick_position, pick_style[`GPU_SPRITE_STYLE_BPP]);
                class_number = HAS_COLLISIONS ? pick_style[`GPU_SPRITE_STYLE_CLASS] : 3'd0;
                draw_valid  <= solid || texel != 8'd0;
                draw_column <= pick_column;
                draw_entry  <= {6'd1 << (class_number - 3'd1), pick_style[`GPU_SPRITE_STYLE_DEPTH],
                                pick_style[`GPU_SPRITE_STYLE_PALETTE] | {1'b0, texel}};
            end

            // A large RAM's word comes too late in the clock for any logic.
            pick_valid <= hold_valid;
            if (hold_valid) begin
                pick_word     <= hold_word;
                pick_position <= hold_position;
                pick_column   <= hold_column;
                pick_style    <= hold_style;
            end

            hold_valid <= sprite_valid;
            if (sprite_valid) begin
                hold_position <= sprite_position;
                hold_column   <= sprite_column;
                hold_style    <= sprite_style;
            end
        end
    endtask

    always @(posedge clk)
        if (busy) advance_from_sprite;

    task advance_from_place;
        reg [20:0] address;
        reg [12:0] x;
        reg [9:0]  stride;
        reg        second, flip_x;
        begin
            sprite_valid <= texel_valid;
            if (texel_valid) begin
                address = texel_address(texel_start, {1'b0, texel_line} + {11'd0, texel_u},
                                        texel_style[`GPU_SPRITE_STYLE_BPP]);
                {sprite_address, sprite_position} <= address;
                sprite_column <= texel_column;
                sprite_style  <= texel_style;
            end

            texel_valid <= 1'b0;
            if (line_valid) begin
                stride = line_image[`GPU_SPRITE_IMAGE_STRIDE];
                texel_valid  <= !HAS_SPRITE_KINDS
                             || line_style[`GPU_SPRITE_STYLE_KIND] != `GPU_KIND_TRANSFORMED
                             || line_u < {8'd0, stride} && line_v < {8'd0, line_image_height};
                texel_line   <= {10'd0, line_v[9:0]} * {10'd0, stride};
                texel_u      <= line_u[9:0];
                texel_start  <= line_image[`GPU_SPRITE_IMAGE_WORD];
                texel_column <= line_column;
                texel_style  <= line_style;
            end

            line_valid <= 1'b0;
            if (place_valid) begin
                second = place_x[0] != ODD;
                flip_x = |(place_style[`GPU_SPRITE_STYLE_ORIENTATION] & `GPU_FLIP_X);
                x      = place_x + {{12{second && flip_x}}, second};
                line_valid  <= (place_whole || !second)
                            && x < (low_res ? `GPU_WIDTH / 2 : `GPU_WIDTH);
                line_u      <= texel_at(place_u, place_du, second);
                line_v      <= texel_at(place_v, place_dv, second);
                line_column <= x[9:1];
                line_image  <= place_image;
                line_style  <= place_style;
                line_image_height <= place_image_height;
            end
        end
    endtask

    always @(posedge clk)
        if (busy) advance_from_place;
endmodule
`default_nettype wire
