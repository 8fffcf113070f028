// A planted bug for docs/debugging.md: one block of the pond is the colour of the grass.
#include "firmware/sdk/kakel.h"

enum { COLUMNS = 40, LINES = 30, GRASS = 0, WATER = 1 };

static const uint32_t colours[32] IN_PALETTE = {[1] = 0x30a040, [17] = 0x3060e0};
static const uint32_t tile[8] IN_TILE = {0x11111111, 0x11111111, 0x11111111, 0x11111111,
                                         0x11111111, 0x11111111, 0x11111111, 0x11111111};
static volatile uint16_t map[LINES][COLUMNS] ZEROED_IN_MAP;

__attribute__((noinline)) static void dig_pond(void) {
    for (int line = 10; line < 20; line++)
        for (int column = 10; column < 30; column++)
            map[line][column] = GPU_CELL16_SUB_PALETTE(WATER);
}

__attribute__((noinline)) static void remove_boat(void) {
    map[15][20] = GPU_CELL16_SUB_PALETTE(GRASS);  // The bug
}

int main(void) {
    dig_pond();
    remove_boat();
    gpu_mode_set(GPU_MODE_320X240);
    gpu_layer_set(0, &(struct gpu_layer){.texels = tile,
                                         .map = (const void *)map,
                                         .width = 8 * COLUMNS,
                                         .height = 8 * LINES,
                                         .bpp = 4,
                                         .cell_bits = 16});
    for (;;)
        gpu_wait_frame();
}
