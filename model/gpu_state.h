// What the GPU's model holds. It is here so that a caller can own it; use it through model/gpu.h.
#ifndef KAKEL_MODEL_GPU_STATE_H
#define KAKEL_MODEL_GPU_STATE_H

#include <stdbool.h>
#include <stdint.h>

#include "defs/kakel_defs.h"

// The bytes just past a RAM's size repeat its first ones, so that a read of several bytes wraps
// with no test.
#define GPU_RAM_OVERHANG 16

struct gpu_ram {
    uint32_t address_mask;
    uint8_t bytes[GPU_MEMORY_SPAN + GPU_RAM_OVERHANG];
};

struct gpu_sprite_table {
    uint32_t position[GPU_SPRITE_COUNT], size[GPU_SPRITE_COUNT];
    uint32_t image[GPU_SPRITE_COUNT], style[GPU_SPRITE_COUNT];
};

// Everything that reset leaves alone.
struct gpu_memories {
    struct gpu_ram map, tile, sprite;
    uint32_t palette[GPU_COLOUR_COUNT];
    struct gpu_sprite_table sprite_table;
};

struct gpu_state {
    uint64_t clock;
};

#endif
