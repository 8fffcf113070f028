// The sprite plane. In each draw span it draws the next row into one pair of buffers, while the
// mixer takes this row from the other pair and leaves them clear.
`include "kakel_defs.vh"
`include "gpu/gpu_pipeline.vh"
`default_nettype none
module gpu_sprites (
    input  wire              clk, rst,

    input  wire              span_start,
    input  wire              enable,
    input  wire [8:0]        row,
    input  wire              low_res, drawing,
    output wire              dropped,

    output wire              table_valid,
    output wire [7:0]        table_index,
    input  wire [31:0]       table_position, table_size, table_image, table_style,
    output wire              sprite_valid_0, sprite_valid_1,
    output wire [15:0]       sprite_address_0, sprite_address_1,
    input  wire [31:0]       sprite_word_0, sprite_word_1,

    // Outside a draw span, a take clears that column of both rows.
    input  wire              mixing,  // from before the first take until after the last
    input  wire              take_valid, taken,
    input  wire [9:0]        take_x,  // holds for the next clock too
    output reg  [`GPU_PIXEL] pixel    // two clocks after the take
);
    wire        busy, walk_valid, walk_more;
    wire [8:0]  walk_pair;
    /* verilator lint_off UNUSED */  // the lanes need only its lowest bit
    wire [9:0]  walk_last_i;
    /* verilator lint_on UNUSED */
    wire [9:0]  walk_j;
    wire [12:0] walk_first_x;
    wire [31:0] walk_image, walk_style;

    gpu_sprite_scan scan (
        .clk(clk), .rst(rst),
        .span_start(span_start), .enable(enable), .row(row), .low_res(low_res),
        .busy(busy), .dropped(dropped),
        .table_valid(table_valid), .table_index(table_index),
        .test_position(table_position), .test_size(table_size),
        .test_image(table_image), .test_style(table_style),
        .walk_valid(walk_valid), .walk_pair(walk_pair), .walk_more(walk_more),
        .walk_last_i(walk_last_i), .walk_j(walk_j), .walk_first_x(walk_first_x),
        .walk_image(walk_image), .walk_style(walk_style)
    );

    wire        draw_valid_0, draw_valid_1;
    wire [8:0]  draw_column_0, draw_column_1;
    wire [11:0] draw_pixel_0, draw_pixel_1;

    gpu_sprite_lane #(.ODD(1'b0)) lane_0 (
        .clk(clk), .busy(busy), .low_res(low_res),
        .walk_valid(walk_valid), .walk_pair(walk_pair), .walk_more(walk_more),
        .walk_last_is_odd(walk_last_i[0]), .walk_j(walk_j), .walk_first_x(walk_first_x),
        .walk_image(walk_image), .walk_style(walk_style),
        .sprite_valid(sprite_valid_0), .sprite_address(sprite_address_0), .pick_word(sprite_word_0),
        .draw_valid(draw_valid_0), .draw_column(draw_column_0), .draw_pixel(draw_pixel_0)
    );

    gpu_sprite_lane #(.ODD(1'b1)) lane_1 (
        .clk(clk), .busy(busy), .low_res(low_res),
        .walk_valid(walk_valid), .walk_pair(walk_pair), .walk_more(walk_more),
        .walk_last_is_odd(walk_last_i[0]), .walk_j(walk_j), .walk_first_x(walk_first_x),
        .walk_image(walk_image), .walk_style(walk_style),
        .sprite_valid(sprite_valid_1), .sprite_address(sprite_address_1), .pick_word(sprite_word_1),
        .draw_valid(draw_valid_1), .draw_column(draw_column_1), .draw_pixel(draw_pixel_1)
    );

    genvar n;
    generate
        for (n = 0; n < 4; n = n + 1) begin : buffers  // n is {row is odd, column is odd}
            wire [11:0] stored;
            gpu_sprite_buffer buffer (
                .clk(clk), .busy(busy || mixing), .drawn_into(drawing && row[0] == n[1]),
                .draw_valid(n[0] ? draw_valid_1 : draw_valid_0),
                .draw_column(n[0] ? draw_column_1 : draw_column_0),
                .draw_pixel(n[0] ? draw_pixel_1 : draw_pixel_0),
                .take_valid(take_valid && take_x[0] == n[0]), .take_column(take_x[9:1]),
                .stored(stored)
            );
        end
    endgenerate

    always @(posedge clk)
        if (taken) begin : present
            reg [11:0] entry;
            entry = row[0] ? (take_x[0] ? buffers[1].stored : buffers[0].stored)
                           : (take_x[0] ? buffers[3].stored : buffers[2].stored);
            pixel <= entry[`GPU_PIXEL_COLOUR] == 9'd0 ? `GPU_PIXEL_CLEAR : {1'b0, entry};
        end
endmodule
`default_nettype wire
