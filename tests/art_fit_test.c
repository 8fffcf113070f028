// Fitting, checked against drawings painted whole and in the plainest way.
#include <math.h>
#include <string.h>

#include <glib.h>

#include "tests/support/complaints.h"
#include "tests/support/drawn_picture.h"
#include "tests/support/fitted_picture.h"
#include "tests/support/rig.h"

enum { MOST = 8, SIDE = 640 };
#define CELL(tile) ((uint32_t)((tile) + 1) << 3)

static const FitRoom LARGE = {PROFILE_LARGE_TILE_BYTES, PROFILE_LARGE_MAP_BYTES, 640, 480, 4};
static const FitRoom SMALL = {PROFILE_SMALL_TILE_BYTES, PROFILE_SMALL_MAP_BYTES, 640, 480, 4};
static char *const NAMES[MOST] = {"a", "b", "c", "d", "e", "f", "g", "h"};
static Property keep = {.name = "keep", .kind = PROPERTY_BOOL, .number = 1};

static Drawing drawing;
static DrawnTile tiles[MOST];
static DrawnLayer layers[MOST];
static uint32_t cells[MOST][MOST * MOST], art[SIDE * SIDE];
static Bitmap sheet;
static Palette palette;
static FittedScene scene;
static GRand *dice;

static int roll(int least, int most) {
    return g_rand_int_range(dice, least, most + 1);
}

// Eight cell-sized tiles of noise, a third of it clear, and empty layers of 8x8 cells.
static void start(unsigned width, unsigned height, unsigned layer_count, unsigned colours) {
    for (unsigned i = 0; i < SIDE * 64; i++)
        art[i] = roll(0, 2) ? 0xff000000 | roll(1, colours) * 0x3d5b17 : 0;
    sheet = (Bitmap){.width = SIDE, .height = 480, .pixels = art};
    memset(cells, 0, sizeof cells);
    for (unsigned i = 0; i < MOST; i++) {
        tiles[i] = (DrawnTile){
            .bitmap = &sheet, .x = 64 * i, .width = width, .height = height, .tileset = "set"};
        layers[i] = (DrawnLayer){.name = NAMES[i],
                                 .columns = MOST,
                                 .rows = MOST,
                                 .cells = cells[i],
                                 .visible = true,
                                 .opacity = 1,
                                 .parallax_x = 1,
                                 .parallax_y = 1,
                                 .tint = UINT32_MAX};
    }
    drawing = (Drawing){.path = "map.tmx",
                        .width = MOST * width,
                        .height = MOST * height,
                        .cell_width = width,
                        .cell_height = height,
                        .tiles = tiles,
                        .tile_count = MOST,
                        .layers = layers,
                        .layer_count = layer_count};
}

static void start_picture(unsigned width, unsigned height) {
    start(8, 8, 1, 1);
    sheet.width = drawing.width = width;
    sheet.height = drawing.height = height;
    drawing.tile_count = 0;
    layers[0].image = &sheet;
}

static void scatter(void) {
    for (unsigned i = 0; i < MOST * MOST * MOST; i++)
        cells[i / (MOST * MOST)][i % (MOST * MOST)] =
            roll(0, 3) ? 0 : CELL(roll(0, 7)) | roll(0, 7);
}

static bool fit(const FitRoom *room) {
    fitted_scene_free(&scene);
    palette = (Palette){0};
    return fit_drawing(&scene, &drawing, &palette, room);
}

static void play_to(unsigned time) {
    for (unsigned i = 0; i < scene.animation_count; i++) {
        const FittedAnimation *animation = &scene.animations[i];
        unsigned frame = 0;
        for (unsigned end = 0; (end += animation->milliseconds[frame]) <= time;)
            frame = (frame + 1) % animation->frame_count;
        memcpy(scene.texels + animation->texels, scene.texels + animation->frames[frame],
               animation->bytes);
    }
}

// The largest error in any channel. At time 0 the texels are left as they were fitted.
static int error_at(unsigned time) {
    g_autofree double *canvas = drawn_picture(&drawing, time);
    if (time)
        play_to(time);
    int worst = 0;
    for (unsigned i = 0; i < drawing.width * drawing.height; i++) {
        int x = i % drawing.width, y = i / drawing.width;
        uint32_t shown = fitted_pixel(&scene, &palette, x, y);
        for (int j = 0; j < 3; j++)
            worst = MAX(worst, ABS((int)(shown >> 8 * j & 255) - lround(canvas[i * 3 + j])));
    }
    return worst;
}

static void assert_fits_exactly(void) {
    assert_true(fit(&LARGE));
    assert_true(scene.exact);
    assert_int_equal(error_at(0), 0);
}

static void assert_refused(const FitRoom *room, const char *words) {
    complaints_begin();
    bool fitted = fit(room);
    complaints_expect(words);
    assert_false(fitted);
}

static void assert_noted(const char *words) {
    if (!strstr(scene.notes, words))
        fail_msg("'%s' is not in '%s'", words, scene.notes);
}

TEST(odd_maps_are_exact_at_every_moment) {
    static const unsigned SIZES[] = {7, 8, 12, 16, 24, 32};
    static DrawnFrame frames[2][2] = {{{0, 100}, {1, 50}}, {{3, 40}, {2, 60}}};
    for (unsigned seed = 0; seed < 60; seed++) {
        g_rand_set_seed(dice, seed);
        start(SIZES[roll(0, 5)], SIZES[roll(0, 5)], roll(1, 7), 3);
        scatter();
        drawing.draws_leftwards = roll(0, 1);
        drawing.draws_upwards = roll(0, 1);
        for (unsigned i = 0; i < 2; i++) {
            tiles[2 * i].frames = frames[i];
            tiles[2 * i].frame_count = 2;
        }
        Bitmap image = {.width = roll(5, 40), .height = 8 * roll(1, 3), .pixels = art};
        for (unsigned i = 0; i < MOST && seed % 3; i++) {
            if (i >= 4)
                tiles[i] = (DrawnTile){&sheet,      64 * i,      0,           roll(1, 48),
                                       roll(1, 48), roll(-9, 9), roll(-9, 9), .tileset = "odd"};
            layers[i].x = roll(0, 2) ? 0 : roll(-20, 20);
            layers[i].y = roll(0, 2) ? 0 : roll(-20, 20);
            layers[i].visible = roll(0, 7);
            layers[i].tint = roll(0, 3) ? UINT32_MAX : 0xff80c0e1;
            layers[i].image = roll(0, 5) ? NULL : &image;
            layers[i].repeat_x = layers[i].image && roll(0, 1);
            layers[i].repeat_y = layers[i].image && roll(0, 1);
        }
        if (!fit(&LARGE) || error_at(0) || error_at(roll(1, 300)) || error_at(roll(300, 9000)))
            fail_msg("seed %u", seed);
    }
}

TEST(turned_copies_are_stored_once) {
    start(8, 8, 2, 3);
    for (unsigned i = 0; i < 64; i++)
        art[i / 8 * SIDE + 64 + i % 8] = art[(7 - i % 8) * SIDE + i / 8];
    for (unsigned i = 0; i < 8; i++)
        cells[i % 2][i] = CELL(i / 4) | i;
    assert_fits_exactly();
    assert_int_equal(scene.texel_bytes, 2 * 8 * 8 * 2 / 8);
    assert_int_equal(scene.layers[1].cell_bits, 16);
    assert_string_equal(scene.notes, "");
}

TEST(unturned_maps_get_cells_of_a_byte) {
    start(32, 32, 1, 3);
    for (unsigned i = 0; i < MOST * MOST; i++)
        cells[0][i] = CELL(i % MOST);
    assert_fits_exactly();
    assert_int_equal(scene.layers[0].cell_bits, 8);
}

TEST(four_layers_stay_apart_and_a_fifth_joins_its_own_parallax) {
    start(16, 16, 5, 3);
    scatter();
    layers[0].parallax_x = 0.25;
    layers[1].parallax_x = 0.5;
    layers[4].parallax_y = 2;
    assert_fits_exactly();
    assert_int_equal(scene.layers[2].first_drawn, 2);
    assert_int_equal(scene.layers[2].last_drawn, 3);
    assert_noted("'c + d' were flattened");

    layers[1].visible = false;
    assert_fits_exactly();
    assert_int_equal(scene.layer_count, 4);
    for (unsigned i = 0; i < 4; i++)
        assert_non_null(scene.layers[i].tile_cells);
}

TEST(a_plain_cell_takes_any_tile_that_is_kept) {
    start(24, 16, 1, 9);
    cells[0][9] = CELL(0);
    tiles[5].properties = (Properties){&keep, 1};
    assert_fits_exactly();
    FittedLayer *layer = &scene.layers[0];
    unsigned area = layer->span_x * layer->span_y;
    assert_int_equal(layer->tile_cells[4 * area], FITTED_ABSENT);
    assert_int_not_equal(layer->tile_cells[5 * area], FITTED_ABSENT);

    layers[0].properties = tiles[5].properties;
    assert_fits_exactly();
    for (unsigned tile = 0; tile < MOST; tile++) {
        cells[0][0] = CELL(tile);
        for (unsigned i = 0; i < area; i++)
            layer->cells[i / layer->span_x * layer->columns + i % layer->span_x] =
                layer->tile_cells[tile * area + i];
        assert_int_equal(error_at(0), 0);
    }
}

TEST(see_through_layers_blend_and_stay_apart) {
    start(16, 16, 3, 2);
    scatter();
    layers[1].opacity = 0.5;
    assert_true(fit(&LARGE));
    assert_int_equal(scene.layers[1].blend, GPU_BLEND_ALPHA);
    assert_string_equal(scene.notes, "");
    assert_in_range(error_at(0), 0, 2);

    layers[2].opacity = 0.25;
    for (unsigned adds = 0; adds < 2; adds++) {
        layers[1].adds = adds;
        assert_true(fit(&LARGE));
        assert_int_equal(scene.layer_count, 3);
        assert_noted("painted solid");
        assert_in_range(error_at(0), 0, 3);
    }
    layers[2].parallax_x = 2;
    assert_true(fit(&LARGE));
    assert_noted("blends only two");
}

TEST(animations_that_never_meet_are_noted) {
    start(12, 12, 1, 3);
    DrawnFrame frames[2][2] = {{{0, 101}, {1, 101}}, {{1, 103}, {0, 103}}};
    for (unsigned i = 0; i < 2; i++) {
        cells[0][i] = CELL(i);
        tiles[i].frames = frames[i];
        tiles[i].frame_count = 2;
    }
    assert_fits_exactly();
    assert_noted("start again early");
}

TEST(an_indexed_picture_keeps_its_indices) {
    start_picture(37, 21);
    uint8_t indices[37 * 21];
    sheet.indices = indices;
    sheet.colour_count = 256;
    for (unsigned i = 0; i < 256; i++)
        sheet.colours[i] = 0xff000001 + i / 2;
    for (unsigned i = 0; i < sizeof indices; i++)
        art[i] = sheet.colours[indices[i] = i % 256];
    assert_fits_exactly();
    for (unsigned i = 0; i < 256; i++)
        palette.colours[(scene.layers[0].first_colour + i) % GPU_COLOUR_COUNT] = i;
    for (unsigned i = 0; i < sizeof indices; i++)
        assert_int_equal(fitted_pixel(&scene, &palette, i % 37, i / 37), indices[i]);
}

TEST(a_spare_layer_keeps_500_colours) {
    start_picture(64, 64);
    for (unsigned i = 0; i < 64 * 64; i++)
        art[i] = 0xff000000 | roll(1, 500) * 0x8357;
    assert_fits_exactly();
    assert_int_equal(scene.layer_count, 2);
    FitRoom one_layer = LARGE;
    one_layer.layers = 1;
    assert_true(fit(&one_layer));
    assert_noted("reduced to fit the palette");
}

TEST(bits_are_lowered_only_when_tile_memory_is_short) {
    start_picture(640, 480);
    for (unsigned i = 0; i < 640 * 480; i++)
        art[i] = 0xff000000 | i % 640 / 3 << 16 | i / 640 / 2 << 8 | roll(0, 7);
    assert_true(fit(&LARGE));
    assert_int_equal(scene.layers[0].bpp, 4);
    assert_int_equal(scene.layers[0].cell_bits, 32);
    assert_noted("reduced to fit TILE memory");
    assert_in_range(error_at(0), 1, 48);

    assert_refused(&SMALL, "need 153600 bytes of TILE memory, and 16384 are available");
    sheet.height = drawing.height = 400;
    assert_true(fit(&LARGE));
    assert_int_equal(scene.layers[0].bpp, 8);
}

TEST(a_short_map_memory_is_named) {
    start(32, 32, 2, 1);
    cells[0][0] = cells[1][1] = CELL(0);
    FitRoom room = SMALL;
    room.map_bytes = 100;
    assert_refused(&room, "need 128 bytes of MAP memory");
}

TEST(a_map_with_nothing_to_show_fits) {
    for (unsigned count = 0; count < 7; count += 3) {
        start(16, 16, count, 1);
        assert_fits_exactly();
        assert_int_equal(scene.layer_count, MIN(count, 4));
    }
}

static int seed_dice(void **state) {
    (void)state;
    g_rand_set_seed(dice, 1);
    return 0;
}

#define SEEDED(name) cmocka_unit_test_setup(name, seed_dice)

int main(void) {
    dice = g_rand_new();
    const struct CMUnitTest tests[] = {
        SEEDED(odd_maps_are_exact_at_every_moment),
        SEEDED(turned_copies_are_stored_once),
        SEEDED(unturned_maps_get_cells_of_a_byte),
        SEEDED(four_layers_stay_apart_and_a_fifth_joins_its_own_parallax),
        SEEDED(a_plain_cell_takes_any_tile_that_is_kept),
        SEEDED(see_through_layers_blend_and_stay_apart),
        SEEDED(animations_that_never_meet_are_noted),
        SEEDED(an_indexed_picture_keeps_its_indices),
        SEEDED(a_spare_layer_keeps_500_colours),
        SEEDED(bits_are_lowered_only_when_tile_memory_is_short),
        SEEDED(a_short_map_memory_is_named),
        SEEDED(a_map_with_nothing_to_show_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
