// Finds the sprites on a row and walks across each, two pixels a clock.
//
// Every sprite passes down one pipeline (table, test, admit, walk), which stalls while the walk
// has more pairs to go. So a row takes 256 clocks, plus one for each pair after a sprite's first:
// that is the budget's formula, and it holds whichever sprites are on the row.
`include "kakel_defs.vh"
`default_nettype none
module gpu_sprite_scan #(
    parameter SPRITES = 256
) (
    input  wire        clk, rst,

    input  wire        span_start,
    input  wire        enable,
    input  wire [8:0]  row,
    input  wire        low_res,
    output reg         busy,             // until the last pixel is in its buffer
    output reg         dropped,          // holds until the next span

    output wire        table_valid,
    output wire [7:0]  table_index,
    /* verilator lint_off UNUSED */      // reserved bits
    input  wire [31:0] test_position, test_size, test_image, test_style,
    /* verilator lint_on UNUSED */

    // The walk goes in the order of the image, so a flipped sprite is drawn from the right.
    output reg         walk_valid,
    output reg  [8:0]  walk_pair,        // i / 2
    output reg         walk_more,        // this is not the last pair
    output reg  [9:0]  walk_last_i,
    output reg  [9:0]  walk_j, walk_height, walk_image_height,
    output reg  [12:0] walk_first_x,     // where i is 0; signed
    output reg  [31:0] walk_image, walk_style
);
    // The count runs on past the last sprite while the lanes and buffers empty.
    localparam [8:0] EMPTY = `GPU_SPRITE_COUNT + 14;

    reg [8:0]  count;
    reg        test_valid, admit_valid;
    reg [11:0] admit_x;
    reg [9:0]  admit_last_i, admit_j, admit_height, admit_image_height;
    reg [31:0] admit_image, admit_style;
    reg [10:0] budget;

    assign table_valid = !count[8] && !walk_more;
    assign table_index = count[7:0];

    always @(posedge clk) begin : stages
        reg [12:0] j;
        reg [10:0] last_i;
        reg [11:0] y, budget_left;
        reg        fits, flip_x, flip_y;

        {j, last_i, y, budget_left, fits, flip_x, flip_y} = 0;
        if (busy) begin
            if (walk_more) begin
                walk_more <= walk_pair + 9'd1 != walk_last_i[9:1];
                walk_pair <= walk_pair + 9'd1;
            end else begin
                walk_valid <= 1'b0;
                if (admit_valid) begin
                    budget_left = {1'b0, budget} - {3'd0, admit_last_i[9:1]};
                    fits        = !dropped && !budget_left[11];
                    flip_x      = |(admit_style[`GPU_SPRITE_STYLE_ORIENTATION] & `GPU_FLIP_X);
                    flip_y      = |(admit_style[`GPU_SPRITE_STYLE_ORIENTATION] & `GPU_FLIP_Y);
                    budget       <= budget_left[10:0];
                    dropped      <= !fits;
                    walk_valid   <= fits;
                    walk_more    <= fits && admit_last_i[9:1] != 9'd0;
                    walk_pair    <= 9'd0;
                    walk_j       <= (admit_j ^ {10{flip_y}}) + (flip_y ? admit_height : 10'd0);
                    walk_first_x <= {admit_x[11], admit_x} + {3'd0, flip_x ? admit_last_i : 10'd0};

                    walk_last_i       <= admit_last_i;
                    walk_height       <= admit_height;
                    walk_image_height <= admit_image_height;
                    walk_image        <= admit_image;
                    walk_style        <= admit_style;
                end

                admit_valid <= 1'b0;
                if (test_valid) begin
                    y      = test_position[`GPU_SPRITE_POSITION_Y];
                    j      = {4'd0, row} - {y[11], y};
                    last_i = {1'b0, test_size[`GPU_SPRITE_SIZE_WIDTH]} - 11'd1;
                    admit_valid <= j < {3'd0, test_size[`GPU_SPRITE_SIZE_HEIGHT]} && !last_i[10];

                    admit_x            <= test_position[`GPU_SPRITE_POSITION_X];
                    admit_j            <= j[9:0];
                    admit_last_i       <= last_i[9:0];
                    admit_height       <= test_size[`GPU_SPRITE_SIZE_HEIGHT];
                    admit_image_height <= test_size[`GPU_SPRITE_SIZE_IMAGE_HEIGHT];
                    admit_image        <= test_image;
                    admit_style        <= test_style;
                end

                test_valid <= SPRITES != 0 && count <= SPRITES[8:0] - 9'd1;
                busy       <= count != EMPTY;
                count      <= count + 9'd1;
            end
        end

        if (span_start) begin
            dropped <= 1'b0;
            budget  <= low_res ? `GPU_SPRITE_BUDGET_LOW_RES : `GPU_SPRITE_BUDGET;
            if (enable && row != (low_res ? `GPU_HEIGHT / 2 : `GPU_HEIGHT)) begin
                busy  <= 1'b1;
                count <= 9'd0;
            end
        end

        // Reset leaves only the emptying to do.
        if (rst) begin
            busy  <= 1'b1;
            count <= `GPU_SPRITE_COUNT;
            {test_valid, admit_valid, walk_valid, walk_more} <= 4'd0;
        end
    end
endmodule
`default_nettype wire
