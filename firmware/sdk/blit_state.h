// Private to the SDK: what the blitter's drawing functions share.
#ifndef SDK_BLIT_STATE_H
#define SDK_BLIT_STATE_H

#include "firmware/sdk/blit.h"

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

// Waits for room in the blitter's queue, and writes a register.
void blit_write(uint32_t offset, uint32_t value);

// The same, unless it has that value already.
static inline __attribute__((always_inline)) void blit_set(uint32_t offset, uint32_t value) {
    if (blit_state.registers[offset / 4] != value) {
        blit_state.registers[offset / 4] = value;
        blit_write(offset, value);
    }
}

// Sets the mode, adding the bits a pixel, and the surfaces, wrap and clip to suit it.
void blit_prepare(uint32_t mode);

// Starts a blit of that many steps and runs.
void blit_start(int x, int y, int steps, int runs);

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
