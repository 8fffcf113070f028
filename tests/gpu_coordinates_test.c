// Where on a layer each pixel falls: scrolling, the matrix and the edges.
#include <math.h>

#include "tests/support/rig.h"

TEST(each_edge_mode_works_across_and_down) {
    static const struct {
        unsigned edge, size;
        const char *shown;  // from coordinate -9
    } CASES[] = {
        {GPU_EDGE_CLEAR, 4, ".........1234........."},
        {GPU_EDGE_CLAMP, 4, "1111111111234444444444"},
        {GPU_EDGE_REPEAT, 4, "4123412341234123412341"},
        {GPU_EDGE_MIRROR, 4, "1123443211234432112344"},
        {GPU_EDGE_CLEAR, 3, ".........123.........."},
        {GPU_EDGE_CLAMP, 3, "1111111111233333333333"},
        {GPU_EDGE_REPEAT, 3, "3113311331133113311331"},
        {GPU_EDGE_MIRROR, 1, "1111111111111111111111"},
    };
    for (unsigned n = 0; n < COUNT_OF(CASES); n++) {
        unsigned edge = CASES[n].edge;
        rig_open(0);
        rig_load_art(GPU_TILE_MEMORY, 0, PICTURE("12345"));
        rig_set_layer(0, (RigLayer){BITMAP_8 | EDGES(edge, GPU_EDGE_CLEAR), CASES[n].size, 1,
                                    .u = TEXELS(-9)});
        rig_set_layer(1, (RigLayer){BITMAP_8 | EDGES(GPU_EDGE_CLEAR, edge), 1, CASES[n].size,
                                    .stride = 1, .u = TEXELS(-30), .v = TEXELS(-10)});
        rig_expect(0, 0, PICTURE(CASES[n].shown));
        for (unsigned y = 0; CASES[n].shown[y]; y++)
            rig_expect(30, 1 + y, PICTURE((char[]){CASES[n].shown[y], '\0'}));
    }
}

TEST(a_bitmap_sits_anywhere_on_screen) {
    rig_open(0);
    rig_fill(GPU_TILE_MEMORY, 320 * 200, 0x01010101);
    rig_load_byte(GPU_TILE_MEMORY, 2);
    rig_load_byte(GPU_TILE_MEMORY + 320 * 200 - 1, 3);
    rig_set_layer(0, (RigLayer){BITMAP_8, 320, 200, 320, .u = TEXELS(-160), .v = TEXELS(-140)});
    rig_expect(159, 139, PICTURE("...", ".21", ".11"));
    rig_expect(478, 338, PICTURE("11.", "13.", "..."));
}

TEST(a_plain_scroll_rounds_down_and_ignores_the_steps) {
    rig_open(0);
    rig_load_art(GPU_TILE_MEMORY, 2, PICTURE("12", "34"));
    rig_set_layer(0, (RigLayer){BITMAP_8, 2, 2, 2, .u = TEXELS(-2) + 0xffff, .v = TEXELS(0) - 1,
                                .du_dx = 5, .dv_dx = TEXELS(1), .du_dy = TEXELS(3), .dv_dy = 7});
    rig_expect(0, 0, PICTURE(".....", "..12.", "..34.", "....."));
}

TEST(coordinates_wrap_from_32767_to_minus_32768) {
    rig_open(0);
    rig_load_art(GPU_TILE_MEMORY, 0, PICTURE("123"));
    rig_set_layer(
        0, (RigLayer){BITMAP_8 | EDGES(GPU_EDGE_CLAMP, GPU_EDGE_CLEAR), 3, 1, .u = TEXELS(32765)});
    rig_expect(0, 0, PICTURE("333111"));
}

TEST(a_matrix_zooms_shears_and_turns) {
    static const uint32_t AFFINE = BITMAP_8 | GPU_LAYER_CONTROL_AFFINE_MASK;
    rig_open(0);
    rig_load_art(GPU_TILE_MEMORY, 3, PICTURE("123", "456"));
    rig_set_layer(0, (RigLayer){AFFINE, 3, 2, 3, .du_dx = 0x8000, .dv_dy = 0x8000});
    rig_set_layer(1, (RigLayer){AFFINE, 3, 2, 3, .u = TEXELS(-7), .du_dx = TEXELS(1),
                                .du_dy = TEXELS(-1), .dv_dy = TEXELS(1)});
    rig_set_layer(
        2, (RigLayer){AFFINE, 3, 2, 3, .v = TEXELS(13), .dv_dx = TEXELS(-1), .du_dy = TEXELS(1)});
    rig_expect(0, 0,
               PICTURE("112233.123..41.",  //
                       "112233..456.52.",  //
                       "445566......63.",  //
                       "445566.........",  //
                       "..............."));
}

static uint32_t fixed(double texels) {
    return (uint32_t)llround(texels * 65536);
}

// A 16x16 bitmap that repeats, in which a texel's value tells where it is.
static unsigned numbered_texel(double u, double v) {
    return (unsigned)(16 * (floor(v) - 16 * floor(v / 16)) + floor(u) - 16 * floor(u / 16));
}

// Rounding the matrix to 16.16 moves a pixel by at most half a step for each of its terms, so the
// texel must be one that lies that near to the true point.
static void expect_rotation(unsigned x, unsigned y, double u, double v) {
    double error = (1 + x + y) * 0.5 / 65536;
    unsigned shown = rig_entry(x, y);
    for (unsigned corner = 0; corner < 4; corner++)
        if (shown ==
            numbered_texel(corner & 1 ? u + error : u - error, corner & 2 ? v + error : v - error))
            return;
    fail_msg("(%u, %u) shows texel %u, not the one at (%f, %f)", x, y, shown, u, v);
}

TEST(every_pixel_of_a_rotation_agrees_with_double_precision) {
    static const struct {
        double angle, across, down, u, v;
    } CASES[] = {
        {0.5236, 1, 1, 0.25, 0.75},
        {2.7, 0.173, 0.31, -1000.3, 77.7},
        {-1.9, 7.31, 3.9, 20000.6, -9000.1},
        {4.0, 1.37, -0.6, -3.5, 2.2},
    };
    for (unsigned n = 0; n < COUNT_OF(CASES); n++) {
        bool low_res = n % 2;
        double du_dx = CASES[n].across * cos(CASES[n].angle);
        double dv_dx = CASES[n].across * sin(CASES[n].angle);
        double du_dy = CASES[n].down * -sin(CASES[n].angle);
        double dv_dy = CASES[n].down * cos(CASES[n].angle);
        rig_open(GPU_DISPLAY_LOW_RES(low_res));
        for (unsigned texel = 0; texel < 256; texel++)
            rig_load_byte(GPU_TILE_MEMORY + texel, texel);
        uint32_t control =
            BITMAP_8 | GPU_LAYER_CONTROL_AFFINE_MASK | EDGES(GPU_EDGE_REPEAT, GPU_EDGE_REPEAT);
        rig_set_layer(n, (RigLayer){control, 16, 16, 16, 0, 0, fixed(CASES[n].u), fixed(CASES[n].v),
                                    fixed(du_dx), fixed(dv_dx), fixed(du_dy), fixed(dv_dy)});
        for (unsigned y = 0; y < 480U >> low_res; y++)
            for (unsigned x = 0; x < 640U >> low_res; x++)
                expect_rotation(x, y, CASES[n].u + x * du_dx + y * du_dy,
                                CASES[n].v + x * dv_dx + y * dv_dy);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_edge_mode_works_across_and_down),
        cmocka_unit_test(a_bitmap_sits_anywhere_on_screen),
        cmocka_unit_test(a_plain_scroll_rounds_down_and_ignores_the_steps),
        cmocka_unit_test(coordinates_wrap_from_32767_to_minus_32768),
        cmocka_unit_test(a_matrix_zooms_shears_and_turns),
        cmocka_unit_test(every_pixel_of_a_rotation_agrees_with_double_precision),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}
