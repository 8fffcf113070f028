// From the mixer's row to a VGA line: the test pattern, doubling at 320x240, and on to the dither.
#include <string.h>

#include "model/gpu_stages.h"

enum { WHITE = 0xffffff, BAND_LINES = 64 };

static void draw_test_pattern(uint32_t line[GPU_WIDTH], unsigned y) {
    unsigned band = 7 - y / BAND_LINES;
    uint32_t channels =
        GPU_COLOUR_GREEN(band >> 2 & 1) | GPU_COLOUR_RED(band >> 1 & 1) | GPU_COLOUR_BLUE(band & 1);
    bool border = y == 0 || y == GPU_HEIGHT - 1;
    for (uint32_t x = 0; x < GPU_WIDTH; x++)
        line[x] = border ? WHITE : channels * (x / 2 > 255 ? 255 : x / 2);
    line[0] = line[GPU_WIDTH - 1] = WHITE;
}

void gpu_scanout(const struct gpu *gpu, unsigned y) {
    const struct gpu_state *state = &gpu->state;
    uint32_t line[GPU_WIDTH];
    if (!GPU_DISPLAY_PICTURE_OF(state->display)) {
        draw_test_pattern(line, y);
    } else if (state->timing.low_res) {
        for (size_t x = 0; x < GPU_WIDTH / 2; x++)
            line[2 * x] = line[2 * x + 1] = state->colours[x];
    } else {
        memcpy(line, state->colours, sizeof line);
    }
    gpu_dither(line, y, gpu->config.dac_bits, GPU_DISPLAY_NO_DITHER_OF(state->display));
    gpu->output.line(gpu->output.context, y, line);
}
