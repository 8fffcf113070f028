// What is in front, the test pattern, and dither.
#include <math.h>

#include "tests/support/rig.h"

// Layer n is a line of texels n + 1, from x = `from` to 4, on every row.
static void set_bar(unsigned n, int from, unsigned depth) {
    rig_fill(GPU_TILE_MEMORY + 8 * n, 8, 0x01010101 * (n + 1));
    uint32_t control =
        BITMAP_8 | EDGES(GPU_EDGE_CLEAR, GPU_EDGE_CLAMP) | GPU_LAYER_CONTROL_DEPTH(depth);
    rig_set_layer(n, (RigLayer){control, 5 - from, 1, .texels = 8 * n, .u = TEXELS(-from)});
}

TEST(the_lowest_depth_shows_and_then_the_lowest_layer) {
    static const struct {
        unsigned depths[4];
        int from[4];
        const char *shown;
    } CASES[] = {
        {{0, 2, 4, 6}, {4, 3, 2, 1}, ".4321."}, {{7, 6, 1, 0}, {1, 2, 3, 4}, ".1234."},
        {{7, 7, 7, 7}, {4, 3, 2, 1}, ".4321."}, {{0, 0, 0, 0}, {1, 2, 3, 4}, ".1111."},
        {{5, 3, 4, 3}, {1, 4, 2, 3}, ".1342."}, {{2, 3, 2, 1}, {3, 1, 2, 4}, ".2314."},
    };
    for (unsigned n = 0; n < COUNT_OF(CASES); n++) {
        rig_open(0);
        for (unsigned layer = 0; layer < 4; layer++)
            set_bar(layer, CASES[n].from[layer], CASES[n].depths[layer]);
        rig_expect(0, 0, PICTURE(CASES[n].shown));
    }
}

TEST(a_sprite_passes_between_layers_and_wins_a_tie) {
    rig_open(GPU_DISPLAY_SPRITES_MASK);
    rig_load_art(GPU_SPRITE_MEMORY, 0, PICTURE("sssss"));
    for (int layer = 0; layer < 4; layer++)
        set_bar(layer, 4 - layer, 2 * layer);
    for (int depth = 0; depth < 8; depth++)
        rig_set_sprite(
            depth, (RigSprite){0, depth, 5, 1, .style = SPRITE_8 | GPU_SPRITE_STYLE_DEPTH(depth)});
    rig_expect(0, 0,
               PICTURE("sssss", "ssss1", "ssss1", "sss21", "sss21", "ss321", "ss321", "s4321"));
}

TEST(a_priority_cell_takes_the_layers_other_depth) {
    for (unsigned is_raised = 0; is_raised < 2; is_raised++) {
        rig_open(0);
        set_bar(0, 0, 4);
        rig_fill(GPU_TILE_MEMORY + 64, 64, 0x09090909);
        rig_load_word(GPU_MAP_MEMORY, GPU_CELL32_TILE(1));
        rig_load_word(GPU_MAP_MEMORY + 4, GPU_CELL32_TILE(1) | GPU_CELL32_PRIORITY_MASK);
        uint32_t control = GPU_LAYER_CONTROL_BPP(GPU_BPP_8) |
                           GPU_LAYER_CONTROL_CELLS(GPU_CELLS_32) |
                           GPU_LAYER_CONTROL_DEPTH(is_raised ? 5 : 3) |
                           GPU_LAYER_CONTROL_PRIORITY_DEPTH(is_raised ? 3 : 5);
        rig_set_layer(1, (RigLayer){control, 16, 8, 2, .u = TEXELS(6)});
        rig_expect(0, 0, PICTURE(is_raised ? "119999" : "991119"));
    }
}

TEST(opaque_draws_texel_0_but_not_beyond_a_clear_edge) {
    rig_open(0);
    set_bar(3, 0, 7);
    rig_load_art(GPU_TILE_MEMORY, 0, PICTURE("1.2"));
    uint32_t control = BITMAP_8 | GPU_LAYER_CONTROL_PALETTE(10);
    rig_set_layer(0, (RigLayer){control, 3, .height = 1});
    rig_set_layer(1, (RigLayer){control | GPU_LAYER_CONTROL_OPAQUE_MASK, 3, 1, .v = TEXELS(-1)});
    rig_expect(0, 0, PICTURE("b4c44.", "bac44.", "44444."));
}

TEST(the_backdrop_is_entry_0_whatever_its_alpha) {
    rig_open(0);
    set_bar(0, 0, 0);
    rig_write(GPU_LAYERS + GPU_LAYER_CONTROL, BITMAP_8);  // ENABLE is clear
    rig_write(GPU_PALETTE, 0x7f123456);
    assert_int_equal(rig_pixel(0, 0), 0x123456);
    assert_int_equal(rig_read(GPU_PALETTE), 0x7f123456);
}

TEST(the_test_pattern_shows_in_both_modes_with_no_set_up) {
    static const struct {
        unsigned x, y;
        uint32_t colour;
    } POINTS[] = {
        {0, 0, 0xffffff},     {300, 0, 0xffffff},   {1, 1, 0x000000},     {2, 1, 0x010101},
        {200, 63, 0x646464},  {200, 64, 0x646400},  {0, 100, 0xffffff},   {201, 128, 0x006464},
        {509, 192, 0x00fe00}, {510, 255, 0x00ff00}, {512, 256, 0xff00ff}, {638, 320, 0xff0000},
        {639, 320, 0xffffff}, {33, 384, 0x000010},  {400, 448, 0x000000}, {400, 478, 0x000000},
        {400, 479, 0xffffff},
    };
    for (unsigned low_res = 0; low_res < 2; low_res++) {
        rig_open_with(PROFILE_SMALL, 0x888);
        if (low_res)
            rig_write(GPU_DISPLAY, GPU_DISPLAY_LOW_RES_MASK);
        for (unsigned n = 0; n < COUNT_OF(POINTS); n++)
            assert_int_equal(rig_pixel(POINTS[n].x, POINTS[n].y), POINTS[n].colour);
    }
}

// Shows every grey as a block of 4x4 VGA pixels: 0 to 127 on lines 0 to 3, and the rest below.
static void show_greys(unsigned dac_bits, uint32_t display) {
    rig_open_with(PROFILE_MEDIUM, dac_bits);
    for (unsigned grey = 0; grey < 256; grey++) {
        rig_load_byte(GPU_TILE_MEMORY + grey, grey);
        rig_load_word(GPU_PALETTE + 4 * grey, grey * 0x010101);
    }
    rig_write(GPU_DISPLAY, GPU_DISPLAY_PICTURE_MASK | display);
    uint32_t step = 0x4000 << GPU_DISPLAY_LOW_RES_OF(display);
    rig_set_layer(0, (RigLayer){BITMAP_8 | GPU_LAYER_CONTROL_AFFINE_MASK, 128, 2, 128,
                                .du_dx = step, .dv_dy = step});
}

// Pixel i of a grey's block. Channel 0 is blue.
static unsigned pins_of(unsigned grey, unsigned i, unsigned channel) {
    return rig_pixel(grey % 128 * 4 + i % 4, grey / 128 * 4 + i / 4) >> 8 * channel & 0xff;
}

static const unsigned DACS[] = {0x444, 0x332, 0x565, 0x178};

// A DAC's brightest level is white, so level k of n bits stands for 255 k / (2^n - 1).
static void expect_dither(unsigned channel, unsigned bits) {
    double step = 255.0 / ((1 << bits) - 1);
    for (unsigned grey = 0; grey < 256; grey++) {
        double sum = 0;
        for (unsigned i = 0; i < 16; i++) {
            unsigned pins = pins_of(grey, i, channel);
            assert_int_equal(pins % (256 >> bits), 0);
            double shown = (pins >> (8 - bits)) * step;
            assert_true(fabs(shown - grey) < step + 1);
            sum += shown;
        }
        // Sixteen pixels resolve a sixteenth of a step, and the colour itself has whole numbers.
        if (fabs(sum / 16 - grey) > step / 16 + 1)
            fail_msg("%u averages %f on %u bits", grey, sum / 16, bits);
    }
    for (unsigned level = 0; level < 1U << bits; level++) {
        unsigned grey = 0;  // the level's bits, repeated
        for (int shift = 8 - (int)bits; shift > -(int)bits; shift -= (int)bits)
            grey |= shift < 0 ? level >> -shift : level << shift;
        for (unsigned i = 0; i < 16; i++)
            assert_int_equal(pins_of(grey, i, channel), level << (8 - bits));
    }
}

TEST(dither_averages_to_the_colour_and_leaves_exact_ones_flat) {
    for (unsigned n = 0; n < 2 * COUNT_OF(DACS); n++) {
        show_greys(DACS[n / 2], GPU_DISPLAY_LOW_RES(n % 2));
        for (unsigned channel = 0; channel < 3; channel++)
            expect_dither(channel, DACS[n / 2] >> 4 * channel & 0xf);
    }
}

TEST(dither_lights_pixels_in_bayer_order) {
    // On four bits, 1 to 15 light that many pixels of the 16.
    static const unsigned FIRST_LIT_BY[16] = {17, 8, 14, 6, 4, 12, 2, 10,
                                              13, 5, 15, 7, 1, 9,  3, 11};
    show_greys(0x444, 0);
    for (unsigned grey = 0; grey <= 17; grey++)
        for (unsigned i = 0; i < 16; i++)
            assert_int_equal(pins_of(grey, i, 1), grey >= FIRST_LIT_BY[i] ? 0x10 : 0);
}

TEST(no_dither_cuts_to_the_top_bits) {
    show_greys(0x332, GPU_DISPLAY_NO_DITHER_MASK);
    for (unsigned grey = 0; grey < 256; grey++) {
        for (unsigned i = 0; i < 16; i++) {
            assert_int_equal(pins_of(grey, i, 2), grey & 0xe0);
            assert_int_equal(pins_of(grey, i, 1), grey & 0xe0);
            assert_int_equal(pins_of(grey, i, 0), grey & 0xc0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lowest_depth_shows_and_then_the_lowest_layer),
        cmocka_unit_test(a_sprite_passes_between_layers_and_wins_a_tie),
        cmocka_unit_test(a_priority_cell_takes_the_layers_other_depth),
        cmocka_unit_test(opaque_draws_texel_0_but_not_beyond_a_clear_edge),
        cmocka_unit_test(the_backdrop_is_entry_0_whatever_its_alpha),
        cmocka_unit_test(the_test_pattern_shows_in_both_modes_with_no_set_up),
        cmocka_unit_test(dither_averages_to_the_colour_and_leaves_exact_ones_flat),
        cmocka_unit_test(dither_lights_pixels_in_bayer_order),
        cmocka_unit_test(no_dither_cuts_to_the_top_bits),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}
