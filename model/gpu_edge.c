// Brings (u, v) inside the layer, or marks the point as outside.
#include "model/gpu_stages.h"

// The bits of a coordinate that put it in a mirrored copy.
static int16_t odd_copy_bits(unsigned mode, int16_t last) {
    return (int16_t)(mode == GPU_EDGE_MIRROR ? ~last & (2 * last + 1) : 0);
}

static void fold(unsigned mode, int16_t last, size_t count, int16_t *restrict c,
                 gpu_pixel *restrict outside) {
    count = gpu_whole_blocks(count);
    int16_t odd_copy = odd_copy_bits(mode, last);
    switch (mode) {
    case GPU_EDGE_CLEAR:
        MODEL_UNROLL
        for (size_t k = 0; k < count; k++)
            outside[k] = ((c[k] < 0) | (c[k] > last)) ? GPU_PIXEL_CLEAR : outside[k];
        break;
    case GPU_EDGE_CLAMP:
        MODEL_UNROLL
        for (size_t k = 0; k < count; k++)
            c[k] = (int16_t)(c[k] < 0 ? 0 : c[k] > last ? last : c[k]);
        break;
    case GPU_EDGE_REPEAT:
        MODEL_UNROLL
        for (size_t k = 0; k < count; k++)
            c[k] = (int16_t)(c[k] & last);
        break;
    default:
        MODEL_UNROLL
        for (size_t k = 0; k < count; k++)
            c[k] = (int16_t)((c[k] & odd_copy ? ~c[k] : c[k]) & last);
        break;
    }
}

void gpu_edge(const struct gpu_layer *layer, size_t count, struct gpu_points *points) {
    fold(GPU_LAYER_CONTROL_EDGE_U_OF(layer->control),
         (int16_t)GPU_LAYER_SIZE_LAST_U_OF(layer->size), count, points->u, points->outside);
    fold(GPU_LAYER_CONTROL_EDGE_V_OF(layer->control),
         (int16_t)GPU_LAYER_SIZE_LAST_V_OF(layer->size), count, points->v, points->outside);
}

bool gpu_edge_can_break(const struct gpu_layer *layer, unsigned length) {
    unsigned mode = GPU_LAYER_CONTROL_EDGE_U_OF(layer->control);
    return mode == GPU_EDGE_CLAMP || mode == GPU_EDGE_MIRROR ||
           (GPU_LAYER_SIZE_LAST_U_OF(layer->size) + 1) % length != 0;
}

void gpu_edge_mirrored(const struct gpu_layer *layer, size_t count,
                       const struct gpu_points *restrict points, uint16_t *restrict mirrored) {
    int16_t odd_u = odd_copy_bits(GPU_LAYER_CONTROL_EDGE_U_OF(layer->control),
                                  (int16_t)GPU_LAYER_SIZE_LAST_U_OF(layer->size));
    int16_t odd_v = odd_copy_bits(GPU_LAYER_CONTROL_EDGE_V_OF(layer->control),
                                  (int16_t)GPU_LAYER_SIZE_LAST_V_OF(layer->size));
    for (size_t k = 0; k < gpu_whole_blocks(count); k++)
        mirrored[k] = gpu_choose(points->u[k] & odd_u, GPU_FLIP_X, 0) |
                      gpu_choose(points->v[k] & odd_v, GPU_FLIP_Y, 0);
}
