// Blits of one run: lines, spans and columns.
#include <stdlib.h>

#include "firmware/sdk/blit_state.h"

enum { FURTHEST_END = 16384 };

static bool is_inside(int place, const struct blit_extent *extent) {
    return (uint32_t)place - extent->start < (uint32_t)extent->length;
}

BLIT_INLINE void draw_run(const struct gpu_run *run, bool down) {
    struct blit_extent along = {down ? run->y : run->x, run->length};
    uint32_t cut = blit_cut(&along, &blit_state.clip[down]);
    if (!along.length || !is_inside(down ? run->x : run->y, &blit_state.clip[!down]) ||
        !blit_state.source.address)
        return;
    blit_prepare(GPU_BLIT_MODE_OPERATION(GPU_OPERATION_SPAN) | GPU_BLIT_MODE_COLUMNS(down) |
                 GPU_BLIT_MODE_MASKED(run->masked));
    blit_set(GPU_BLIT_COLOUR, run->colour);
    blit_set(GPU_BLIT_U, run->u + cut * run->du);
    blit_set(GPU_BLIT_V, run->v + cut * run->dv);
    blit_set(GPU_BLIT_DU, run->du);
    blit_set(GPU_BLIT_DV, run->dv);
    blit_start(down ? run->x : along.start, down ? along.start : run->y, along.length, 1);
}

void gpu_blit_span(const struct gpu_run *run) {
    draw_run(run, false);
}

void gpu_blit_column(const struct gpu_run *run) {
    draw_run(run, true);
}

static bool is_near(int place) {
    return place >= -FURTHEST_END && place <= FURTHEST_END;
}

bool gpu_blit_line(int x0, int y0, int x1, int y1, int colour) {
    if (!is_near(x0) || !is_near(y0) || !is_near(x1) || !is_near(y1))
        return false;

    // Always going forwards along the longer side gives the same pixels whichever end is first.
    const int ends[2][2] = {{x0, y0}, {x1, y1}};
    bool steep = abs(y1 - y0) > abs(x1 - x0), swapped = ends[1][steep] < ends[0][steep];
    const int *first = ends[swapped], *last = ends[!swapped];
    int steps = last[steep] - first[steep], rise = last[!steep] - first[!steep];
    struct blit_extent along = {first[steep], steps + 1};
    uint32_t cut = blit_cut(&along, &blit_state.clip[steep]);

    // The rounded slope is out by at most a quarter of a pixel at the far end, so that is exact.
    uint32_t slope = steps ? ((uint32_t)abs(rise) * FIXED_ONE + steps / 2) / steps : 0;
    uint32_t u = FIXED_ONE / 2 + cut * slope;
    int sign = rise < 0 ? -1 : 1, side = first[!steep] + sign * (int)(u >> 16);
    struct blit_extent across = {rise < 0 ? side - along.length + 1 : side, along.length};
    blit_cut(&across, &blit_state.clip[!steep]);
    if (!across.length)
        return true;

    blit_prepare(GPU_BLIT_MODE_OPERATION(GPU_OPERATION_LINE) | GPU_BLIT_MODE_COLUMNS(steep) |
                 GPU_BLIT_MODE_LEFT(rise < 0 && steep) | GPU_BLIT_MODE_UP(rise < 0 && !steep));
    blit_set(GPU_BLIT_COLOUR, colour);
    blit_set(GPU_BLIT_U, u % FIXED_ONE);
    blit_set(GPU_BLIT_DU, slope);
    blit_start(steep ? side : along.start, steep ? along.start : side, along.length, 1);
    return true;
}
