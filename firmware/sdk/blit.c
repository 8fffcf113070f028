// The blitter's queue, its surfaces and its clip.
#include "firmware/sdk/blit_state.h"
#include "firmware/sdk/layer.h"
#include "firmware/sdk/pack.h"

// Half of the coordinates' range, so that a line that leaves a surface never wraps back onto it.
enum { MAX_SIZE = (GPU_POINT_X_MASK + 1) / 2 };
enum { MAX_STRIDE = GPU_SURFACE_STRIDE_OF(GPU_SURFACE_STRIDE_MASK) };

struct blit_state blit_state;

static uint32_t register_of(const struct blit_surface *surface, uint32_t mode) {
    int stride =
        mode & GPU_BLIT_MODE_WORDS_MASK ? surface->stride >> (5 - surface->bpp) : surface->stride;
    return GPU_SURFACE_WORD(surface->address / 4) | GPU_SURFACE_STRIDE(stride);
}

static int wrap_of(int size, int operation) {
    return operation == GPU_OPERATION_SPAN && (size & (size - 1)) == 0 ? size - 1 : -1;
}

void blit_change_mode(uint32_t mode) {
    blit_reserve();
    blit_state.prepared = ~mode;
    const struct blit_surface *target = &blit_state.target, *source = &blit_state.source;
    int operation = GPU_BLIT_MODE_OPERATION_OF(mode);
    if (operation == GPU_OPERATION_COPY || operation == GPU_OPERATION_SPAN) {
        mode |= GPU_BLIT_MODE_SOURCE_BPP(source->bpp);
        blit_set(GPU_BLIT_SOURCE, register_of(source, mode));
        blit_set(GPU_BLIT_WRAP, blit_point(wrap_of(source->size[BLIT_X], operation),
                                           wrap_of(source->size[BLIT_Y], operation)));
    }
    blit_set(GPU_BLIT_MODE, mode | GPU_BLIT_MODE_TARGET_BPP(target->bpp));
    blit_set(GPU_BLIT_TARGET, register_of(target, mode));

    // Only lines need the hardware's clip. The rest are already cut to it, and need no more than
    // that it starts at 0 when x is in words.
    const struct blit_extent *x = &blit_state.clip[BLIT_X], *y = &blit_state.clip[BLIT_Y];
    blit_set(GPU_BLIT_CLIP_FIRST,
             blit_point(mode & GPU_BLIT_MODE_WORDS_MASK ? 0 : x->start, y->start));
    blit_set(GPU_BLIT_CLIP_LAST, blit_point(x->start + x->length - 1, y->start + y->length - 1));
}

static bool choose(struct blit_surface *chosen, const struct gpu_surface *surface) {
    uintptr_t address = (uintptr_t)surface->pixels;
    uint32_t memory = (address - SYS_GPU) & GPU_SPRITE_MEMORY;
    int bpp = pack_log2(surface->bpp, 1, 8), width = surface->width, height = surface->height;
    int stride = surface->stride ? surface->stride : width;
    bool valid =
        bpp >= 0 && ((width - 1U) | (height - 1U)) < MAX_SIZE && stride >= width &&
        stride <= MAX_STRIDE && memory &&
        pack_fits(surface->pixels, ((((height - 1) * stride + width) << bpp) + 7) / 8, memory);
    chosen->address = valid ? address : 0;
    chosen->size[BLIT_X] = valid ? width : 0;
    chosen->size[BLIT_Y] = valid ? height : 0;
    chosen->stride = stride;
    chosen->bpp = valid ? bpp : 0;
    blit_state.prepared = 0;
    return valid;
}

bool gpu_blit_target(const struct gpu_surface *surface) {
    bool valid = choose(&blit_state.target, surface);
    gpu_blit_clip((struct gpu_rect){0, 0, MAX_SIZE, MAX_SIZE});
    return valid;
}

bool gpu_blit_source(const struct gpu_surface *surface) {
    return choose(&blit_state.source, surface);
}

void gpu_blit_clip(struct gpu_rect rect) {
    blit_state.clip[BLIT_X] = (struct blit_extent){rect.x, rect.width};
    blit_state.clip[BLIT_Y] = (struct blit_extent){rect.y, rect.height};
    for (int axis = BLIT_X; axis <= BLIT_Y; axis++)
        blit_cut(&blit_state.clip[axis], &(struct blit_extent){0, blit_state.target.size[axis]});
    blit_state.prepared = 0;
}

bool gpu_blit_busy(void) {
    __asm__ volatile("" : : : "memory");  // The compiler cannot see what a blit writes.
    return GPU_BLIT_STATUS_BUSY_OF(gpu_read(GPU_BLIT_STATUS));
}

void gpu_blit_wait(void) {
    while (gpu_blit_busy()) {
    }
}

bool gpu_blit_show(int layer) {
    gpu_blit_wait();
    return gpu_layer_texels(layer, (const void *)blit_state.target.address);
}
