// From screen pixels to a layer's (u, v). Sums are signed 16.16 and wrap at 32 bits.
#include <string.h>

#include "model/gpu_stages.h"

enum { FRACTION_BITS = 16, ONE = 1 << FRACTION_BITS };

static struct gpu_axis axis_u(const struct gpu_layer *layer) {
    bool affine = GPU_LAYER_CONTROL_AFFINE_OF(layer->control);
    return (struct gpu_axis){layer->u, affine ? layer->du_dx : ONE, affine ? layer->du_dy : 0};
}

static struct gpu_axis axis_v(const struct gpu_layer *layer) {
    bool affine = GPU_LAYER_CONTROL_AFFINE_OF(layer->control);
    return (struct gpu_axis){layer->v, affine ? layer->dv_dx : 0, affine ? layer->dv_dy : ONE};
}

static int16_t whole_part(uint32_t sum) {
    return (int16_t)(sum >> FRACTION_BITS);
}

MODEL_INLINE void walk(struct gpu_axis axis, int x, int spacing, unsigned y, size_t count,
                       int16_t *restrict coordinates) {
    uint32_t sum = gpu_axis_at(axis, x, y), step = (uint32_t)spacing * axis.d_dx;
    if (step % ONE == 0) {  // The fraction never carries, so 16 bits will do
        int16_t whole = whole_part(sum), whole_step = whole_part(step);
        MODEL_UNROLL
        for (size_t k = 0; k < gpu_whole_blocks(count); k++, whole += whole_step)
            coordinates[k] = whole;
    } else {
        MODEL_UNROLL
        for (size_t k = 0; k < gpu_whole_blocks(count); k++, sum += step)
            coordinates[k] = whole_part(sum);
    }
}

void gpu_coordinates(const struct gpu_layer *layer, int x, int spacing, unsigned y, size_t count,
                     struct gpu_points *points) {
    walk(axis_u(layer), x, spacing, y, count, points->u);
    walk(axis_v(layer), x, spacing, y, count, points->v);
    memset(points->outside, 0, gpu_whole_blocks(count) * sizeof points->outside[0]);
}

bool gpu_coordinates_scroll(const struct gpu_layer *layer, unsigned y, int16_t *u) {
    *u = whole_part(gpu_axis_at(axis_u(layer), 0, y));
    return axis_u(layer).d_dx == ONE && axis_v(layer).d_dx == 0;
}
