// Visits a world of world.h along a path seeded by the buttons. Before each frame it prints what
// that frame must show. It checks cells and objects itself, and exits with the line of a failure.
#include <stdio.h>
#include <stdlib.h>

#include "firmware/sdk/display.h"
#include "firmware/sdk/hardware.h"
#include "firmware/sdk/profile.h"
#include "firmware/sdk/scene.h"
#include "tests/world/world.h"

#include "art.h"

#define CHECK(condition) ((condition) ? (void)0 : exit(__LINE__))

#ifdef ONE_LEVEL
#define art_two art_one
#endif

enum { STEPS = 36, DIG_STEP = 6, RETURN_STEP = 24 };

SCENE_EDIT_LIMIT(DIG_SIDE *DIG_SIDE);

static uint32_t seed;
static int cell;

static int random_below(int limit) {
    seed += 0x100;
    return (int)(scramble(seed, 0) % limit);
}

// printf would take a tenth of the small profile's RAM.
static void print_line(const int *numbers, unsigned count) {
    for (unsigned i = 0; i < count; i++) {
        for (int shift = 12; shift >= 0; shift -= 4)
            putchar("0123456789abcdef"[numbers[i] >> shift & 15]);
        putchar(i + 1 < count ? ' ' : '\n');
    }
}

static void check_objects(int level) {
#if KAKEL_RAM_BYTES > PROFILE_SMALL_RAM_BYTES
    const struct scene_object *start = scene_object_named("*/ \"start");
    const struct scene_object *bat = scene_next_object(ART_CLASS_BAT, NULL);
    CHECK(start->width == 8 && start->height == 9 && start->layer == ART_LAYER_THINGS);
    CHECK(start->x - bat->x == 9 + level && start->y - bat->y == 18);
    CHECK(bat == scene_object_with_id(2) && bat->point_count == 2 && bat->points[1].x == -30);
    CHECK(scene_fixed(bat->properties, ART_PROPERTY_SPEED, 0) == FIXED(1.5));
    CHECK(scene_number(bat->properties, ART_PROPERTY_SPEED, 0) == 1);
    CHECK(scene_number(bat->properties, ART_PROPERTY_CRY, 7) == 7);
    CHECK(*scene_text(bat->properties, ART_PROPERTY_CRY, "") == 'e');
    bat = scene_next_object(ART_CLASS_BAT, bat);
    CHECK(bat->angle == 3 * ANGLE_QUARTER && !scene_next_object(ART_CLASS_BAT, bat));
    CHECK(scene_gpu_layer(ART_LAYER_GROUND) == 1 && scene_depth(ART_LAYER_GROUND) == 3);
    scene_follow(-50, -50);
    CHECK(scene_x() == -LAYERS[FRONT].x && scene_y() == -LAYERS[HILLS].y);
    CHECK(scene_gpu_layer(ART_LAYER_THINGS) == -1 && ART_TILE_DOOR == DOOR);
#endif
    (void)level;
}

// Tiled's picture grows to hold the layers' offsets, which moves the ground.
static int left_of(int column) {
    return column * cell - LAYERS[FRONT].x;
}

static int top_of(int row) {
    return row * cell - LAYERS[HILLS].y;
}

static void check_cells(int level) {
    for (int y = 0; y < 14; y++) {
        for (int x = 0; x < 12; x++) {
            uint32_t wanted = world_cell(level, GROUND, x, y), tile = wanted & SCENE_TILE_MASK;
            CHECK(scene_cell_at(ART_LAYER_GROUND, left_of(x + 1) - 1, top_of(y)) == wanted);
            CHECK(scene_flags_in(ART_LAYER_GROUND, left_of(x), top_of(y), cell, cell) ==
                  (tile && tile <= LAST_SOLID ? ART_FLAG_SOLID : 0));
            const struct scene_tile *type = scene_tile_at(ART_LAYER_GROUND, left_of(x), top_of(y));
            CHECK((type->class_id == ART_CLASS_COIN) == (tile == COIN));
            CHECK(scene_number(type->properties, ART_PROPERTY_WORTH, 0) == (tile == COIN ? -5 : 0));
        }
    }
    CHECK(!scene_cell_at(ART_LAYER_GROUND, left_of(0) - 1, top_of(13)) && !scene_cell_at(99, 0, 0));
}

// Doors fill the list of edits. Putting one cell back makes room for another.
static void dig(int level) {
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < DIG_SIDE * DIG_SIDE; i++) {
            int x = DIG_LEFT + i * 7 % DIG_SIDE, y = DIG_TOP + DIG_SIDE - 1 - i / DIG_SIDE;
            uint32_t wanted = pass ? dug_cell(x, y) : DOOR;
            CHECK(scene_set_cell_at(ART_LAYER_GROUND, left_of(x), top_of(y), wanted));
            CHECK(scene_cell_at(ART_LAYER_GROUND, left_of(x), top_of(y)) == wanted);
        }
        CHECK(scene_set_cell_at(ART_LAYER_GROUND, left_of(0), top_of(0), DOOR) == pass);
    }
    CHECK(!scene_set_cell_at(ART_LAYER_GROUND, left_of(0), top_of(0), TILE_COUNT + 1));
    CHECK(scene_set_cell_at(ART_LAYER_GROUND, left_of(0), top_of(0),
                            world_cell(level, GROUND, 0, 0)));
}

static void visit(const struct scene *scene) {
    int level = scene != &art_one, x = 0, y = 0, frame = 0;
    scene_load(scene);
    cell = scene->cell_width;
    check_objects(level);
    check_cells(level);
    // A jump at 640x480 can take an unknown number of frames.
    bool animates = gpu_width() < GPU_WIDTH;
    scene_pause(!animates);
    for (int step = 0; step < STEPS; step++, frame += animates) {
        if (step == DIG_STEP) {
            gpu_wait_frame();
            frame += animates;
            dig(level);
        }
        int reach = 2 << random_below(8);
        x += random_below(2 * reach) - reach;
        y += random_below(reach) - reach / 2;
        if (step % 4 == 3) {
            x = random_below(scene->width + 200) - 200;
            y = random_below(scene->height + 100) - 150;
        }
        if (step == DIG_STEP - 1 || step == RETURN_STEP)
            x = y = 0;
        scene_scroll(x, y);
        const int shown[] = {level, x, y, frame, step >= DIG_STEP};
        print_line(shown, sizeof shown / sizeof *shown);
        gpu_wait_frame();
    }
}

int main(void) {
    seed = sys_read(SYS_BUTTONS) & 0xff;
    visit(&art_one);
    visit(&art_two);
    visit(&art_one);
}
