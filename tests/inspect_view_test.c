// The inspector's views, against values known from small scenes, and on random ones.
#include "sim/inspect/view_names.h"
#include "sim/scene.h"
#include "tests/support/views.h"

enum { BELOW_LEGEND = 36, MAP_LEFT = 64, MAP_TOP = 40 };

// 512x512 texels, so that the view has a pixel for each. Cell (5, 3) is tile 2, all in colour 33.
static void set_map(RigLayer layer) {
    layer.control |= GPU_LAYER_CONTROL_BPP(GPU_BPP_4) | GPU_LAYER_CONTROL_CELLS(GPU_CELLS_16);
    layer.width = layer.height = 512;
    layer.stride = 64;
    rig_set_layer(0, layer);
    rig_write(GPU_MAP_MEMORY + 2 * (3 * 64 + 4), (GPU_CELL16_SUB_PALETTE(2) | 2) << 16);
    for (unsigned word = 0; word < 8; word++)
        rig_write(GPU_TILE_MEMORY + 2 * 32 + 4 * word, 0x11111111);
    rig_write(GPU_PALETTE + 4 * 33, MARKED);
}

TEST(text_is_in_the_sdk_font_and_is_clipped) {
    Canvas canvas = canvas_new(12, 8);
    assert_int_equal(canvas_text(&canvas, 0, 0, INK_TEXT, "!\xff~"), 24);
    for (int x = 0; x < 8; x++)
        assert_int_equal(canvas.pixels[x], x == 3 || x == 4 ? INK_TEXT : INK_PAPER);
    canvas_free(&canvas);
}

TEST(the_picture_loses_what_is_hidden) {
    open_scene();
    set_map((RigLayer){.control = GPU_LAYER_CONTROL_DEPTH(1)});
    rig_set_sprite(0, (RigSprite){40, 24, 4, 4, .style = SOLID(7)});
    study_frame();
    assert_int_equal(pixel_of(VIEW_PICTURE, 41, 25), rig_colour(7));
    subject.hidden = 1;
    assert_int_equal(pixel_of(VIEW_PICTURE, 41, 25), MARKED);
    subject.hidden = 3;
    assert_int_equal(pixel_of(VIEW_PICTURE, 41, 25), rig_colour(0));
    expect_text(VIEW_PICTURE, "Sprites: hidden\nLayer 0: hidden\nLayer 1: off\n");
}

TEST(the_palette_is_that_of_the_chosen_row) {
    open_scene();
    rig_write(GPU_PALETTE + 4 * 296, 0x80654321);
    rig_await_row(100);
    rig_write(GPU_PALETTE + 4 * 296, MARKED);
    study_frame();
    subject.row = 99;
    expect_text(VIEW_PALETTE, "296: 80654321* ");
    subject.row = 100;
    expect_about(VIEW_PALETTE, find_colour(VIEW_PALETTE, MARKED, 0),
                 "Colour 296: 0x00123456 BLUE=86 GREEN=52 RED=18 ALPHA=0\nIt changes on 1 row");
}

TEST(tiles_have_the_colours_that_the_map_gives_them) {
    open_scene();
    set_map((RigLayer){0});
    study_frame();
    expect_text(VIEW_TILES, "8x8, 4 bpp; the map uses 2 of 3");
    expect_text(VIEW_TILES, "Tile 1 at TILE 0x00020: not in the map");
    expect_about(VIEW_TILES, find_colour(VIEW_TILES, MARKED, 0),
                 "Tile 2 at TILE 0x00040: in 1 cell, colours from 32");
}

TEST(a_map_is_whole_wherever_it_is_scrolled) {
    open_scene();
    set_map((RigLayer){.control = GPU_LAYER_CONTROL_AFFINE_MASK,
                       .u = TEXELS(100),
                       .v = TEXELS(200),
                       .du_dx = TEXELS(1) / 2,
                       .dv_dy = TEXELS(1) / 4});
    study_frame();
    subject.row = 240;  // clear of the outline's top and bottom
    Box cell = find_colour(VIEW_LAYER_0, MARKED, 0);
    expect_box(cell, MAP_LEFT + 40, MAP_TOP + 24, 8, 8);
    expect_about(VIEW_LAYER_0, cell,
                 "Texel 44,28 at TILE 0x00052: colour 33\n"
                 "Cell 5,3 at MAP 0x0018a: TILE=2 ORIENTATION=0 SUB_PALETTE=2");
    expect_text(VIEW_LAYER_0, "   3: 0000 0000 0000 0000 0000 4002 0000");
    expect_box(find_colour(VIEW_LAYER_0, INK_YELLOW, BELOW_LEGEND), MAP_LEFT + 99, MAP_TOP + 199,
               321, 121);
    expect_text(VIEW_LAYER_1, "off for the whole frame");
}

TEST(the_outline_follows_a_matrix_that_changes_between_rows) {
    open_scene();
    set_map((RigLayer){.control = GPU_LAYER_CONTROL_AFFINE_MASK,
                       .u = TEXELS(100),
                       .du_dx = TEXELS(1) / 4,
                       .dv_dy = TEXELS(1)});
    rig_await_row(300);
    rig_write(GPU_LAYERS + GPU_LAYER_DU_DX, TEXELS(1) / 2);
    study_frame();
    subject.row = 200;
    expect_box(find_colour(VIEW_LAYER_0, INK_CYAN, BELOW_LEGEND), MAP_LEFT + 99, MAP_TOP + 199, 161,
               2);
    assert_int_equal(pixel_of(VIEW_LAYER_0, MAP_LEFT + 259, MAP_TOP + 100), INK_YELLOW);
    assert_int_equal(pixel_of(VIEW_LAYER_0, MAP_LEFT + 419, MAP_TOP + 400), INK_YELLOW);
    assert_int_not_equal(pixel_of(VIEW_LAYER_0, MAP_LEFT + 259, MAP_TOP + 400), INK_YELLOW);
}

// u = 256 + (x - 320) / 2w and v = 400 / w, where w = 1 + y / 256.
TEST(the_outline_is_a_trapezoid_under_perspective) {
    open_scene();
    set_map((RigLayer){.control = GPU_LAYER_CONTROL_AFFINE_MASK, .u = TEXELS(256)});
    rig_write(GPU_PERSPECTIVE, 1);
    rig_write(GPU_PERSPECTIVE_U, TEXELS(-160));
    rig_write(GPU_PERSPECTIVE_DU_DX, TEXELS(1) / 2);
    rig_write(GPU_PERSPECTIVE_V, TEXELS(400));
    rig_write(GPU_PERSPECTIVE_W, 1 << 24);
    rig_write(GPU_PERSPECTIVE_DW_DY, 1 << 16);
    study_frame();
    subject.row = 256;
    expect_box(find_colour(VIEW_LAYER_0, INK_CYAN, BELOW_LEGEND), MAP_LEFT + 175, MAP_TOP + 199,
               161, 2);
    expect_box(find_colour(VIEW_LAYER_0, INK_YELLOW, BELOW_LEGEND), MAP_LEFT + 95, MAP_TOP + 138,
               321, 263);
}

TEST(the_outline_closes_round_a_layer_that_is_smaller_than_the_screen) {
    open_scene();
    rig_set_layer(
        0, (RigLayer){BITMAP_8, .width = 512, .height = 100, .u = TEXELS(-20), .v = TEXELS(-50)});
    study_frame();
    expect_box(find_colour(VIEW_LAYER_0, INK_YELLOW, BELOW_LEGEND), MAP_LEFT - 1, MAP_TOP - 1, 513,
               101);
}

TEST(sprites_have_bounds_and_dropped_ones_are_red) {
    open_scene();
    rig_set_sprite(3, (RigSprite){-10, 50, 30, 20, .style = SOLID(9)});
    rig_write(GPU_PALETTE + 4 * 9, MARKED);
    rig_set_sprite(4, (RigSprite){700, 200, 1001, 4, .style = SOLID(1)});
    rig_set_sprite(5, (RigSprite){700, 200, 1001, 4, .style = SOLID(1)});
    rig_set_sprite(6, (RigSprite){100, 202, 200, 10, .style = SOLID(1)});
    study_frame();
    expect_text(VIEW_SPRITES, "4 in use, 2 on screen, 1 dropped");
    expect_text(VIEW_SPRITES, "Sprite 6: 200x10 at 100,202, dropped on 2 rows");
    assert_int_equal(pixel_of(VIEW_SPRITES, 19, 24 + 69), INK_GREEN);
    assert_int_equal(pixel_of(VIEW_SPRITES, 299, 24 + 211), INK_RED);
    Box alone = find_colour(VIEW_SPRITES, MARKED, 0);
    assert_int_equal(alone.width, 30);
    assert_int_equal(alone.height, 20);
    expect_about(VIEW_SPRITES, alone, "Sprite 3: 30x20 at -10,50");
    expect_about(VIEW_SPRITES, (Box){5, 24 + 60, 0, 0}, "KIND=SOLID");
}

TEST(a_sprite_that_is_moved_down_the_screen_shows_once_for_each_use) {
    open_scene();
    rig_write(GPU_PALETTE + 4 * 9, MARKED);
    rig_set_sprite(3, (RigSprite){10, 50, 30, 20, .style = SOLID(9)});
    rig_await_row(99);
    rig_set_sprite(3, (RigSprite){200, 90, 8, 40, .style = SOLID(1)});
    rig_await_row(110);
    rig_write(GPU_SPRITE_TABLE + 3 * GPU_SPRITE_BYTES,
              GPU_SPRITE_POSITION_X(201) | GPU_SPRITE_POSITION_Y(90));
    study_frame();
    subject.row = GPU_HEIGHT;
    expect_text(VIEW_SPRITES, "1 in use and 1 more use, 2 on screen");
    expect_text(VIEW_SPRITES, "Sprite 3, use 1 of 2, rows 50 to 69: 30x20 at 10,50");
    expect_text(VIEW_SPRITES, "Sprite 3, use 2 of 2, rows 100 to 129: 8x40 at 200,90");
    assert_int_equal(rig_entry(200, 99), 0);
    assert_int_equal(rig_entry(200, 100), 1);
    expect_box(find_colour(VIEW_SPRITES, MARKED, 0), 19, 526, 30, 20);
    expect_about(VIEW_SPRITES, (Box){20, 24 + 60, 0, 0}, "the bus in frame 0, row 0");
    expect_about(VIEW_SPRITES, (Box){204, 24 + 120, 0, 0}, "the bus in frame 0, row 99");
}

TEST(a_layer_that_is_off_at_the_chosen_row_has_the_writers_of_the_row_shown) {
    open_scene();
    rig_await_row(100);
    rig_write(GPU_MAP_MEMORY, 0);
    set_map((RigLayer){0});
    study_frame();
    expect_about(VIEW_LAYER_0, (Box){MAP_LEFT, MAP_TOP, 8, 8}, "the bus in frame 0, row 100");
}

TEST(registers_are_decoded) {
    open_scene();
    set_map((RigLayer){.control = EDGES(GPU_EDGE_CLAMP, GPU_EDGE_MIRROR), .u = TEXELS(-3) / 2});
    rig_write(GPU_LAYERS + GPU_LAYER_V, TEXELS(-2) + TEXELS(1) / 2);
    rig_write(GPU_PERSPECTIVE_DW_DX, 1 << 22);
    rig_write(GPU_WINDOW_1_Y, RANGE(5, 70));
    rig_write(GPU_BLEND, GPU_BLEND_ADD << 2 | GPU_BLEND_ALPHA << 14);
    rig_await_row(10);
    rig_write(GPU_FADE, 1);
    study_frame();
    expect_text(VIEW_REGISTERS, "BPP=4 TILES=8 CELLS=16 EDGE_U=CLAMP EDGE_V=MIRROR");
    expect_text(VIEW_REGISTERS, " fffe8000 -1.5\n");
    expect_text(VIEW_REGISTERS, "PERSPECTIVE_DW_DX  00400000 0.25\n");
    expect_text(VIEW_REGISTERS, "WINDOW_1_Y         00460005 START=5 END=70\n");
    expect_text(VIEW_REGISTERS, "00004008 DEPTH_1=ADD DEPTH_7=ALPHA\n");
    expect_text(VIEW_REGISTERS, "FADE              *00000000");
    expect_about(VIEW_REGISTERS, (Box){100, 28, 0, 0}, "GPU_DISPLAY at 0x040: The picture as");
}

TEST(every_section_of_registers_is_found_in_the_definitions) {
    for (int block = BLOCK_DIRECT; block <= BLOCK_MATRIX; block++) {
        assert_non_null(view_next_register(&REGISTER_BLOCKS[block], NULL));
        for (const Definition *it = NULL; (it = view_next_register(&REGISTER_BLOCKS[block], it));)
            assert_true(g_str_has_prefix(it->name, REGISTER_BLOCKS[block].prefix));
    }
}

TEST(the_copper_list_is_disassembled) {
    open_scene();
    const uint32_t list[] = {WAIT(100), STREAM(GPU_PALETTE + 8, 0x400), REPEAT(110, 0x104),
                             WRITE(GPU_LAYERS + GPU_LAYER_BYTES + GPU_LAYER_U, 0x200), END_OF_LIST};
    for (unsigned k = 0; k < COUNT_OF(list); k++)
        rig_write(GPU_MAP_MEMORY + 0x100 + 4 * k, list[k]);
    rig_write(GPU_MAP_MEMORY + 0x400 + 4 * 105, MARKED);
    rig_write(GPU_COPPER, 0x100 | GPU_COPPER_ENABLE_MASK);
    study_frame();
    subject.row = 105;
    expect_text(VIEW_COPPER, "  0x00100  WAIT    for row 100\n"
                             "> 0x00104  STREAM  colour 2             = 00123456 from 0x005a4\n"
                             "  0x00108  REPEAT  until row 110        from 0x00104\n"
                             "  0x0010c  WRITE   layer 1 U            = 00000000 from 0x00200\n"
                             "  0x00110  WAIT    for row 4095         the end of the list\n");
    assert_int_equal(expect_about(VIEW_COPPER, find_colour(VIEW_COPPER, INK_CYAN, 0), "BLUE=86"),
                     100);
}

TEST(the_timeline_has_a_write_at_its_line_and_clock) {
    open_scene();
    rig_set_sprite(0, (RigSprite){0, 100, 21, 1, .style = SOLID(1)});
    rig_write_at((GPU_BLANK_LINES + 100) * GPU_LINE_CLOCKS + 1400, GPU_PALETTE + 4 * 5, MARKED);
    study_frame();
    Box dot = find_colour(VIEW_TIMELINE, INK_PINK, 54 + GPU_BLANK_LINES);
    assert_int_equal(dot.y, 54 + GPU_BLANK_LINES + 100);
    assert_in_range(dot.x, 48 + 1400 / 4, 48 + 1408 / 4);
    expect_about(VIEW_TIMELINE, dot, "colour 5 = 00123456");
    expect_text(VIEW_TIMELINE, "row  100 clock 2334");
    Box load = {460, dot.y, 0, 0};
    assert_int_equal(expect_about(VIEW_TIMELINE, load, "1 sprite, cost 10 of 1048"), 100);
}

static void try_view(View view, Random *random) {
    Canvas canvas = view_draw(view, &subject);
    assert_int_equal(canvas.width, VIEW_WIDTH);
    assert_in_range(canvas.height, GPU_HEIGHT, 20000);
    g_autoptr(GString) text = g_string_new("");
    view_write(view, &subject, text);
    assert_true(g_str_is_ascii(text->str) && g_str_has_suffix(text->str, "\n"));
    int row = view_describe(view, &subject, (int)random_below(random, VIEW_WIDTH),
                            (int)random_below(random, canvas.height), text);
    assert_in_range(row + 1, 0, GPU_HEIGHT);
    canvas_free(&canvas);
}

TEST(every_view_takes_random_scenes) {
    for (uint64_t seed = 1; seed <= 24; seed++) {
        Scene scene;
        scene_open(&scene, ENGINE_MODEL, seed);
        subject = (Subject){probe_open(scene.engine, NULL), .row = seed * 67 % 600};
        for (unsigned k = 0; k <= seed % SCENES_PER_GPU; k++)
            assert_true(scene_play(&scene));
        assert_true(engine_run_frame(scene.engine));
        assert_true(probe_update(subject.probe));
        for (View view = 0; view < VIEW_COUNT; view++)
            try_view(view, &scene.random);
        probe_close(subject.probe);
        scene_close(&scene);
    }
}

TEST(every_view_takes_registers_and_memories_of_noise) {
    open_scene();
    Random random = rig_random(8);
    for (uint32_t word = 0; word < GPU_SPRITE_COUNT * GPU_SPRITE_BYTES / 4; word++) {
        rig_write(GPU_SPRITE_TABLE + 4 * word, random_word(&random));
        rig_write(GPU_MAP_MEMORY + 4 * word, random_word(&random));
    }
    for (int frame = 0; frame < 3; frame++) {
        for (uint32_t address = GPU_DIRECT_END; address < GPU_BLITTER; address += 4)
            rig_write(address, frame ? random_word(&random) | 1 : UINT32_MAX);
        study_frame();
        for (View view = 0; view < VIEW_COUNT; view++)
            try_view(view, &random);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_in_the_sdk_font_and_is_clipped),
        SCENE_TEST(the_picture_loses_what_is_hidden),
        SCENE_TEST(the_palette_is_that_of_the_chosen_row),
        SCENE_TEST(tiles_have_the_colours_that_the_map_gives_them),
        SCENE_TEST(a_map_is_whole_wherever_it_is_scrolled),
        SCENE_TEST(the_outline_follows_a_matrix_that_changes_between_rows),
        SCENE_TEST(the_outline_is_a_trapezoid_under_perspective),
        SCENE_TEST(the_outline_closes_round_a_layer_that_is_smaller_than_the_screen),
        SCENE_TEST(sprites_have_bounds_and_dropped_ones_are_red),
        SCENE_TEST(a_sprite_that_is_moved_down_the_screen_shows_once_for_each_use),
        SCENE_TEST(a_layer_that_is_off_at_the_chosen_row_has_the_writers_of_the_row_shown),
        SCENE_TEST(registers_are_decoded),
        cmocka_unit_test(every_section_of_registers_is_found_in_the_definitions),
        SCENE_TEST(the_copper_list_is_disassembled),
        SCENE_TEST(the_timeline_has_a_write_at_its_line_and_clock),
        cmocka_unit_test(every_view_takes_random_scenes),
        SCENE_TEST(every_view_takes_registers_and_memories_of_noise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
