// The Kakel GPU: a bus in, VGA out, on one 50 MHz clock. docs/reference/ is its manual, and
// docs/architecture.md says how the parts fit.
`include "kakel_defs.vh"
`include "gpu/gpu_pipeline.vh"
`default_nettype none
module kakel_gpu #(
    // Powers of two, up to GPU_MEMORY_SPAN.
    parameter MAP_BYTES    = `PROFILE_SMALL_MAP_BYTES,
    parameter TILE_BYTES   = `PROFILE_SMALL_TILE_BYTES,
    parameter SPRITE_BYTES = `PROFILE_SMALL_SPRITE_BYTES,
    // What the memories hold at power-up, as files for $readmemh.
    parameter MAP_FILE = "", TILE_FILE = "", SPRITE_FILE = "", PALETTE_FILE = ""
) (
    input  wire        clk, rst,
    input  wire [11:0] dac_bits,        // a constant, such as 12'h444

    input  wire        bus_valid,       // hold these four until bus_ready
    input  wire [19:2] bus_address,
    input  wire [3:0]  bus_write_mask,  // 0 to read
    input  wire [31:0] bus_write_data,
    output wire        bus_ready,
    output wire [31:0] bus_read_data,
    output wire        irq,

    output wire [7:0]  vga_red, vga_green, vga_blue,  // the DAC takes the top bits
    output wire        vga_hsync_n, vga_vsync_n, vga_visible
);
    // ISE does not take $clog2 in a localparam.
    function integer log2(input integer bytes);
        for (log2 = 0; 1 << log2 < bytes; log2 = log2 + 1) begin
        end
    endfunction

    localparam MAP_SIZE = log2(MAP_BYTES), TILE_SIZE = log2(TILE_BYTES);
    localparam SPRITE_SIZE = log2(SPRITE_BYTES);

    wire [`GPU_HOST] host_select;
    wire [19:0] host_address;
    wire [3:0]  host_write_mask;
    wire [31:0] host_write_data, host_read_data;

    reg [3:0] display;

    always @(posedge clk)
        if (rst)
            display <= 4'd0;
        else if (host_select[`GPU_HOST_DISPLAY])
            display <= host_write_data[3:0];

    wire        low_res, clearing, closing, drawing, span_start, row_start, vblank;
    wire        before_cutoff, before_span_end, before_frame;
    wire [10:0] line_clock;
    wire [9:0]  vga_y;
    wire [8:0]  row, layer_row, next_row;

    gpu_timing timing (
        .clk(clk), .rst(rst),
        .low_res_wanted(display[`GPU_DISPLAY_LOW_RES]), .low_res(low_res),
        .line_clock(line_clock), .vga_y(vga_y),
        .vga_hsync_n(vga_hsync_n), .vga_vsync_n(vga_vsync_n),
        .clearing(clearing), .closing(closing), .drawing(drawing),
        .span_start(span_start), .row_start(row_start),
        .vblank(vblank), .row(row), .layer_row(layer_row), .next_row(next_row),
        .before_cutoff(before_cutoff), .before_span_end(before_span_end),
        .before_frame(before_frame)
    );

    wire sprite_dropped;

    gpu_queue queue (
        .clk(clk), .rst(rst),
        .bus_valid(bus_valid), .bus_address(bus_address), .bus_write_mask(bus_write_mask),
        .bus_write_data(bus_write_data), .bus_ready(bus_ready),
        .line_clock(line_clock[5:0]), .clearing(clearing), .closing(closing), .drawing(drawing),
        .before_cutoff(before_cutoff),
        .host_select(host_select), .host_address(host_address), .host_write_mask(host_write_mask),
        .host_write_data(host_write_data)
    );

    gpu_events #(.MAP_SIZE(MAP_SIZE), .TILE_SIZE(TILE_SIZE), .SPRITE_SIZE(SPRITE_SIZE)) direct (
        .clk(clk), .rst(rst),
        .bus_valid(bus_valid), .bus_ready(bus_ready), .bus_address(bus_address),
        .bus_write(bus_write_mask != 4'd0), .bus_write_data(bus_write_data[8:0]),
        .bus_read_data(bus_read_data), .host_read_data(host_read_data),
        .low_res(low_res), .vblank(vblank), .row(row), .next_row(next_row),
        .before_cutoff(before_cutoff), .before_span_end(before_span_end),
        .before_frame(before_frame), .sprite_dropped(sprite_dropped),
        .irq(irq)
    );

    wire        map_valid_0, map_valid_1, tile_valid_0, tile_valid_1;
    wire        sprite_valid_0, sprite_valid_1, table_valid, palette_valid;
    wire [15:0] map_address_0, map_address_1, tile_address_0, tile_address_1;
    wire [15:0] sprite_address_0, sprite_address_1;
    wire [31:0] map_word_0, map_word_1, tile_word_0, tile_word_1, sprite_word_0, sprite_word_1;
    wire [7:0]  table_index;
    wire [31:0] table_position, table_size, table_image, table_style;
    wire [8:0]  palette_index;
    /* verilator lint_off UNUSED */  // alpha does not change the picture
    wire [31:0] palette_word;
    /* verilator lint_on UNUSED */

    gpu_memories #(
        .MAP_SIZE(MAP_SIZE), .TILE_SIZE(TILE_SIZE), .SPRITE_SIZE(SPRITE_SIZE),
        .MAP_FILE(MAP_FILE), .TILE_FILE(TILE_FILE), .SPRITE_FILE(SPRITE_FILE),
        .PALETTE_FILE(PALETTE_FILE)
    ) memories (
        .clk(clk),
        .host_map(host_select[`GPU_HOST_MAP]), .host_tile(host_select[`GPU_HOST_TILE]),
        .host_sprite(host_select[`GPU_HOST_SPRITE]), .host_table(host_select[`GPU_HOST_TABLE]),
        .host_palette_write(host_select[`GPU_HOST_PALETTE_WRITE]),
        .host_palette_read(host_select[`GPU_HOST_PALETTE_READ]),
        .host_address(host_address), .host_write_mask(host_write_mask),
        .host_write_data(host_write_data), .host_read_data(host_read_data),
        .map_valid_0(map_valid_0), .map_address_0(map_address_0), .map_word_0(map_word_0),
        .map_valid_1(map_valid_1), .map_address_1(map_address_1), .map_word_1(map_word_1),
        .tile_valid_0(tile_valid_0), .tile_address_0(tile_address_0), .tile_word_0(tile_word_0),
        .tile_valid_1(tile_valid_1), .tile_address_1(tile_address_1), .tile_word_1(tile_word_1),
        .sprite_valid_0(sprite_valid_0), .sprite_address_0(sprite_address_0),
        .sprite_valid_1(sprite_valid_1), .sprite_address_1(sprite_address_1),
        .sprite_word_0(sprite_word_0), .sprite_word_1(sprite_word_1),
        .table_valid(table_valid), .table_index(table_index),
        .table_position(table_position), .table_size(table_size),
        .table_image(table_image), .table_style(table_style),
        .palette_valid(palette_valid), .palette_index(palette_index), .palette_word(palette_word)
    );

    wire [`GPU_PIXEL] layer_pixel_0, layer_pixel_1, sprite_pixel;

    gpu_layers layers (
        .clk(clk), .rst(rst),
        .register_write(host_select[`GPU_HOST_LAYERS]), .register_address(host_address[7:0]),
        .register_data(host_write_data),
        .row_start(row_start), .layer_row(layer_row), .line_clock(line_clock),
        .low_res(low_res), .drawing(drawing),
        .map_valid_0(map_valid_0), .map_address_0(map_address_0), .map_word_0(map_word_0),
        .map_valid_1(map_valid_1), .map_address_1(map_address_1), .map_word_1(map_word_1),
        .tile_valid_0(tile_valid_0), .tile_address_0(tile_address_0), .tile_word_0(tile_word_0),
        .tile_valid_1(tile_valid_1), .tile_address_1(tile_address_1), .tile_word_1(tile_word_1),
        .pixel_0(layer_pixel_0), .pixel_1(layer_pixel_1)
    );

    wire       mixing, take_valid, taken, colour_valid;
    wire [9:0] take_x;
    wire [8:0] colour_x;

    gpu_sprites sprites (
        .clk(clk), .rst(rst),
        .span_start(span_start), .enable(display[`GPU_DISPLAY_SPRITES]), .row(row),
        .low_res(low_res), .drawing(drawing), .dropped(sprite_dropped),
        .table_valid(table_valid), .table_index(table_index),
        .table_position(table_position), .table_size(table_size),
        .table_image(table_image), .table_style(table_style),
        .sprite_valid_0(sprite_valid_0), .sprite_address_0(sprite_address_0),
        .sprite_valid_1(sprite_valid_1), .sprite_address_1(sprite_address_1),
        .sprite_word_0(sprite_word_0), .sprite_word_1(sprite_word_1),
        .mixing(mixing), .take_valid(take_valid), .taken(taken), .take_x(take_x),
        .pixel(sprite_pixel)
    );

    gpu_mixer mixer (
        .clk(clk), .rst(rst),
        .row_start(row_start), .line_clock(line_clock[4:0]), .low_res(low_res), .drawing(drawing),
        .mixing(mixing), .take_valid(take_valid), .taken(taken), .take_x(take_x),
        .sprite_pixel(sprite_pixel), .layer_pixel_0(layer_pixel_0), .layer_pixel_1(layer_pixel_1),
        .palette_valid(palette_valid), .palette_index(palette_index),
        .colour_valid(colour_valid), .colour_x(colour_x)
    );

    gpu_scanout scanout (
        .clk(clk), .rst(rst), .dac_bits(dac_bits),
        .span_start(span_start), .picture_wanted(display[`GPU_DISPLAY_PICTURE]),
        .no_dither_wanted(display[`GPU_DISPLAY_NO_DITHER]),
        .low_res(low_res), .line_clock(line_clock), .vga_y(vga_y),
        .colour_valid(colour_valid), .colour_x(colour_x), .colour(palette_word[23:0]),
        .vga_red(vga_red), .vga_green(vga_green), .vga_blue(vga_blue), .vga_visible(vga_visible)
    );
endmodule
`default_nettype wire
