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
    // What is built; docs/reference/parameters.md says how the rest then acts.
    parameter LAYERS = `GPU_LAYER_COUNT, SPRITES = `GPU_SPRITE_COUNT,
    parameter HAS_COPPER = 1, HAS_PERSPECTIVE = 1, HAS_WARP = 1, HAS_SPRITE_KINDS = 1,
    parameter HAS_BLENDING = 1, HAS_WINDOWS = 1, HAS_COLLISIONS = 1, HAS_BLITTER = 1,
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
    function integer log2(input integer bytes);  // not covered: elaboration only
        for (log2 = 0; 1 << log2 < bytes; log2 = log2 + 1) begin  // not covered: elaboration only
        end
    endfunction

    localparam MAP_SIZE = log2(MAP_BYTES), TILE_SIZE = log2(TILE_BYTES);
    localparam SPRITE_SIZE = log2(SPRITE_BYTES);

    localparam WITH_WARP = HAS_WARP && LAYERS == `GPU_LAYER_COUNT;

    /* verilator lint_off UNUSED */  // the blitter's bit is used inside gpu_writers
    wire [`GPU_HOST] host_select;
    /* verilator lint_on UNUSED */
    wire [19:0]      host_address;
    wire [3:0]       host_write_mask;
    wire [31:0]      host_write_data, host_read_data;

    /* verilator lint_off UNUSED */  // reserved bits
    wire [31:0] display, perspective, warp, blend, fade, window_mask, collide, copper;
    /* verilator lint_on UNUSED */
    wire [31:0] window_0_x, window_0_y, window_1_x, window_1_y;
    wire [31:0] perspective_du_dx, perspective_dv_dx, perspective_dw_dx;

    wire        low_res, clearing, closing, drawing, span_start, row_start, span_ending, vblank;
    wire        before_cutoff, before_span_end, before_frame;
    wire [10:0] line_clock;
    wire [9:0]  vga_y;
    wire [8:0]  row, layer_row;

    gpu_timing timing (
        .clk(clk), .rst(rst),
        .low_res_wanted(display[`GPU_DISPLAY_LOW_RES]), .low_res(low_res),
        .line_clock(line_clock), .vga_y(vga_y),
        .vga_hsync_n(vga_hsync_n), .vga_vsync_n(vga_vsync_n),
        .clearing(clearing), .closing(closing), .drawing(drawing),
        .span_start(span_start), .row_start(row_start), .span_ending(span_ending),
        .vblank(vblank), .row(row), .layer_row(layer_row),
        .before_cutoff(before_cutoff), .before_span_end(before_span_end),
        .before_frame(before_frame)
    );

    wire        sprite_dropped, collided;
    wire [14:0] class_hits;
    wire [23:0] layer_hits;
    wire        blit_running, blit_finished;
    wire [5:0]  blit_free;
    wire        copper_map_valid;
    wire [15:0] copper_map_address;
    wire [31:0] map_word_1;

    gpu_writers #(
        .MAP_SIZE(MAP_SIZE), .TILE_SIZE(TILE_SIZE), .SPRITE_SIZE(SPRITE_SIZE),
        .HAS_COPPER(HAS_COPPER), .HAS_BLITTER(HAS_BLITTER)
    ) writers (
        .clk(clk), .rst(rst),
        .bus_valid(bus_valid), .bus_address(bus_address), .bus_write_mask(bus_write_mask),
        .bus_write_data(bus_write_data), .bus_ready(bus_ready),
        .line_clock(line_clock), .row(row), .clearing(clearing), .closing(closing),
        .drawing(drawing), .span_ending(span_ending), .before_cutoff(before_cutoff),
        .copper_enable(copper[`GPU_COPPER_ENABLE]), .copper_list(copper[`GPU_COPPER_WORD]),
        .copper_map_valid(copper_map_valid), .copper_map_address(copper_map_address),
        .copper_map_word(map_word_1),
        .blit_running(blit_running), .blit_finished(blit_finished), .blit_free(blit_free),
        .host_select(host_select), .host_address(host_address), .host_write_mask(host_write_mask),
        .host_write_data(host_write_data), .host_read_data(host_read_data)
    );

    gpu_events #(
        .MAP_SIZE(MAP_SIZE), .TILE_SIZE(TILE_SIZE), .SPRITE_SIZE(SPRITE_SIZE),
        .LAYERS(LAYERS), .SPRITES(SPRITES),
        .HAS_COPPER(HAS_COPPER), .HAS_PERSPECTIVE(HAS_PERSPECTIVE), .HAS_WARP(WITH_WARP),
        .HAS_SPRITE_KINDS(HAS_SPRITE_KINDS), .HAS_BLENDING(HAS_BLENDING),
        .HAS_WINDOWS(HAS_WINDOWS), .HAS_COLLISIONS(HAS_COLLISIONS), .HAS_BLITTER(HAS_BLITTER)
    ) direct (
        .clk(clk), .rst(rst),
        .bus_valid(bus_valid), .bus_ready(bus_ready), .bus_address(bus_address),
        .bus_write(bus_write_mask != 4'd0), .bus_write_data(bus_write_data[8:0]),
        .bus_read_data(bus_read_data), .host_read_data(host_read_data),
        .low_res(low_res), .vblank(vblank), .row(row),
        .before_cutoff(before_cutoff), .before_span_end(before_span_end),
        .before_frame(before_frame), .sprite_dropped(sprite_dropped),
        .collided(collided), .class_hits(class_hits), .layer_hits(layer_hits),
        .blit_running(blit_running), .blit_finished(blit_finished), .blit_free(blit_free),
        .irq(irq)
    );

    gpu_registers #(
        .HAS_PERSPECTIVE(HAS_PERSPECTIVE), .HAS_WARP(WITH_WARP),
        .HAS_BLENDING(HAS_BLENDING), .HAS_WINDOWS(HAS_WINDOWS)
    ) registers (
        .clk(clk),
        .register_write(host_select[`GPU_HOST_PICTURE]), .register_address(host_address[7:0]),
        .register_data(host_write_data),
        .display(display), .perspective(perspective), .warp(warp), .blend(blend), .fade(fade),
        .window_mask(window_mask), .collide(collide), .copper(copper),
        .window_0_x(window_0_x), .window_0_y(window_0_y),
        .window_1_x(window_1_x), .window_1_y(window_1_y),
        .perspective_du_dx(perspective_du_dx), .perspective_dv_dx(perspective_dv_dx),
        .perspective_dw_dx(perspective_dw_dx)
    );

    wire        map_valid_0, map_valid_1, tile_valid_0, tile_valid_1;
    wire        sprite_valid_0, sprite_valid_1, table_valid, palette_valid;
    wire [15:0] map_address_0, map_address_1, tile_address_0, tile_address_1;
    wire [15:0] sprite_address_0, sprite_address_1;
    wire [31:0] map_word_0, tile_word_0, tile_word_1, sprite_word_0, sprite_word_1;
    wire [7:0]  table_index;
    wire [31:0] table_position, table_size, table_image, table_style;
    wire [8:0]  palette_index;
    wire [31:0] palette_word;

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
        .map_valid_1(map_valid_1 || copper_map_valid),
        .map_address_1(copper_map_valid ? copper_map_address : map_address_1),
        .map_word_1(map_word_1),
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

    gpu_layers #(.LAYERS(LAYERS)) layers (
        .clk(clk), .rst(rst),
        .layer_write(host_select[`GPU_HOST_LAYERS]), .picture_write(host_select[`GPU_HOST_PICTURE]),
        .register_address(host_address[7:0]), .register_data(host_write_data),
        .perspective(perspective[`GPU_PERSPECTIVE_ENABLE]), .perspective_du_dx(perspective_du_dx),
        .perspective_dv_dx(perspective_dv_dx), .perspective_dw_dx(perspective_dw_dx),
        .warp(warp[`GPU_WARP_ENABLE]),
        .warp_negate_u(warp[`GPU_WARP_NEGATE_U]), .warp_negate_v(warp[`GPU_WARP_NEGATE_V]),
        .row_start(row_start), .layer_row(layer_row), .line_clock(line_clock),
        .low_res(low_res), .drawing(drawing),
        .map_valid_0(map_valid_0), .map_address_0(map_address_0), .map_word_0(map_word_0),
        .map_valid_1(map_valid_1), .map_address_1(map_address_1), .map_word_1(map_word_1),
        .tile_valid_0(tile_valid_0), .tile_address_0(tile_address_0), .tile_word_0(tile_word_0),
        .tile_valid_1(tile_valid_1), .tile_address_1(tile_address_1), .tile_word_1(tile_word_1),
        .pixel_0(layer_pixel_0), .pixel_1(layer_pixel_1)
    );

    wire        mixing, take_valid, taken, first_valid, second_valid, colour_valid;
    wire [9:0]  take_x;
    wire [5:0]  classes;
    wire [4:0]  hidden;
    wire [8:0]  colour_x;
    wire [23:0] colour;

    gpu_sprites #(
        .SPRITES(SPRITES), .HAS_SPRITE_KINDS(HAS_SPRITE_KINDS), .HAS_COLLISIONS(HAS_COLLISIONS)
    ) sprites (
        .clk(clk), .rst(rst),
        .matrix_write(host_select[`GPU_HOST_MATRICES]), .matrix_address(host_address[8:2]),
        .matrix_data(host_write_data),
        .span_start(span_start), .enable(display[`GPU_DISPLAY_SPRITES]), .row(row),
        .low_res(low_res), .drawing(drawing), .dropped(sprite_dropped),
        .table_valid(table_valid), .table_index(table_index),
        .table_position(table_position), .table_size(table_size),
        .table_image(table_image), .table_style(table_style),
        .sprite_valid_0(sprite_valid_0), .sprite_address_0(sprite_address_0),
        .sprite_valid_1(sprite_valid_1), .sprite_address_1(sprite_address_1),
        .sprite_word_0(sprite_word_0), .sprite_word_1(sprite_word_1),
        .mixing(mixing), .take_valid(take_valid), .taken(taken), .take_x(take_x),
        .pixel(sprite_pixel), .classes(classes)
    );

    gpu_windows windows (
        .clk(clk), .valid(taken), .x(take_x), .y(layer_row), .window_mask(window_mask),
        .window_0_x(window_0_x), .window_0_y(window_0_y),
        .window_1_x(window_1_x), .window_1_y(window_1_y), .hidden(hidden)
    );

    gpu_collisions collisions (
        .clk(clk), .rst(rst), .before_frame(before_frame), .collide(collide[`GPU_COLLIDE_LAYERS]),
        .first_valid(first_valid), .second_valid(second_valid), .classes(classes),
        .clear_0(layer_pixel_0[`GPU_PIXEL_CLEAR]), .clear_1(layer_pixel_1[`GPU_PIXEL_CLEAR]),
        .collided(collided), .class_hits(class_hits), .layer_hits(layer_hits)
    );

    gpu_mixer mixer (
        .clk(clk), .rst(rst),
        .row_start(row_start), .low_res(low_res), .drawing(drawing),
        .blend_modes(blend[`GPU_BLEND_MODES]), .fade(fade),
        .mixing(mixing), .take_valid(take_valid), .taken(taken), .take_x(take_x),
        .first_valid(first_valid), .second_valid(second_valid), .hidden(hidden),
        .sprite_pixel(sprite_pixel), .layer_pixel_0(layer_pixel_0), .layer_pixel_1(layer_pixel_1),
        .palette_valid(palette_valid), .palette_index(palette_index), .palette_word(palette_word),
        .colour_valid(colour_valid), .colour_x(colour_x), .colour(colour)
    );

    gpu_scanout scanout (
        .clk(clk), .rst(rst), .dac_bits(dac_bits),
        .span_start(span_start), .picture_wanted(display[`GPU_DISPLAY_PICTURE]),
        .no_dither_wanted(display[`GPU_DISPLAY_NO_DITHER]),
        .low_res(low_res), .line_clock(line_clock), .vga_y(vga_y),
        .colour_valid(colour_valid), .colour_x(colour_x), .colour(colour),
        .vga_red(vga_red), .vga_green(vga_green), .vga_blue(vga_blue), .vga_visible(vga_visible)
    );
endmodule
`default_nettype wire
