// What sdk_columns.c draws: in step n, each column is a ceiling, a wall and a floor, with one of
// four 64x64 textures stretched over each. Every colour is its own number, and the backdrop n
// << 16.
#ifndef TESTS_FIRMWARE_SDK_COLUMNS_H
#define TESTS_FIRMWARE_SDK_COLUMNS_H

enum { PAGE_WIDTH = 320, PAGE_HEIGHT = 200, TEXTURE = 64, TEXTURES = 4 };

// The buttons give the clocks of other work to do for each column, in tens.
enum { WORK_UNIT = 10 };

// The ceiling and the floor are each this high.
static inline int wall_top(int x, int step) {
    return 1 + (x * 3 + step) % 97;
}

static inline int texture_of(int x, int part) {
    return part == 1 ? x / 40 % 2 : 2 + part / 2;
}

static inline int texel_at(int texture, int u, int v) {
    return (u * 7 + v * 3 + texture * 50) % 256;
}

#endif
