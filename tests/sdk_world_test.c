// From Tiled's files to the VGA pins: every frame of a tour must be the plain drawing of world.h.
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/guest.h"
#include "tests/world/world.h"

enum { STEPS_A_LEVEL = 36 };

typedef struct {
    int level, x, y, frame, dug;
} Step;

static int moved(int camera, int quarters) {
    return camera * quarters >> 2;
}

static uint32_t layer_pixel(const World *world, const Step *step, int layer, int x, int y) {
    x += moved(step->x, LAYERS[layer].quarters) - LAYERS[layer].x + LAYERS[FRONT].x;
    y += moved(step->y, LAYERS[layer].quarters) - LAYERS[layer].y + LAYERS[HILLS].y;
    int size = world->cell, column = x / size, row = y / size;
    if (x < 0 || y < 0 || column >= world->columns || row >= world->rows)
        return 0;
    uint32_t cell = world_cell(step->level, layer, column, row);
    if (layer == GROUND && step->dug && (unsigned)(column - DIG_LEFT) < DIG_SIDE &&
        (unsigned)(row - DIG_TOP) < DIG_SIDE)
        cell = dug_cell(column, row);
    int tile = (int)(cell & 0xffff);
    if (tile == WATER &&
        step->frame * 168 / 10 % (WATER_MILLISECONDS + WAVE_MILLISECONDS) >= WATER_MILLISECONDS)
        tile = WAVE;
    x = cell & FLIP_X ? size - 1 - x % size : x % size;
    y = cell & FLIP_Y ? size - 1 - y % size : y % size;
    return !tile ? 0 : cell & TRANSPOSE ? tile_pixel(tile, y, x) : tile_pixel(tile, x, y);
}

static int modulo(int value, int size) {
    return (value % size + size) % size;
}

static uint32_t plain_pixel(const World *world, const Step *step, int x, int y) {
    uint32_t pixel = 0;
    for (int layer = FRONT; layer >= HILLS && !pixel; layer--)
        pixel = layer_pixel(world, step, layer, x, y);
    if (!pixel)
        pixel = sky_pixel(modulo(x + moved(step->x, SKY_QUARTERS) + LAYERS[FRONT].x, SKY_WIDTH),
                          modulo(y + moved(step->y, SKY_QUARTERS) + LAYERS[HILLS].y, SKY_HEIGHT));
    return pixel ? pixel & 0xffffff : (uint32_t)(BACKGROUND + step->level);
}

static void expect_picture(const World *world, const char *line) {
    char *at = (char *)line;
    int numbers[5];
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        numbers[i] = (int16_t)strtol(at, &at, 16);
    Step step = {numbers[0], numbers[1], numbers[2], numbers[3], numbers[4]};
    for (int y = 0; y < GPU_HEIGHT / world->scale; y++) {
        for (int x = 0; x < GPU_WIDTH / world->scale; x++) {
            uint32_t seen = guest_pixel(x * world->scale, y * world->scale) & 0xffffff;
            if (seen != plain_pixel(world, &step, x, y))
                fail_msg("(%d, %d) is %06x, not %06x, at step %.*s", x, y, seen,
                         plain_pixel(world, &step, x, y), (int)(at - line), line);
        }
    }
}

static const World *open_world(const char *name, uint32_t seed, bool lockstep) {
    const World *world = WORLDS;
    while (strcmp(world->name, name) != 0)
        world++;
    char path[64];
    snprintf(path, sizeof path, "tests/world/%s/tour.elf", name);
    guest_open(path, (GuestConfig){.lockstep = lockstep, .seed = seed, .buttons = seed});
    return world;
}

// A line that the tour ends in one frame describes the very next.
static void follow(const World *world, int steps) {
    const char *line = guest_output() + strlen(guest_output());
    for (int frames = 0; steps; frames++) {
        assert_in_range(frames, 0, 600);
        const char *end = strchr(line, '\n');
        guest_run_frames(1);
        if (end) {
            expect_picture(world, line);
            line = end + 1;
            steps--;
        }
    }
}

static void tour(const char *name, uint32_t seeds) {
    for (uint32_t seed = 1; seed <= seeds; seed++) {
        follow(open_world(name, seed, false), 3 * STEPS_A_LEVEL);
        guest_run_to_exit();
    }
}

TEST(two_levels_of_four_layers_fit_the_medium_profile) {
    tour("medium", 3);
}

TEST(a_cut_of_them_fits_the_small_profile) {
    tour("small", 2);
}

TEST(layers_of_small_tiles_stay_ahead_of_the_beam) {
    tour("fine", 3);
}

TEST(compressed_scenes_of_metatiles_show_at_640x480) {
    tour("loaded", 1);
}

TEST(reset_undoes_changes_to_a_map_that_is_linked_into_video_memory) {
    const World *world = open_world("room", 1, false);
    follow(world, STEPS_A_LEVEL - 8);
    engine_reset(guest_engine());
    follow(world, 3 * STEPS_A_LEVEL);
}

static long texel_bytes(const char *name) {
    g_autofree char *path = g_strdup_printf("%s/tests/world/%s/art.c", getenv("BUILD"), name);
    g_autofree char *source = NULL;
    assert_true(g_file_get_contents(path, &source, NULL, NULL));
    const char *array = strstr(source, "_texels[");
    assert_non_null(array);
    return strtol(strchr(array, '[') + 1, NULL, 10);
}

TEST(a_second_level_adds_only_its_own_tiles) {
    assert_in_range(texel_bytes("medium"), texel_bytes("small") + 1, texel_bytes("small") * 9 / 8);
}

TEST(the_rtl_shows_the_same) {
    follow(open_world("small", 4, true), 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_levels_of_four_layers_fit_the_medium_profile),
        cmocka_unit_test(a_cut_of_them_fits_the_small_profile),
        cmocka_unit_test(layers_of_small_tiles_stay_ahead_of_the_beam),
        cmocka_unit_test(compressed_scenes_of_metatiles_show_at_640x480),
        cmocka_unit_test(reset_undoes_changes_to_a_map_that_is_linked_into_video_memory),
        cmocka_unit_test(a_second_level_adds_only_its_own_tiles),
        cmocka_unit_test(the_rtl_shows_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, guest_close);
}
