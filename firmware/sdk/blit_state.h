// Private to the SDK: what the blitter's drawing functions share.
#ifndef SDK_BLIT_STATE_H
#define SDK_BLIT_STATE_H

#include "firmware/sdk/blit.h"
#include "firmware/sdk/hardware.h"

enum { BLIT_X, BLIT_Y };

struct blit_surface {
    uintptr_t address;  // 0 if none is chosen
    int size[2], stride;
    int bpp;  // a GPU_BPP_ value
};

// From `start`, for `length` pixels, one way.
struct blit_extent {
    int start, length;
};

extern struct blit_state {
    struct blit_surface target, source;
    struct blit_extent clip[2];
    uint32_t prepared;  // ~mode of the last blit_prepare, or 0 if the above have changed since
    uint32_t registers[GPU_BLIT_START / 4];
} blit_state;

// A column or a span is drawn hundreds of times a frame, so its path makes no calls.
#define BLIT_INLINE static inline __attribute__((always_inline))

// Waits until the queue has room for a mode's registers, or for the rest of a blit's. A write to a
// full queue would stall the bus, and with it every interrupt. Reading the status does not. A GPU
// with no blitter says that it has no room but is not busy.
BLIT_INLINE void blit_reserve(void) {
    enum { MOST_WRITES = 7 };
    while (gpu_read(GPU_BLIT_STATUS) - GPU_BLIT_STATUS_BUSY_MASK < MOST_WRITES) {
    }
}

// Writes a register, unless it has that value already.
BLIT_INLINE void blit_set(uint32_t offset, uint32_t value) {
    if (blit_state.registers[offset / 4] != value) {
        blit_state.registers[offset / 4] = value;
        gpu_write(GPU_BLITTER + offset, value);
    }
}

BLIT_INLINE uint32_t blit_point(int x, int y) {
    return GPU_POINT_X(x) | GPU_POINT_Y(y);
}

// Sets the mode, adding the bits a pixel, and the surfaces, wrap and clip to suit it.
void blit_change_mode(uint32_t mode);

// Begins a blit: the caller may then set the colour, u, v and their steps, and must start it.
BLIT_INLINE void blit_prepare(uint32_t mode) {
    if (__builtin_expect(blit_state.prepared != ~mode, 0))
        blit_change_mode(mode);
    blit_reserve();
}

// Starts a blit of that many steps and runs.
BLIT_INLINE void blit_start(int x, int y, int steps, int runs) {
    blit_set(GPU_BLIT_POSITION, blit_point(x, y));
    gpu_write(GPU_BLITTER + GPU_BLIT_START,
              GPU_BLIT_START_LAST_STEP(steps - 1) | GPU_BLIT_START_LAST_RUN(runs - 1));
}

// Cuts an extent to another, leaving its length 0 if they do not meet. Gives the pixels cut from
// its start.
static inline uint32_t blit_cut(struct blit_extent *extent, const struct blit_extent *limit) {
    uint32_t cut = extent->start < limit->start ? (uint32_t)limit->start - extent->start : 0;
    int end = limit->start + limit->length;
    if (extent->length <= 0 || cut >= (uint32_t)extent->length || extent->start >= end) {
        *extent = (struct blit_extent){0};
        return 0;
    }
    extent->start += cut;
    extent->length = clamp(extent->length - cut, 0, end - extent->start);
    return cut;
}

#endif
