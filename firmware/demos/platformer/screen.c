// What changes down the screen, from one raster handler: the sky's colour, the water's wave, and
// the split at which the front layer becomes the status bar.
#include "game.h"

enum { SKY_MIDDLE = 80, SKY_BAND = 4, BAR_LAYER = 0, COLUMNS = 40 };

// bar.png has the characters from '0' to 'Z', with pictures in place of the signs.
enum { HEART = ':', NO_HEART, PEARL, TOP_EDGE, BOTTOM_EDGE, BLANK = '@' };

static uint8_t cells[3][COLUMNS] ZEROED_IN_MAP;
static struct gpu_layer bar;
static const struct sky *sky;
static unsigned ripple;

static int on_raster(int row) {
    static const int8_t wave[16] = {0, 1, 1, 2, 2, 2, 1, 1, 0, -1, -1, -2, -2, -2, -1, -1};
    if (row < WATER_LINE) {
        bool high = row < SKY_MIDDLE;
        gpu_colour_set_now(0, gpu_colour_mix(high ? sky->top : sky->middle,
                                             high ? sky->middle : sky->horizon,
                                             row % SKY_MIDDLE * 256 / SKY_MIDDLE));
        return row + SKY_BAND;
    }
    if (row < BAR_TOP) {
        for (int layer = 0; layer < GPU_LAYER_COUNT; layer++)
            gpu_layer_sway_now(layer, wave[(row + ripple) / 4 % 16]);
        return row + 1;
    }
    gpu_layer_set_now(BAR_LAYER, &bar);
    gpu_layer_scroll_now(BAR_LAYER, 0, 4 - BAR_TOP);
    return GPU_RASTER_DONE;
}

static void put(int column, int row, int character) {
    cells[row][column] = (character == ' ' ? BLANK : character) - '0';
}

static void put_number(int column, int digits, unsigned number) {
    for (; digits--; number /= 10)
        put(column + digits, 1, '0' + number % 10);
}

void screen_start(const struct sky *level_sky) {
    sky = level_sky;
    bar = art_bar;
    bar.map = cells;
    bar.width = 8 * COLUMNS;
    bar.height = 8 * 3;
    bar.depth = 0;
    for (int column = 0; column < COLUMNS; column++) {
        put(column, 0, TOP_EDGE);
        put(column, 1, BLANK);
        put(column, 2, BOTTOM_EDGE);
    }
    gpu_on_raster(on_raster, 0);
}

void screen_update(unsigned tick, const char *message) {
    ripple = tick;
    for (int i = 0; i < MAX_HEARTS; i++)
        put(1 + i, 1, i < hero.hearts ? HEART : NO_HEART);
    put(6, 1, PEARL);
    put_number(7, 3, hero.pearls);
    for (int column = 15; column < 26; column++)
        put(column, 1, *message ? *message++ : BLANK);
    put_number(34, 5, hero.score);
}
