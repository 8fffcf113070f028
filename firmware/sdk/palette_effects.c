// Fading and cycling, through the copy in RAM or past it.
#include "firmware/sdk/hardware.h"
#include "firmware/sdk/palette.h"

typedef void colour_setter(int index, uint32_t colour);

void gpu_colours_get(int first, uint32_t *colours, int count) {
    for (int i = 0; i < count; i++) {
        unsigned index = (unsigned)first + i;
        colours[i] = index < GPU_COLOUR_COUNT ? gpu_read(GPU_PALETTE + 4 * index) : 0;
    }
}

static void fade(colour_setter *set, int first, const uint32_t *colours, int count, uint32_t to,
                 int part) {
    for (int i = 0; i < count; i++) {
        uint32_t target = gpu_with_alpha(to, GPU_COLOUR_ALPHA_OF(colours[i]));
        set(first + i, gpu_colour_mix(colours[i], target, part));
    }
}

static void mix(colour_setter *set, int first, const uint32_t *colours, int count,
                const uint32_t *to, int part) {
    for (int i = 0; i < count; i++)
        set(first + i, gpu_colour_mix(colours[i], to[i], part));
}

static void cycle(colour_setter *set, int first, const uint32_t *colours, int count, int step) {
    for (int i = 0; i < count; i++)
        set(first + (i + step % count + count) % count, colours[i]);
}

void gpu_colours_fade(int first, const uint32_t *colours, int count, uint32_t to, int part) {
    fade(gpu_colour_set, first, colours, count, to, part);
}

void gpu_colours_mix(int first, const uint32_t *colours, int count, const uint32_t *to, int part) {
    mix(gpu_colour_set, first, colours, count, to, part);
}

void gpu_colours_cycle(int first, const uint32_t *colours, int count, int step) {
    cycle(gpu_colour_set, first, colours, count, step);
}

void gpu_colours_fade_now(int first, const uint32_t *colours, int count, uint32_t to, int part) {
    fade(gpu_colour_set_now, first, colours, count, to, part);
}

void gpu_colours_mix_now(int first, const uint32_t *colours, int count, const uint32_t *to,
                         int part) {
    mix(gpu_colour_set_now, first, colours, count, to, part);
}

void gpu_colours_cycle_now(int first, const uint32_t *colours, int count, int step) {
    cycle(gpu_colour_set_now, first, colours, count, step);
}
