// A two-level platformer's art as formulas. write_world.c saves it in Tiled's format, tour.c visits
// it, and sdk_world_test.c draws it from the formulas alone.
#ifndef TESTS_WORLD_H
#define TESTS_WORLD_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *name;  // as in mk/world_test.mk
    int cell, columns, rows, scale;
} World;

static const World WORLDS[] = {
    {"small", 16, 100, 20, 2},  {"medium", 16, 700, 40, 2}, {"fine", 8, 300, 100, 2},
    {"loaded", 24, 120, 50, 1}, {"room", 16, 20, 15, 2},
};

enum { HILLS, GROUND, FRONT, LAYER_COUNT };
static const struct {
    const char *name;
    int x, y, quarters;  // of parallax
} LAYERS[] = {{"hills", 5, -3, 2}, {"ground", 0, 0, 4}, {"front", -7, 2, 5}};
enum { SKY_WIDTH = 88, SKY_HEIGHT = 56, SKY_QUARTERS = 1 };  // it repeats across and down
enum { BACKGROUND = 0x203050 };

// Tiles count from 1. Those up to LAST_SOLID are solid, and no map has the door.
enum { LAST_SOLID = 6, WATER = 7, WAVE, COIN, DOOR, FIRST_HILL, TILE_COUNT = 16 };
enum { WATER_MILLISECONDS = 50, WAVE_MILLISECONDS = 90 };
enum { FLIP_X = 1 << 16, FLIP_Y = 1 << 17, TRANSPOSE = 1 << 18 };

static inline uint32_t scramble(uint32_t a, uint32_t b) {
    a = (a * 0x9e3779b1U ^ b) * 0x85ebca6bU;
    return (a ^ a >> 15) * 0xc2b2ae35U >> 8;
}

static inline uint32_t world_cell(int level, int layer, int x, int y) {
    uint32_t noise = scramble(level * 8 + layer, x % 56 * 64 + y % 28);
    int below = y % 14 - 8 - (int)(scramble(level + layer, x / 4) % 4);
    if (layer == HILLS)
        return below > -4 ? FIRST_HILL + (x + y) % 3 : 0;
    if (layer == FRONT)
        return noise % 23 ? 0 : TILE_COUNT - level;
    if (below < 0)
        return noise % 11 ? 0 : COIN;
    return below > 3 ? WATER : (1 + level + noise % 5) | (below ? 0 : noise >> 8 & 7) << 16;
}

// What the tour digs, in the ground.
enum { DIG_LEFT = 3, DIG_TOP = 7, DIG_SIDE = 5 };
static inline uint32_t dug_cell(int x, int y) {
    return (x + y) % 2 ? DOOR : 0;
}

// These give 0 or 0xffRRGGBB.
static inline uint32_t tile_pixel(int tile, int x, int y) {
    static const uint32_t colours[] = {0x6a4020, 0x8a5a30, 0x40a030, 0x2050c0, 0x70b0f0,
                                       0xf0d030, 0xd03030, 0x305048, 0x487060};
    int family = tile <= LAST_SOLID ? 0 : tile < COIN ? 3 : tile < FIRST_HILL || tile > 14 ? 5 : 7;
    if (family == 5 && (x + 2 * y + tile) % 7 < 2)
        return 0;
    return 0xff000000 |
           colours[family + (!family && y < 2 ? 2 : scramble(tile, x * 64 + y) % 3 == 0)];
}

static inline uint32_t sky_pixel(int x, int y) {
    return (x - 20) * (x - 20) + 6 * (y - 12) * (y - 12) < 300 + x || scramble(x, y) % 29 == 0
               ? 0xff8090b0
               : 0;
}

#endif
