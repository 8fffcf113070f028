// Finds where in its image a sprite's pair of pixels lies, through the sprite's matrix if it has
// one. Every kind of sprite takes the same three clocks (walk, multiply, sum), so they stay in
// order. It never stalls.
`include "kakel_defs.vh"
`include "kakel_ram.vh"
`default_nettype none
module gpu_sprite_transform #(
    parameter HAS_SPRITE_KINDS = 1
) (
    input  wire        clk,
    input  wire        busy,              // low stops the clock for every stage

    input  wire        matrix_write,
    input  wire [8:2]  matrix_address,
    input  wire [31:0] matrix_data,

    input  wire        walk_valid,
    input  wire [8:0]  walk_pair,
    input  wire        walk_more,
    input  wire [9:0]  walk_last_i, walk_j, walk_height, walk_image_height,
    input  wire [12:0] walk_first_x,
    input  wire [31:0] walk_image, walk_style,

    output reg         place_valid,
    output reg         place_whole,       // the pair's second pixel is in the box
    output reg  [12:0] place_x,           // of the first; signed
    output reg  [28:0] place_u, place_v,  // of the first; signed, 2,048 to a texel
    output reg  [15:0] place_du, place_dv,  // to the second; signed, 1,024 to a texel
    output reg  [9:0]  place_image_height,
    output reg  [31:0] place_image, place_style
);
    (* ram_style = "distributed" *) reg [31:0] matrices_u [0:`GPU_MATRIX_COUNT - 1];
    (* ram_style = "distributed" *) reg [31:0] matrices_v [0:`GPU_MATRIX_COUNT - 1];

    always @(posedge clk)
        if (matrix_write) begin
            if ({matrix_address[2], 2'b00} == `GPU_MATRIX_U)
                `RAM_WRITE(matrices_u[matrix_address[8:3]], matrix_data);
            else
                `RAM_WRITE(matrices_v[matrix_address[8:3]], matrix_data);
        end

    function is_transformed(input [1:0] kind);
        is_transformed = HAS_SPRITE_KINDS && kind == `GPU_KIND_TRANSFORMED;
    endfunction

    function [28:0] times(input signed [15:0] step, input signed [11:0] half_pixels);
        reg signed [28:0] product;
        begin
            product = step * half_pixels;
            times   = product;
        end
    endfunction

    reg        multiply_valid, sum_valid, multiply_whole, sum_whole;
    reg [12:0] multiply_x, sum_x;
    reg [9:0]  multiply_i, multiply_j, sum_i, sum_j, multiply_image_height, sum_image_height;
    reg [31:0] multiply_image, multiply_style, sum_image, sum_style;

    reg [11:0] multiply_across, multiply_down;  // half pixels from the centre of the box
    reg [31:0] multiply_u, multiply_v;
    reg [28:0] sum_u_across, sum_u_down, sum_v_across, sum_v_down;
    reg [15:0] sum_du, sum_dv;

    task advance;
        reg [9:0] i;
        reg       flip_x, transpose;
        begin
            place_valid <= sum_valid;
            if (sum_valid) begin
                if (is_transformed(sum_style[`GPU_SPRITE_STYLE_KIND])) begin
                    place_u  <= sum_u_across + sum_u_down;
                    place_v  <= sum_v_across + sum_v_down;
                    place_du <= sum_du;
                    place_dv <= sum_dv;
                end else begin
                    transpose = |(sum_style[`GPU_SPRITE_STYLE_ORIENTATION] & `GPU_TRANSPOSE);
                    place_u  <= {8'd0, transpose ? sum_j : sum_i, 11'd0};
                    place_v  <= {8'd0, transpose ? sum_i : sum_j, 11'd0};
                    place_du <= {5'd0, !transpose, 10'd0};
                    place_dv <= {5'd0, transpose, 10'd0};
                end
                place_whole        <= sum_whole;
                place_x            <= sum_x;
                place_image_height <= sum_image_height;
                place_image        <= sum_image;
                place_style        <= sum_style;
            end

            sum_valid <= multiply_valid;
            if (multiply_valid) begin
                if (is_transformed(multiply_style[`GPU_SPRITE_STYLE_KIND])) begin
                    sum_u_across <= times(multiply_u[`GPU_MATRIX_U_DX], multiply_across);
                    sum_v_across <= times(multiply_v[`GPU_MATRIX_V_DX], multiply_across);
                    sum_u_down   <= times(multiply_u[`GPU_MATRIX_U_DY], multiply_down)
                                  + {9'd0, multiply_image[`GPU_SPRITE_IMAGE_STRIDE], 10'd0};
                    sum_v_down   <= times(multiply_v[`GPU_MATRIX_V_DY], multiply_down)
                                  + {9'd0, multiply_image_height, 10'd0};
                    sum_du       <= multiply_u[`GPU_MATRIX_U_DX];
                    sum_dv       <= multiply_v[`GPU_MATRIX_V_DX];
                end
                sum_whole        <= multiply_whole;
                sum_x            <= multiply_x;
                sum_i            <= multiply_i;
                sum_j            <= multiply_j;
                sum_image_height <= multiply_image_height;
                sum_image        <= multiply_image;
                sum_style        <= multiply_style;
            end

            multiply_valid <= walk_valid;
            if (walk_valid) begin
                i      = {walk_pair, 1'b0};
                flip_x = |(walk_style[`GPU_SPRITE_STYLE_ORIENTATION] & `GPU_FLIP_X);
                if (is_transformed(walk_style[`GPU_SPRITE_STYLE_KIND])) begin
                    multiply_u      <= matrices_u[walk_style[`GPU_SPRITE_STYLE_MATRIX]];
                    multiply_v      <= matrices_v[walk_style[`GPU_SPRITE_STYLE_MATRIX]];
                    multiply_across <= {1'b0, i, 1'b0} - {2'd0, walk_last_i};
                    multiply_down   <= {1'b0, walk_j, 1'b1} - {2'd0, walk_height};
                end
                multiply_whole        <= walk_more || walk_last_i[0];
                multiply_x            <= walk_first_x + ({3'd0, i} ^ {13{flip_x}})
                                       + {12'd0, flip_x};
                multiply_i            <= i;
                multiply_j            <= walk_j;
                multiply_image_height <= walk_image_height;
                multiply_image        <= walk_image;
                multiply_style        <= walk_style;
            end
        end
    endtask

    always @(posedge clk)
        if (busy) advance;
endmodule
`default_nettype wire
