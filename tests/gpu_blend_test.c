// Blending and fade against their formulas in floating point, and which pixel is under.
#include <math.h>

#include "tests/support/rig.h"

#define EVERY_DEPTH(mode) (0x5555 * (mode))

static void set_colour(unsigned entry, uint32_t colour) {
    rig_load_word(GPU_PALETTE + 4 * entry, colour);
}

static double mix(unsigned mode, double top, double under, double alpha) {
    switch (mode) {
    case GPU_BLEND_ALPHA:
        return top * alpha + under * (1 - alpha);
    case GPU_BLEND_ADD:
        return fmin(under + top * alpha, 255);
    case GPU_BLEND_SUBTRACT:
        return fmax(under - top * alpha, 0);
    default:
        return top;
    }
}

// Half a level is lost to rounding, and up to half to a weight that is in 256ths. Clear and solid
// colours are exact.
static void expect_mix(uint32_t shown, unsigned mode, uint32_t top, uint32_t under) {
    unsigned alpha = GPU_COLOUR_ALPHA_OF(top);
    for (unsigned shift = 0; shift < 24; shift += 8) {
        double exact = mix(mode, top >> shift & 255, under >> shift & 255, alpha / 255.0);
        if (fabs((shown >> shift & 255) - exact) > (alpha % 255 ? 1 : 0))
            fail_msg("mode %u makes %06x of %08x over %08x", mode, shown, top, under);
    }
}

// Entry n has alpha n. Every eighth is made of 0s and 255s.
static void load_colours(uint32_t colours[512], Random *random) {
    for (uint32_t n = 0; n < 512; n++) {
        uint32_t bits = random_word(random);
        colours[n] = n << 24 | (n % 8 == 7 ? (bits & 0x010101) * 255 : bits >> 8);
        set_colour(n, colours[n]);
    }
}

// At x = 1, a weight of a quarter leaves a half in every channel of every mode.
TEST(the_manuals_values_are_exact_and_a_half_rounds_up) {
    static const unsigned SHOWN[] = {200, 150, 201, 0};
    static const uint32_t HALVES[] = {0x666202, 0x65644c, 0x7e7d65, 0x4b4c64};
    rig_open(0);
    set_colour(0, 0x646464);
    set_colour(1, 0x80c8c8c8);
    set_colour(2, 0x40666202);
    rig_set_swatches(0, 1, 2);
    for (unsigned mode = 0; mode < 4; mode++) {
        rig_await_row(mode);
        rig_write(GPU_BLEND, mode);
    }
    for (unsigned mode = 0; mode < 4; mode++) {
        assert_int_equal(rig_pixel(0, mode), SHOWN[mode] * 0x010101);
        assert_int_equal(rig_pixel(1, mode), HALVES[mode]);
    }
}

TEST(each_mode_is_within_a_level_of_its_formula_at_every_alpha) {
    Random random = rig_random(1);
    for (unsigned low_res = 0; low_res < 2; low_res++) {
        uint32_t colours[512];
        rig_open(GPU_DISPLAY_LOW_RES(low_res));
        load_colours(colours, &random);
        rig_set_swatches(0, 0, 256);
        rig_set_paper(1, (RigLayer){.control = ENDLESS});
        for (unsigned y = 0; y < 240; y++) {
            rig_await_row(y);
            rig_write(GPU_BLEND, y / 60);
            rig_write(GPU_LAYERS + GPU_LAYER_BYTES + GPU_LAYER_U, TEXELS(y / 16));
        }
        for (int y = 0; y < 240; y++)
            for (int x = 0; x < 256; x++)
                expect_mix(rig_pixel(x << low_res, y << low_res), y / 60, colours[x],
                           colours[rig_paper_entry(x + y / 16, y)]);
    }
}

TEST(fade_is_within_a_level_of_its_formula_at_every_alpha) {
    Random random = rig_random(2);
    uint32_t colours[512];
    rig_open(0);
    load_colours(colours, &random);
    rig_set_swatches(0, 256, 255);
    for (unsigned y = 0; y < 256; y++) {
        rig_await_row(y);
        rig_write(GPU_FADE, colours[y]);
    }
    for (unsigned y = 0; y < 256; y++)
        for (unsigned x = 0; x < 256; x++)  // the last is the backdrop
            expect_mix(rig_pixel(x, y), GPU_BLEND_ALPHA, colours[y], colours[(256 + x) % 511]);
}

TEST(fade_comes_after_blending_and_neither_touches_the_test_pattern) {
    rig_open(0);
    set_colour(0, 0xc86400);
    set_colour(1, 0xffc83200);
    rig_set_swatches(0, 1, 1);
    rig_write(GPU_BLEND, GPU_BLEND_ADD);
    rig_write(GPU_FADE, 0x400000c8);  // a quarter
    rig_await_row(1);
    rig_write(GPU_DISPLAY, 0);
    assert_int_equal(rig_pixel(0, 0), 0xbf7132);  // of 255, 150, 0
    assert_int_equal(rig_pixel(200, 1), 0x646464);
}

// The sprite plane and layers 0 to 3 are planes 0 to 4. Plane p is there where bit p of x is set,
// and its colour is bit p, so adding two shows which they were.
enum { PLANES = 5, BACKDROP = 1 << PLANES };

static uint32_t plane_control(unsigned plane, unsigned depth) {
    return GPU_LAYER_CONTROL_TILES(GPU_TILES_NONE) | GPU_LAYER_CONTROL_PALETTE(2 * plane) |
           EDGES(GPU_EDGE_CLEAR, GPU_EDGE_CLAMP) | GPU_LAYER_CONTROL_DEPTH(depth) |
           GPU_LAYER_CONTROL_ENABLE_MASK;
}

static void open_planes(void) {
    static const uint32_t STRIPES[PLANES] = {0xaaaaaaaa, 0xcccccccc, 0xf0f0f0f0, 0xff00ff00,
                                             0xffff0000};
    rig_open(GPU_DISPLAY_SPRITES_MASK);
    rig_load_word(GPU_SPRITE_MEMORY, STRIPES[0]);
    rig_load_words(GPU_TILE_MEMORY, STRIPES, PLANES);
    set_colour(0, 0xff000000 | BACKDROP);
    for (unsigned plane = 0; plane < PLANES; plane++)
        set_colour(2 * plane + 1, 0xff000000 | 1 << plane);
    for (unsigned plane = 1; plane < PLANES; plane++)
        rig_set_layer(plane - 1, (RigLayer){plane_control(plane, 0), 32, 1, .texels = 4 * plane});
}

// The planes at x, from the front, add as far as the front one's mode allows.
static uint32_t planes_shown(unsigned x, const unsigned depths[PLANES], uint32_t modes) {
    uint32_t shown = 0;
    for (unsigned depth = 0; depth < 8; depth++) {
        for (unsigned plane = 0; plane < PLANES; plane++) {
            if (depths[plane] != depth || !(x >> plane & 1))
                continue;
            if (shown || (modes >> 2 * depth & 3) == GPU_BLEND_NONE)
                return shown | 1 << plane;
            shown = 1 << plane;
        }
    }
    return shown | BACKDROP;
}

TEST(the_front_pixels_depth_picks_the_mode_and_the_next_in_order_is_under) {
    enum { ROWS = 256 };
    unsigned depths[ROWS][PLANES];
    uint32_t modes[ROWS];
    Random random = rig_random(3);
    open_planes();
    for (int y = 0; y < ROWS; y++) {
        for (unsigned plane = 0; plane < PLANES; plane++)
            depths[y][plane] = random_below(&random, y % 2 ? 8 : 2);  // many ties
        modes[y] = EVERY_DEPTH(GPU_BLEND_ADD) & (y % 3 ? UINT32_MAX : random_word(&random));
        rig_set_sprite(y, (RigSprite){0, y, 32, 1, .style = GPU_SPRITE_STYLE_DEPTH(depths[y][0])});
    }
    for (unsigned y = 0; y < ROWS; y++) {
        rig_await_row(y);
        rig_write(GPU_BLEND, modes[y]);
        for (unsigned plane = 1; plane < PLANES; plane++)
            rig_write(GPU_LAYERS + (plane - 1) * GPU_LAYER_BYTES + GPU_LAYER_CONTROL,
                      plane_control(plane, depths[y][plane]));
    }
    for (unsigned y = 0; y < ROWS; y++)
        for (unsigned x = 0; x < 32; x++)
            assert_int_equal(rig_pixel(x, y), planes_shown(x, depths[y], modes[y]));
}

TEST(a_pixel_that_a_window_hides_is_not_under_anything) {
    open_planes();
    rig_write(GPU_BLEND, GPU_BLEND_ADD);
    rig_write(GPU_WINDOW_MASK, GPU_WINDOW_MASK_OUTSIDE(0x04));
    assert_int_equal(rig_pixel(0x0e, 0), 0x0a);
    assert_int_equal(rig_pixel(0x06, 0), 0x02 | BACKDROP);
}

TEST(sprites_do_not_blend_with_each_other) {
    open_planes();
    rig_write(GPU_BLEND, EVERY_DEPTH(GPU_BLEND_ADD));
    rig_set_sprite(0, (RigSprite){40, 0, 1, 1, .style = SOLID(1)});
    rig_set_sprite(1, (RigSprite){40, 0, 1, 1, .style = SOLID(3) | GPU_SPRITE_STYLE_DEPTH(1)});
    assert_int_equal(rig_pixel(40, 0), 1 | BACKDROP);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manuals_values_are_exact_and_a_half_rounds_up),
        cmocka_unit_test(each_mode_is_within_a_level_of_its_formula_at_every_alpha),
        cmocka_unit_test(fade_is_within_a_level_of_its_formula_at_every_alpha),
        cmocka_unit_test(fade_comes_after_blending_and_neither_touches_the_test_pattern),
        cmocka_unit_test(the_front_pixels_depth_picks_the_mode_and_the_next_in_order_is_under),
        cmocka_unit_test(a_pixel_that_a_window_hides_is_not_under_anything),
        cmocka_unit_test(sprites_do_not_blend_with_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}
