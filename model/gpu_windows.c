// Windows. Their edges cut a row into at most five stretches, each of which lies in one region.
#include "model/gpu_stages.h"

enum { WINDOW_COUNT = 2, REGION_SHIFT = GPU_WINDOW_MASK_FIRST_SHIFT };

static bool is_inside(uint32_t range, unsigned place) {
    return GPU_RANGE_START_OF(range) <= place && place < GPU_RANGE_END_OF(range);
}

// The first place after x at which `range` starts or ends, if that is before `end`.
static unsigned next_edge(uint32_t range, unsigned x, unsigned end) {
    unsigned edge =
        x < GPU_RANGE_START_OF(range) ? GPU_RANGE_START_OF(range) : GPU_RANGE_END_OF(range);
    return x < edge && edge < end ? edge : end;
}

void gpu_windows(const struct gpu_state *state, unsigned source, gpu_pixel *pixels) {
    const struct gpu_windows *windows = &state->windows;
    uint32_t hidden =
        windows->mask >> source & (GPU_WINDOW_MASK_OUTSIDE(1) | GPU_WINDOW_MASK_FIRST(1) |
                                   GPU_WINDOW_MASK_SECOND(1) | GPU_WINDOW_MASK_BOTH(1));
    unsigned width = gpu_width(&state->timing), y = (unsigned)state->timing.row;
    for (unsigned start = 0, end; hidden && start < width; start = end) {
        unsigned region = 0;
        end = width;
        for (unsigned window = 0; window < WINDOW_COUNT; window++) {
            if (is_inside(windows->x[window], start) && is_inside(windows->y[window], y))
                region |= 1U << window;
            end = next_edge(windows->x[window], start, end);
        }
        if (hidden >> region * REGION_SHIFT & 1) {
            for (size_t x = start; x < end; x++)
                pixels[x] = GPU_PIXEL_CLEAR;
        }
    }
}
