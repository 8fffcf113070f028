#include "firmware/sdk/mixer.h"

#include "firmware/sdk/commit.h"
#include "firmware/sdk/fixed.h"
#include "firmware/sdk/interrupt.h"
#include "firmware/sdk/pack.h"
#include "firmware/sdk/palette.h"

void gpu_blend_set(int depth, int mode) {
    if ((unsigned)depth <= FURTHEST && (unsigned)mode <= GPU_BLEND_SUBTRACT)
        commit_register(GPU_BLEND, 3U << 2 * depth, mode << 2 * depth);
}

void gpu_fade_set(uint32_t colour, int amount) {
    commit_register(GPU_FADE, ~0U, gpu_with_alpha(colour, amount));
}

uint32_t gpu_range(int start, int end) {
    return GPU_RANGE_START(clamp(start, 0, GPU_WIDTH)) | GPU_RANGE_END(clamp(end, 0, GPU_WIDTH));
}

static uint32_t range_of(int start, int length) {
    if (length <= 0 || start >= GPU_WIDTH)
        return 0;
    return gpu_range(start, start < 0 ? start + length : start + clamp(length, 0, GPU_WIDTH));
}

void gpu_window_set(int window, struct gpu_rect rect) {
    if ((unsigned)window > 1)
        return;
    uint32_t columns = range_of(rect.x, rect.width), rows = range_of(rect.y, rect.height);
    bool enabled = critical_begin();
    commit_register(window ? GPU_WINDOW_1_X : GPU_WINDOW_0_X, ~0U, columns);
    commit_register(window ? GPU_WINDOW_1_Y : GPU_WINDOW_0_Y, ~0U, rows);
    critical_end(enabled);
}

void gpu_windows_hide(struct gpu_regions regions) {
    commit_register(
        GPU_WINDOW_MASK, ~0U,
        GPU_WINDOW_MASK_OUTSIDE(regions.outside) | GPU_WINDOW_MASK_FIRST(regions.first) |
            GPU_WINDOW_MASK_SECOND(regions.second) | GPU_WINDOW_MASK_BOTH(regions.both));
}
