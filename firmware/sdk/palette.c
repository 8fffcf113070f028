#include "firmware/sdk/palette.h"

#include "firmware/sdk/commit.h"
#include "firmware/sdk/fixed.h"
#include "firmware/sdk/hardware.h"
#include "firmware/sdk/interrupt.h"

static uint32_t staged[GPU_COLOUR_COUNT], dirty[GPU_COLOUR_COUNT / 32];

uint32_t gpu_rgb(int red, int green, int blue) {
    return GPU_COLOUR_RED(clamp(red, 0, 255)) | GPU_COLOUR_GREEN(clamp(green, 0, 255)) |
           GPU_COLOUR_BLUE(clamp(blue, 0, 255));
}

uint32_t gpu_with_alpha(uint32_t colour, int alpha) {
    return (colour & ~GPU_COLOUR_ALPHA_MASK) | GPU_COLOUR_ALPHA(clamp(alpha, 0, 255));
}

uint32_t gpu_colour_mix(uint32_t from, uint32_t to, int part) {
    part = clamp(part, 0, 256);
    uint32_t colour = 0;
    for (int shift = 0; shift < 32; shift += 8)
        colour |= ((from >> shift & 255) * (256 - part) + (to >> shift & 255) * part) >> 8 << shift;
    return colour;
}

static void write_staged(unsigned index) {
    gpu_write(GPU_PALETTE + 4 * index, staged[index]);
}

static void in_vertical_blank(bool commit) {
    if (commit)
        dirty_flush(dirty, GPU_COLOUR_COUNT, write_staged);
}

void gpu_colour_set(int index, uint32_t colour) {
    if ((unsigned)index >= GPU_COLOUR_COUNT)
        return;
    bool enabled = critical_begin();
    staged[index] = colour;
    dirty_mark(dirty, index);
    commit_hooks[COMMIT_COLOURS] = in_vertical_blank;
    critical_end(enabled);
}

void gpu_colours_set(int first, const uint32_t *colours, int count) {
    for (int i = 0; i < count && first + i < GPU_COLOUR_COUNT; i++)
        gpu_colour_set(first + i, colours[i]);
}

void gpu_colour_set_now(int index, uint32_t colour) {
    if ((unsigned)index < GPU_COLOUR_COUNT)
        gpu_write(GPU_PALETTE + 4 * index, colour);
}
