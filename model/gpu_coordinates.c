// From screen pixels to a layer's (u, v). Sums are signed 16.16 and wrap at 32 bits.
#include "model/gpu_stages.h"

enum { FRACTION_BITS = 16, ONE = 1 << FRACTION_BITS };

struct axis {
    uint32_t origin, d_dx, d_dy;
};

static struct axis axis_u(const struct gpu_layer *layer) {
    bool affine = GPU_LAYER_CONTROL_AFFINE_OF(layer->control);
    return (struct axis){layer->u, affine ? layer->du_dx : ONE, affine ? layer->du_dy : 0};
}

static struct axis axis_v(const struct gpu_layer *layer) {
    bool affine = GPU_LAYER_CONTROL_AFFINE_OF(layer->control);
    return (struct axis){layer->v, affine ? layer->dv_dx : 0, affine ? layer->dv_dy : ONE};
}

static void walk(struct axis axis, struct gpu_batch batch, int16_t *restrict coordinates) {
    uint32_t sum = axis.origin + (uint32_t)batch.x * axis.d_dx + batch.y * axis.d_dy;
    uint32_t step = (uint32_t)batch.spacing * axis.d_dx;
    for (size_t k = 0; k < gpu_whole_blocks(batch.count); k++, sum += step)
        coordinates[k] = (int16_t)(sum >> FRACTION_BITS);
}

void gpu_coordinates(const struct gpu_layer *layer, struct gpu_batch batch,
                     struct gpu_points *points) {
    walk(axis_u(layer), batch, points->u);
    walk(axis_v(layer), batch, points->v);
}

bool gpu_coordinates_scroll(const struct gpu_layer *layer) {
    return axis_u(layer).d_dx == ONE && axis_v(layer).d_dx == 0;
}
