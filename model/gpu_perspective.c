// Per-pixel perspective: two exact divisions for every pixel.
#include "model/gpu_stages.h"

enum { DIVISOR_SHIFT = 8 };

// `numerator / d`, rounded down, from `1.0 / d`.
//
// This is the model's only floating point, since vectors cannot divide integers, and it is exact.
// Adding a half keeps the true quotient at least a part in 2^32 from any whole number, and the two
// roundings move it by less than a part in 2^50. For n < 0, n / d is ~(~n / d).
MODEL_INLINE int32_t divide(int32_t numerator, double reciprocal) {
    int32_t sign = -(numerator < 0);
    return (int32_t)(((numerator ^ sign) + 0.5) * reciprocal) ^ sign;
}

MODEL_INLINE int too_large(int32_t quotient) {
    return (uint32_t)quotient - INT16_MIN > UINT16_MAX;
}

void gpu_perspective(const struct gpu_perspective *perspective, unsigned y, size_t count,
                     struct gpu_points *points) {
    const struct gpu_axis u = perspective->u, v = perspective->v, w = perspective->w;
    uint32_t nu = gpu_axis_at(u, 0, y), nv = gpu_axis_at(v, 0, y), nw = gpu_axis_at(w, 0, y);
    for (size_t x = 0; x < gpu_whole_blocks(count); x++, nu += u.d_dx, nv += v.d_dx, nw += w.d_dx) {
        int32_t d = (int32_t)nw >> DIVISOR_SHIFT;
        double reciprocal = 1.0 / (d + (d == 0));  // Where d <= 0, any quotient will do
        int32_t add_u = divide((int32_t)nu, reciprocal), add_v = divide((int32_t)nv, reciprocal);
        points->u[x] = (int16_t)(points->u[x] + (int16_t)add_u);
        points->v[x] = (int16_t)(points->v[x] + (int16_t)add_v);
        int outside = (d <= 0) | too_large(add_u) | too_large(add_v);
        points->outside[x] = outside ? GPU_PIXEL_CLEAR : 0;
    }
}
