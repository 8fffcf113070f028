// The sprite plane. In each draw span it draws the next row into one pair of buffers, while the
// mixer takes this row from the other pair and leaves them clear.
`include "kakel_defs.vh"
`include "gpu/gpu_pipeline.vh"
`default_nettype none
module gpu_sprites #(
    parameter SPRITES = 256, HAS_SPRITE_KINDS = 1, HAS_COLLISIONS = 1
) (
    input  wire              clk, rst,

    input  wire              matrix_write,
    input  wire [8:2]        matrix_address,
    input  wire [31:0]       matrix_data,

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
    input  wire [9:0]        take_x,
    output reg  [`GPU_PIXEL] pixel,   // two clocks after the take, for two clocks
    output reg  [5:0]        classes
);
    wire        busy, walk_valid, walk_more;
    wire [8:0]  walk_pair;
    wire [9:0]  walk_last_i, walk_j, walk_height, walk_image_height;
    wire [12:0] walk_first_x;
    wire [31:0] walk_image, walk_style;

    gpu_sprite_scan #(.SPRITES(SPRITES)) scan (
        .clk(clk), .rst(rst),
        .span_start(span_start), .enable(enable), .row(row), .low_res(low_res),
        .busy(busy), .dropped(dropped),
        .table_valid(table_valid), .table_index(table_index),
        .test_position(table_position), .test_size(table_size),
        .test_image(table_image), .test_style(table_style),
        .walk_valid(walk_valid), .walk_pair(walk_pair), .walk_more(walk_more),
        .walk_last_i(walk_last_i), .walk_j(walk_j), .walk_first_x(walk_first_x),
        .walk_height(walk_height), .walk_image_height(walk_image_height),
        .walk_image(walk_image), .walk_style(walk_style)
    );

    wire        place_valid, place_whole;
    wire [12:0] place_x;
    wire [28:0] place_u, place_v;
    wire [15:0] place_du, place_dv;
    wire [9:0]  place_image_height;
    wire [31:0] place_image, place_style;

    gpu_sprite_transform #(.HAS_SPRITE_KINDS(HAS_SPRITE_KINDS)) transform (
        .clk(clk), .busy(busy),
        .matrix_write(matrix_write), .matrix_address(matrix_address), .matrix_data(matrix_data),
        .walk_valid(walk_valid), .walk_pair(walk_pair), .walk_more(walk_more),
        .walk_last_i(walk_last_i), .walk_j(walk_j), .walk_first_x(walk_first_x),
        .walk_height(walk_height), .walk_image_height(walk_image_height),
        .walk_image(walk_image), .walk_style(walk_style),
        .place_valid(place_valid), .place_whole(place_whole), .place_x(place_x),
        .place_u(place_u), .place_v(place_v), .place_du(place_du), .place_dv(place_dv),
        .place_image_height(place_image_height),
        .place_image(place_image), .place_style(place_style)
    );

    wire              draw_valid_0, draw_valid_1;
    wire [8:0]        draw_column_0, draw_column_1;
    wire [`GPU_ENTRY] draw_entry_0, draw_entry_1;

    gpu_sprite_lane #(
        .ODD(1'b0), .HAS_SPRITE_KINDS(HAS_SPRITE_KINDS), .HAS_COLLISIONS(HAS_COLLISIONS)
    ) lane_0 (
        .clk(clk), .busy(busy), .low_res(low_res),
        .place_valid(place_valid), .place_whole(place_whole), .place_x(place_x),
        .place_u(place_u), .place_v(place_v), .place_du(place_du), .place_dv(place_dv),
        .place_image_height(place_image_height),
        .place_image(place_image), .place_style(place_style),
        .sprite_valid(sprite_valid_0), .sprite_address(sprite_address_0), .hold_word(sprite_word_0),
        .draw_valid(draw_valid_0), .draw_column(draw_column_0), .draw_entry(draw_entry_0)
    );

    gpu_sprite_lane #(
        .ODD(1'b1), .HAS_SPRITE_KINDS(HAS_SPRITE_KINDS), .HAS_COLLISIONS(HAS_COLLISIONS)
    ) lane_1 (
        .clk(clk), .busy(busy), .low_res(low_res),
        .place_valid(place_valid), .place_whole(place_whole), .place_x(place_x),
        .place_u(place_u), .place_v(place_v), .place_du(place_du), .place_dv(place_dv),
        .place_image_height(place_image_height),
        .place_image(place_image), .place_style(place_style),
        .sprite_valid(sprite_valid_1), .sprite_address(sprite_address_1), .hold_word(sprite_word_1),
        .draw_valid(draw_valid_1), .draw_column(draw_column_1), .draw_entry(draw_entry_1)
    );

    genvar n;
    generate
        for (n = 0; n < 4; n = n + 1) begin : buffers  // n is {row is odd, column is odd}
            wire              has_pixel;
            wire [`GPU_ENTRY] stored;
            gpu_sprite_buffer buffer (
                .clk(clk), .busy(busy || mixing), .drawn_into(drawing && row[0] == n[1]),
                .draw_valid(n[0] ? draw_valid_1 : draw_valid_0),
                .draw_column(n[0] ? draw_column_1 : draw_column_0),
                .draw_entry(n[0] ? draw_entry_1 : draw_entry_0),
                .take_valid(take_valid && take_x[0] == n[0]), .take_column(take_x[9:1]),
                .taken(has_pixel), .stored(stored)
            );
        end
    endgenerate

    task present;
        reg [`GPU_ENTRY] entry;
        begin
            entry = buffers[0].has_pixel ? buffers[0].stored
                  : buffers[1].has_pixel ? buffers[1].stored
                  : buffers[2].has_pixel ? buffers[2].stored
                  : buffers[3].has_pixel ? buffers[3].stored : 0;
            pixel   <= {entry[`GPU_PIXEL_COLOUR] == 9'd0, entry[11:0]};
            classes <= HAS_COLLISIONS ? entry[`GPU_ENTRY_CLASSES] : 6'd0;
        end
    endtask

    always @(posedge clk)
        if (taken) present;
endmodule
`default_nettype wire
