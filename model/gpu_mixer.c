// The mixer: finds the front pixels of the sprite plane and the layers, and makes colours of them.
#include "model/gpu_stages.h"

bool gpu_mixer_draws(const struct gpu_state *state, unsigned number) {
    return GPU_LAYER_CONTROL_ENABLE_OF(state->layers[number].control) &&
           !(number == GPU_WARP_TABLE_LAYER && GPU_WARP_ENABLE_OF(state->warp));
}

MODEL_INLINE gpu_pixel nearer(gpu_pixel one, gpu_pixel other) {
    return (gpu_pixel)(one < other ? one : other);
}

MODEL_INLINE gpu_pixel further(gpu_pixel one, gpu_pixel other) {
    return (gpu_pixel)(one < other ? other : one);
}

void gpu_mixer(struct gpu *gpu) {
    struct gpu_state *state = &gpu->state;
    size_t width = gpu_whole_blocks(gpu_width(&state->timing));
    uint32_t modes = GPU_BLEND_MODES_OF(state->blend);

    // Where the plane is clear it has entry 0, and no clear pixel is less: that is the backdrop.
    // The plane is used up here, and drawn afresh for the next row.
    gpu_pixel *front = state->sprites.plane;
    gpu_windows(state, GPU_SOURCE_SPRITES, front);
    gpu_pixel under[GPU_WIDTH];  // Only for blending
    for (size_t x = 0; modes && x < width; x++)
        under[x] = GPU_PIXEL_CLEAR;

    for (unsigned number = 0; number < GPU_LAYER_COUNT; number++) {
        if (!gpu_mixer_draws(state, number))
            continue;
        gpu_pixel pixels[GPU_WIDTH];
        gpu_sampler(gpu, number, pixels);
        gpu_collisions_layer(&state->collisions, number, width, pixels);
        gpu_windows(state, GPU_SOURCE_LAYER_0 + number, pixels);
        MODEL_UNROLL
        for (size_t x = 0; x < width; x++) {
            if (modes)
                under[x] = nearer(under[x], further(front[x], pixels[x]));
            front[x] = nearer(front[x], pixels[x]);
        }
    }

    gpu_blend(gpu->memories.palette, modes, width, front, under, state->colours);
    if (GPU_COLOUR_ALPHA_OF(state->fade))
        gpu_blend_fade(state->fade, width, state->colours);
}
