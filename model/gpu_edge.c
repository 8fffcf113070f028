// Brings (u, v) inside the layer, or marks the point as outside.
#include <string.h>

#include "model/gpu_stages.h"

static void fold(unsigned mode, int16_t last, size_t count, int16_t *restrict c,
                 gpu_pixel *restrict outside) {
    count = gpu_whole_blocks(count);
    int16_t odd_copy = (int16_t)(~last & (2 * last + 1));
    switch (mode) {
    case GPU_EDGE_CLEAR:
        for (size_t k = 0; k < count; k++)
            outside[k] = (c[k] < 0) | (c[k] > last) ? GPU_PIXEL_CLEAR : outside[k];
        break;
    case GPU_EDGE_CLAMP:
        for (size_t k = 0; k < count; k++)
            c[k] = (int16_t)(c[k] < 0 ? 0 : c[k] > last ? last : c[k]);
        break;
    case GPU_EDGE_REPEAT:
        for (size_t k = 0; k < count; k++)
            c[k] = (int16_t)(c[k] & last);
        break;
    default:
        for (size_t k = 0; k < count; k++)
            c[k] = (int16_t)((c[k] & odd_copy ? ~c[k] : c[k]) & last);
        break;
    }
}

void gpu_edge(const struct gpu_layer *layer, size_t count, struct gpu_points *points) {
    memset(points->outside, 0, gpu_whole_blocks(count) * sizeof points->outside[0]);
    fold(GPU_LAYER_CONTROL_EDGE_U_OF(layer->control),
         (int16_t)GPU_LAYER_SIZE_LAST_U_OF(layer->size), count, points->u, points->outside);
    fold(GPU_LAYER_CONTROL_EDGE_V_OF(layer->control),
         (int16_t)GPU_LAYER_SIZE_LAST_V_OF(layer->size), count, points->v, points->outside);
}
