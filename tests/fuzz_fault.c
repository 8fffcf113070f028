// Linked into a copy of kakel to give its model the fault that the variable FAULT names: it loses
// some bits of one register. The linker's --wrap sends the simulator's calls of gpu_bus_access
// here.
#include <stdlib.h>
#include <string.h>

#include "model/gpu.h"

struct gpu_reply real_access(struct gpu *gpu, uint64_t clock,
                             struct gpu_access access) __asm__("__real_gpu_bus_access");
struct gpu_reply faulty_access(struct gpu *gpu, uint64_t clock,
                               struct gpu_access access) __asm__("__wrap_gpu_bus_access");

static const struct {
    const char *name;
    uint32_t address, lost;
    uint32_t map_bytes, layers;  // of the only GPUs that have the fault, or 0 for any
} FAULTS[] = {
    {"small", GPU_RASTER, GPU_RASTER_ROW(256), PROFILE_SMALL_MAP_BYTES, 0},
    {"cut-down", GPU_RASTER, GPU_RASTER_ROW(1), 0, 3},
    {"copper", GPU_COPPER, GPU_COPPER_ENABLE_MASK, 0, 0},
    {"perspective", GPU_PERSPECTIVE_DW_DX, 1, 0, 0},
    {"warp", GPU_WARP, GPU_WARP_NEGATE_V(GPU_FLIP_Y), 0, 0},
    {"matrices", GPU_MATRICES, GPU_MATRIX_U_DY_MASK, 0, 0},
    {"blending", GPU_BLEND, GPU_BLEND_MODES(1), 0, 0},
    {"fade", GPU_FADE, GPU_COLOUR_ALPHA(1), 0, 0},
    {"windows", GPU_WINDOW_1_X, GPU_RANGE_END(1), 0, 0},
    {"collisions", GPU_COLLIDE, GPU_COLLIDE_LAYERS(8), 0, 0},
    {"blitter", GPU_BLITTER + GPU_BLIT_CLIP_LAST, GPU_POINT_Y(1), 0, 0},
};

static bool matches(uint32_t wanted, uint32_t actual) {
    return !wanted || wanted == actual;
}

struct gpu_reply faulty_access(struct gpu *gpu, uint64_t clock, struct gpu_access access) {
    for (size_t i = 0; i < sizeof FAULTS / sizeof FAULTS[0]; i++) {
        const char *chosen = access.address == FAULTS[i].address ? getenv("FAULT") : NULL;
        if (chosen && strcmp(chosen, FAULTS[i].name) == 0 &&
            matches(FAULTS[i].map_bytes, gpu->config.map_bytes) &&
            matches(FAULTS[i].layers, GPU_FEATURES_LAYERS_OF(gpu->config.features)))
            access.write_data &= ~FAULTS[i].lost;
    }
    return real_access(gpu, clock, access);
}
