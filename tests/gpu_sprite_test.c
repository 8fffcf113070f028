// Sprites: their order, clipping, and the budget.
#include <math.h>

#include "tests/support/rig.h"

static void open_sprites(bool low_res) {
    rig_open(GPU_DISPLAY_SPRITES_MASK | GPU_DISPLAY_LOW_RES(low_res));
}

static bool has_overflowed(void) {
    return GPU_EVENTS_SPRITE_OVERFLOW_OF(rig_read(GPU_EVENTS));
}

// A sprite one row high, of 1 bit a pixel. `entry` is odd.
static void set_block(unsigned number, int x, int y, unsigned width, unsigned entry) {
    rig_set_sprite(number, (RigSprite){x, y, width, 1, .style = GPU_SPRITE_STYLE_PALETTE(entry)});
}

TEST(the_lowest_depth_wins_and_then_the_lowest_number) {
    static const struct {
        unsigned numbers[3], depths[3];
        const char *shown;
    } CASES[] = {
        {{0, 1, 2}, {3, 3, 3}, "1121123"}, {{255, 128, 127}, {7, 7, 7}, "1233233"},
        {{0, 1, 2}, {2, 1, 0}, "1233233"}, {{9, 10, 200}, {4, 3, 4}, "1221223"},
        {{7, 6, 5}, {0, 1, 1}, "1131133"},
    };
    for (unsigned n = 0; n < COUNT_OF(CASES); n++) {
        open_sprites(false);
        rig_load_art(GPU_SPRITE_MEMORY, 8, PICTURE("11.11", "22.22", "33.33"));
        for (int i = 0; i < 3; i++)
            rig_set_sprite(CASES[n].numbers[i],
                           (RigSprite){i, 0, 5, 1, .image = 8 * i,
                                       SPRITE_8 | GPU_SPRITE_STYLE_DEPTH(CASES[n].depths[i])});
        rig_expect(0, 0, PICTURE(CASES[n].shown));
    }
}

TEST(one_pixel_sprites_in_a_heap_keep_that_order) {
    static const unsigned DEPTHS[][4] = {{2, 2, 2, 2}, {5, 3, 3, 4}, {6, 7, 1, 1}, {3, 2, 1, 0}};
    open_sprites(false);
    rig_load_art(GPU_SPRITE_MEMORY, 4, PICTURE("1", "2", "3", "4"));
    for (int n = 0; n < 16; n++) {
        uint32_t style = SPRITE_8 | GPU_SPRITE_STYLE_DEPTH(DEPTHS[n / 4][n % 4]);
        rig_set_sprite(n, (RigSprite){n / 4, 0, 1, 1, .image = n % 4 * 4, style});
    }
    rig_expect(0, 0, PICTURE("1234."));
}

TEST(sprites_are_clipped_at_all_four_edges) {
    for (unsigned low_res = 0; low_res < 2; low_res++) {
        int width = 640 >> low_res;
        int height = 480 >> low_res;
        open_sprites(low_res);
        rig_load_art(GPU_SPRITE_MEMORY, 5, PICTURE("12345", "6789a", "bcdef"));
        uint32_t flipped = SPRITE_8 | GPU_SPRITE_STYLE_ORIENTATION(GPU_FLIP_X | GPU_FLIP_Y);
        rig_set_sprite(0, (RigSprite){-3, -1, 5, 3, 5, .style = SPRITE_8});
        rig_set_sprite(1, (RigSprite){width - 3, -2, 5, 3, 5, .style = flipped});
        rig_set_sprite(2, (RigSprite){-4, height - 2, 5, 3, 5, .style = flipped});
        rig_set_sprite(3, (RigSprite){width - 2, height - 1, 5, 3, 5, .style = SPRITE_8});
        for (unsigned frame = 0; frame < 2; frame++) {  // nothing spills into the next one
            rig_expect(0, 0, PICTURE("9a..", "ef..", "...."));
            rig_expect(width - 4, 0, PICTURE(".543", "....", "...."));
            rig_expect(0, height - 3, PICTURE("....", "b...", "6..."));
            rig_expect(width - 4, height - 3, PICTURE("....", "....", "..12"));
            rig_next_frame();
        }
    }
}

TEST(a_box_off_screen_or_of_no_size_shows_nothing) {
    static const RigSprite HIDDEN[] = {
        {-8, 0, 8, .height = 8},   {640, 0, 8, .height = 8},     {0, -8, 8, .height = 8},
        {1024, 0, 8, .height = 8}, {2047, 0, 700, .height = 8},  {-2048, 0, 8, .height = 8},
        {0, 512, 8, .height = 8},  {0, 2047, 8, .height = 1023}, {0, -2048, 8, .height = 1023},
        {0, 0, 0, .height = 8},    {0, 0, 8, .height = 0},
    };
    open_sprites(false);
    rig_fill(GPU_SPRITE_MEMORY, 128, UINT32_MAX);
    for (unsigned n = 0; n < COUNT_OF(HIDDEN); n++)
        rig_set_sprite(n, HIDDEN[n]);
    for (unsigned y = 0; y < 8; y++)
        for (unsigned x = 0; x < 640; x++)
            rig_expect_entry(x, y, 0);
}

TEST(the_largest_sprite_reaches_its_last_texel) {
    open_sprites(false);
    rig_load_byte(GPU_SPRITE_MEMORY + 65280, 4);  // bit 1,022 * 510 + 1,022
    rig_set_sprite(0, (RigSprite){-1020, -1021, 1023, 1023, .stride = 510});
    rig_expect(0, 0, PICTURE("....", "..1.", "...."));
}

// Sprites from 0 up fill a row's budget but for 3, off screen, where they cost as much as on it.
static unsigned spend_all_but_3(bool low_res, int y) {
    set_block(0, 700, y, 1023, 1);                // costs 511
    set_block(1, -1023, y, 1022, 1);              // 510
    set_block(2, 700, y, low_res ? 898 : 49, 1);  // 448 of 1,472, or 24 of 1,048
    return 3;
}

TEST(the_budget_can_be_met_exactly_and_one_more_drops_the_rest) {
    static const struct {
        unsigned width;
        const char *shown;
        bool overflows;
    } CASES[] = {
        {7, "11.3333333..55.", false},
        {8, "11.33333333.55.", false},
        {9, "11.............", true},
    };
    for (unsigned n = 0; n < 2 * COUNT_OF(CASES); n++) {
        bool low_res = n % 2;
        open_sprites(low_res);
        rig_fill(GPU_SPRITE_MEMORY, 128, UINT32_MAX);
        unsigned next = spend_all_but_3(low_res, 1);
        set_block(next, 0, 1, 2, 1);  // two pixels cost nothing
        set_block(100, 3, 1, CASES[n / 2].width, 3);
        set_block(255, 12, 1, 2, 5);
        set_block(254, 0, 2, 9, 7);  // the next row has a budget of its own
        rig_expect(0, 1, PICTURE(CASES[n / 2].shown, "777777777."));
        assert_int_equal(has_overflowed(), CASES[n / 2].overflows);
    }
}

TEST(the_manuals_counts_fit_and_one_more_does_not) {
    static const struct {
        bool low_res;
        unsigned width, count;
    } CASES[] = {
        {false, 8, 256}, {false, 16, 149}, {false, 32, 69}, {false, 128, 16},
        {true, 8, 256},  {true, 16, 210},  {true, 32, 98},  {true, 128, 23},
    };
    for (unsigned n = 0; n < COUNT_OF(CASES); n++) {
        unsigned count = CASES[n].count;
        open_sprites(CASES[n].low_res);
        rig_load_word(GPU_SPRITE_MEMORY, 1);
        // Sprite i is a dot at x = i. Row 0 has `count` of them, and row 2 all 256.
        for (unsigned i = 0; i < 256; i++) {
            int y = i < count ? 0 : 2;
            rig_set_sprite(i, (RigSprite){(int)i, y, CASES[n].width, .height = 3 - y});
        }
        rig_run_until(72000);  // after the span that draws row 0's sprites, before row 2's
        assert_false(has_overflowed());
        for (unsigned y = 0; y < 3; y++)
            for (unsigned x = 0; x < 257; x++)
                rig_expect_entry(x, y, x < count);
        assert_int_equal(has_overflowed(), count < 256);
    }
}

TEST(sprites_below_the_last_row_do_not_overflow_but_hidden_ones_do) {
    for (unsigned low_res = 0; low_res < 2; low_res++) {
        for (int rows_up = 0; rows_up < 2; rows_up++) {
            int y = (480 >> low_res) - rows_up;
            open_sprites(low_res);
            rig_write(GPU_DISPLAY, GPU_DISPLAY_SPRITES_MASK | GPU_DISPLAY_LOW_RES(low_res));
            set_block(spend_all_but_3(low_res, y), 0, y, 9, 1);
            rig_run_until(GPU_FRAME_CLOCKS);
            assert_int_equal(has_overflowed(), rows_up);
        }
    }
}

// A crowd of 16x16 sprites that all cover CROWD_ROW. They are spread evenly across it, and the
// nth has its line n % 16 there. No texel is clear, and each tells its line and column.
enum { CROWD_ROW = 20 };

static void set_busy_layers(void) {
    for (unsigned n = 0; n < 4; n++) {
        rig_fill(GPU_TILE_MEMORY + 256 * n, 256, (n + 1) << 8 * n);
        uint32_t control = GPU_LAYER_CONTROL_BPP(GPU_BPP_8) | GPU_LAYER_CONTROL_DEPTH(4 + n) |
                           GPU_LAYER_CONTROL_CELLS(GPU_CELLS_32) | GPU_LAYER_CONTROL_AFFINE(n % 2) |
                           EDGES(GPU_EDGE_REPEAT, GPU_EDGE_REPEAT);
        rig_set_layer(n, (RigLayer){control, 512, 512, 64, .texels = 256 * n, .du_dx = TEXELS(1),
                                    .dv_dy = TEXELS(1)});
    }
}

// Each of the 64 turns and enlarges differently. The steps are exact, and reach no clear pixel.
static RigMatrix crowd_matrix(unsigned n) {
    unsigned column = n % 8, row = n / 8 % 8;
    double a = (column - 3.5) / 8, b = (row - 3.5) / 8;
    return (RigMatrix){a, b, -b, a};
}

static unsigned crowd_texel(unsigned line, unsigned column) {
    return 1 + (16 * line + column) % 255;
}

static unsigned turned_texel(RigMatrix matrix, unsigned line, unsigned column) {
    double x = column - 7.5, y = line - 7.5;
    return crowd_texel((unsigned)floor(8 + matrix.dv_dx * x + matrix.dv_dy * y),
                       (unsigned)floor(8 + matrix.du_dx * x + matrix.du_dy * y));
}

// `numbers` rises, so each sprite covers the next but for its last few columns.
static void expect_crowd(bool low_res, bool is_turned, const unsigned *numbers, unsigned count) {
    unsigned reach = low_res ? 290 : 610;
    open_sprites(low_res);
    set_busy_layers();
    for (unsigned i = 0; i < 256; i++)
        rig_load_byte(GPU_SPRITE_MEMORY + i, crowd_texel(i / 16, i % 16));
    for (unsigned n = 0; n < 64; n++)
        rig_set_matrix(n, crowd_matrix(n));
    for (unsigned n = 0; n < count; n++)
        rig_set_sprite(numbers[n],
                       (RigSprite){(int)(n * reach / count), CROWD_ROW - (int)n % 16, 16, 16, 16,
                                   .style = SPRITE_8 | GPU_SPRITE_STYLE_PALETTE(256) |
                                            (is_turned ? TRANSFORMED(n) : 0),
                                   16});
    unsigned x = 0;
    for (unsigned n = 0; n < count; n++) {
        unsigned left = n * reach / count;
        assert_true(x < left + 16);  // each has a pixel of its own
        for (; x < left + 16; x++)
            rig_expect_entry(x, CROWD_ROW,
                             256 + (is_turned ? turned_texel(crowd_matrix(n), n % 16, x - left)
                                              : crowd_texel(n % 16, x - left)));
    }
    for (; x < 640U >> low_res; x++)  // the four layers take turns
        rig_expect_entry(x, CROWD_ROW, 1 + x % 4);
    rig_entry(0, CROWD_ROW + 16);
    assert_false(has_overflowed());
}

static void expect_crowds(bool low_res, bool is_turned, unsigned count) {
    unsigned lowest[256], highest[256], scattered[256];
    for (unsigned n = 0; n < count; n++) {
        lowest[n] = n;
        highest[n] = 256 - count + n;
        scattered[n] = n * 255 / (count - 1);
    }
    expect_crowd(low_res, is_turned, lowest, count);
    expect_crowd(low_res, is_turned, highest, count);
    expect_crowd(low_res, is_turned, scattered, count);
}

TEST(a_row_of_640_shows_144_sprites_over_four_layers) {
    expect_crowds(false, false, 144);
}

TEST(a_row_of_320_shows_192_sprites_over_four_layers) {
    expect_crowds(true, false, 192);
}

TEST(as_many_can_be_transformed) {
    expect_crowds(false, true, 144);
    expect_crowds(true, true, 192);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lowest_depth_wins_and_then_the_lowest_number),
        cmocka_unit_test(one_pixel_sprites_in_a_heap_keep_that_order),
        cmocka_unit_test(sprites_are_clipped_at_all_four_edges),
        cmocka_unit_test(a_box_off_screen_or_of_no_size_shows_nothing),
        cmocka_unit_test(the_largest_sprite_reaches_its_last_texel),
        cmocka_unit_test(the_budget_can_be_met_exactly_and_one_more_drops_the_rest),
        cmocka_unit_test(the_manuals_counts_fit_and_one_more_does_not),
        cmocka_unit_test(sprites_below_the_last_row_do_not_overflow_but_hidden_ones_do),
        cmocka_unit_test(a_row_of_640_shows_144_sprites_over_four_layers),
        cmocka_unit_test(a_row_of_320_shows_192_sprites_over_four_layers),
        cmocka_unit_test(as_many_can_be_transformed),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}
