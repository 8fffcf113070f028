// The mixer: finds the front pixel of the sprite plane and the layers, and looks up its colour.
#include "model/gpu_stages.h"

void gpu_mixer(struct gpu *gpu) {
    struct gpu_state *state = &gpu->state;
    size_t width = gpu_whole_blocks(gpu_width(&state->timing));

    // Where the plane is clear it has entry 0, and no clear pixel is less: that is the backdrop.
    // The plane is used up here, and drawn afresh for the next row.
    gpu_pixel *front = state->sprites.plane;
    for (unsigned number = 0; number < GPU_LAYER_COUNT; number++) {
        if (!GPU_LAYER_CONTROL_ENABLE_OF(state->layers[number].control))
            continue;
        gpu_pixel pixels[GPU_WIDTH];
        gpu_sampler(gpu, number, pixels);
        for (size_t x = 0; x < width; x++)
            front[x] = (gpu_pixel)(pixels[x] < front[x] ? pixels[x] : front[x]);
    }

    GPU_UNROLL
    for (size_t x = 0; x < width; x++)
        state->colours[x] =
            gpu->memories.palette[front[x] & GPU_PIXEL_ENTRY_MASK] & ~GPU_COLOUR_ALPHA_MASK;
}
