// As on the Atari 2600, there is no picture in memory. Each layer is a single word of one bit a
// pixel, stretched down the whole screen, and a "kernel" rewrites the words and their colours ahead
// of the beam. The ridge and the sun are mirrored, as that machine's playfield could be.
#include "playfield.h"

#include <stdlib.h>
#include <string.h>

enum { HALF = COLUMNS / 2, RIDGE_LAYER = SIDES, SUN_LAYER };
enum { HORIZON = 172, SUN_ROW = 144, SUN_RADIUS = 56, SUN_PIXEL = 2, RIDGE_ROWS = 48 };

static volatile uint32_t words[GPU_LAYER_COUNT] ZEROED_IN_TILE;
static uint32_t drawn[BANDS][SIDES], shown[BANDS][SIDES];
static uint32_t sky[HEIGHT], ridge[RIDGE_ROWS / 2];
static uint8_t sun[HEIGHT];  // half its width, in its own pixels
static unsigned ticks;

static int kernel(int row) {
    static const uint32_t inks[][SIDES] = {
        {0xb8fcff, 0xffd8f0}, {0x48e0ff, 0xff78c0}, {0x20a8f0, 0xf04098}, {0x1068c0, 0xb02070}};
    static const int8_t ripples[] = {0, 3, -4, 1, -9, 2, -2, -6};
    for (int side = 0; side < SIDES; side++) {
        words[side] = shown[row / BAND_HEIGHT][side];
        gpu_colour_set_now(INK + side, inks[row % BAND_HEIGHT][side]);
    }
    bool sea = row >= HORIZON;
    unsigned height = sea ? 2 * (row - HORIZON) : HORIZON - 1 - row;
    int half = sun[row];
    if (sea)
        half = row % 2 ? 0 : half + ripples[(row / 2 - ticks / 8) % sizeof ripples];
    else if ((row + ticks / 6) % 8 < (row > SUN_ROW - 24 ? (row - SUN_ROW + 36U) / 16 : 0))
        half = 0;
    words[SUN_LAYER] = half > 0 ? ~0U << (32 - half) : 0;
    words[RIDGE_LAYER] = height < RIDGE_ROWS ? ridge[height / 2] : 0;
    gpu_colour_set_now(SKY, sky[row]);
    gpu_colour_set_now(SUN, sea ? sky[row] + 0x481810 : 0x981848 + height * 0x010100);
    gpu_colour_set_now(RIDGE, (sky[row] >> 1 & 0x7f7f7f) - (height < 24 && !sea ? 0x080400 : 0));
    return row + 1;
}

// One word of `bits` pixels, each `pixel` wide, from x on.
static void stretch(int layer, int x, int bits, int pixel, int colour) {
    bool scenery = layer >= SIDES;
    gpu_layer_set(layer,
                  &(struct gpu_layer){(const void *)&words[layer], .width = bits, .height = 1,
                                      .bpp = 1, .palette = colour - 1, .affine = true,
                                      .edge_u = scenery ? GPU_EDGE_MIRROR : GPU_EDGE_CLEAR,
                                      .depth = 4 + layer});
    fixed step = (FIXED_ONE + pixel - 1) / pixel;
    gpu_layer_matrix(layer, &(struct gpu_matrix){.u = -x * step, .du_dx = step});
    gpu_layer_collides(layer, !scenery);
}

static void plan_scenery(void) {
    for (int row = 0; row < HEIGHT; row++) {
        int up = SUN_ROW - row;
        if (row >= HORIZON) {
            sky[row] = gpu_colour_mix(0x281850, 0x040618, (row - HORIZON) * 4);
            sun[row] = 22 - (row - HORIZON) / 4;
            continue;
        }
        sky[row] = gpu_colour_mix(0x040418, 0x581858, row * row / 116);
        if (abs(up) < SUN_RADIUS)
            sun[row] = (int_sqrt(SUN_RADIUS * SUN_RADIUS - up * up) + 1) / SUN_PIXEL;
    }
    for (int column = 0; column < 32; column++) {
        int height = (26 - column) * 2 / 3 + abs(column % 9 - 4) * 2 - 3;
        for (int step = 0; step < height && step < RIDGE_ROWS / 2; step++)
            ridge[step] |= 1U << column;
    }
}

void playfield_open(void) {
    plan_scenery();
    for (int side = 0; side < SIDES; side++)
        stretch(side, side * WIDTH / 2, HALF, COLUMN_WIDTH, INK + side);
    stretch(RIDGE_LAYER, 0, 32, WIDTH / 64, RIDGE);
    stretch(SUN_LAYER, WIDTH / 2 - 32 * SUN_PIXEL, 32, SUN_PIXEL, SUN);
    // A window hides the sun's further reflections.
    gpu_window_set(0, (struct gpu_rect){WIDTH / 2 - 32 * SUN_PIXEL, 0, 64 * SUN_PIXEL, HEIGHT});
    gpu_windows_hide((struct gpu_regions){.outside = GPU_HIDE_LAYER(SUN_LAYER)});
    gpu_on_raster(kernel, 0);
}

void playfield_show(void) {
    memcpy(shown, drawn, sizeof shown);
    ticks++;
}

void playfield_fill(int column, int band, int columns, int bands, bool ink) {
    uint64_t bits = ((1ULL << columns) - 1) << column;
    for (int side = 0; side < SIDES; side++, bits >>= HALF) {
        uint32_t mask = bits & ((1U << HALF) - 1);
        for (int i = band; i < band + bands; i++)
            drawn[i][side] = ink ? drawn[i][side] | mask : drawn[i][side] & ~mask;
    }
}

bool playfield_has_ink(int column, int band) {
    return drawn[band][column / HALF] >> column % HALF & 1;
}

void playfield_write(const char *text, int centre, int band, int columns, int bands) {
    // An octal digit for each line of a letter, from the top.
    static const char letters[] = "012345AEFGHILNOPRSTUWY ";
    static const uint16_t shapes[] = {075557, 026227, 071747, 071317, 055711, 074717,
                                      075755, 074647, 074644, 074557, 055755, 072227,
                                      044447, 075555, 075557, 075744, 075655, 074717,
                                      072222, 055557, 055775, 055722, 0};
    for (int left = centre - (int)strlen(text) * 2 * columns + columns / 2; *text;
         text++, left += 4 * columns) {
        unsigned shape = shapes[strchr(letters, *text) - letters];
        for (int i = 0; i < 15; i++)
            if (shape << i & 040000)
                playfield_fill(left + i % 3 * columns, band + i / 3 * bands, columns, bands, true);
    }
}
