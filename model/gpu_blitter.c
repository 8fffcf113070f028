// The blitter: its queue, its registers and its steps. model/gpu_queue.c gives it its beats.
#include "model/gpu_memories.h"

enum { FRACTION_BITS = 16, WORD_BPP = 5, POINT_MASK = GPU_POINT_X_MASK };

static uint32_t register_of(const struct gpu_blitter *blitter, uint32_t offset) {
    return blitter->registers[offset / 4];
}

static uint32_t run_length(const struct gpu_blitter *blitter) {
    return GPU_BLIT_START_LAST_STEP_OF(register_of(blitter, GPU_BLIT_START)) + 1;
}

void gpu_blitter_push(struct gpu_blitter *blitter, const struct gpu_access *access) {
    blitter->queue[(blitter->oldest + blitter->count++) % GPU_BLIT_QUEUE_LENGTH] = *access;
}

void gpu_blitter_take(struct gpu_blitter *blitter) {
    const struct gpu_access *write = &blitter->queue[blitter->oldest];
    blitter->oldest = (blitter->oldest + 1) % GPU_BLIT_QUEUE_LENGTH;
    blitter->count--;
    blitter->accepted--;
    uint32_t offset = write->address - GPU_BLITTER;
    blitter->registers[offset / 4] = write->write_data;
    if (offset != GPU_BLIT_START)
        return;
    uint32_t position = register_of(blitter, GPU_BLIT_POSITION);
    blitter->cursor = (struct gpu_blit_cursor){GPU_POINT_X_OF(position), GPU_POINT_Y_OF(position),
                                               register_of(blitter, GPU_BLIT_U),
                                               register_of(blitter, GPU_BLIT_V)};
    blitter->run_left = run_length(blitter);
    blitter->steps_left = blitter->run_left * (GPU_BLIT_START_LAST_RUN_OF(write->write_data) + 1);
}

struct surface {
    struct gpu_ram *ram;  // NULL below GPU_MAP_MEMORY
    uint32_t word_mask;   // Makes a byte's offset that of its word, within the memory
    uint32_t first_bit, stride, pixel_mask;
    unsigned bpp;  // A GPU_BPP_ value, or WORD_BPP
};

// The registers, made ready for the steps.
struct blit {
    struct surface target, source;
    uint32_t wrap, clip_first, clip_last, colour, du, dv;
    uint32_t along_x, along_y, across_x, across_y;  // Each is 1, 0 or -1
    bool masked;
};

GPU_INLINE struct surface surface_of(struct gpu *gpu, uint32_t surface, unsigned bpp) {
    struct gpu_ram *ram = gpu_ram_at(&gpu->memories, surface & GPU_SURFACE_WORD_MASK);
    return (struct surface){
        .ram = ram,
        .word_mask = ram ? ram->address_mask & ~3U : 0,
        .first_bit = GPU_SURFACE_WORD_OF(surface) * 32,
        .stride = GPU_SURFACE_STRIDE_OF(surface),
        .pixel_mask = UINT32_MAX >> (32 - (1U << bpp)),
        .bpp = bpp,
    };
}

GPU_INLINE struct blit set_up(struct gpu *gpu) {
    const struct gpu_blitter *blitter = &gpu->state.blitter;
    uint32_t mode = register_of(blitter, GPU_BLIT_MODE);
    bool words = GPU_BLIT_MODE_WORDS_OF(mode), columns = GPU_BLIT_MODE_COLUMNS_OF(mode);
    uint32_t dx = GPU_BLIT_MODE_LEFT_OF(mode) ? -1U : 1, dy = GPU_BLIT_MODE_UP_OF(mode) ? -1U : 1;
    return (struct blit){
        .target = surface_of(gpu, register_of(blitter, GPU_BLIT_TARGET),
                             words ? WORD_BPP : GPU_BLIT_MODE_TARGET_BPP_OF(mode)),
        .source = surface_of(gpu, register_of(blitter, GPU_BLIT_SOURCE),
                             words ? WORD_BPP : GPU_BLIT_MODE_SOURCE_BPP_OF(mode)),
        .wrap = register_of(blitter, GPU_BLIT_WRAP),
        .clip_first = register_of(blitter, GPU_BLIT_CLIP_FIRST),
        .clip_last = register_of(blitter, GPU_BLIT_CLIP_LAST),
        .colour = register_of(blitter, GPU_BLIT_COLOUR),
        .du = register_of(blitter, GPU_BLIT_DU),
        .dv = register_of(blitter, GPU_BLIT_DV),
        .along_x = columns ? 0 : dx,
        .along_y = columns ? dy : 0,
        .across_x = columns ? dx : 0,
        .across_y = columns ? 0 : dy,
        .masked = GPU_BLIT_MODE_MASKED_OF(mode),
    };
}

GPU_INLINE bool has_source(unsigned operation) {
    return operation == GPU_OPERATION_COPY || operation == GPU_OPERATION_SPAN;
}

GPU_INLINE uint32_t bit_at(const struct surface *surface, uint32_t x, uint32_t y) {
    return surface->first_bit + ((y * surface->stride + x) << surface->bpp);
}

GPU_INLINE uint8_t *word_at(const struct surface *surface, uint32_t bit) {
    return surface->ram->bytes + (bit / 8 & surface->word_mask);
}

GPU_INLINE uint32_t read_texel(const struct blit *blit, struct gpu_blit_cursor at,
                               unsigned operation) {
    if (!has_source(operation) || !blit->source.ram)
        return 0;
    uint32_t bit = bit_at(&blit->source, at.u >> FRACTION_BITS & GPU_POINT_X_OF(blit->wrap),
                          at.v >> FRACTION_BITS & GPU_POINT_Y_OF(blit->wrap));
    return gpu_load32(word_at(&blit->source, bit)) >> bit % 32 & blit->source.pixel_mask;
}

GPU_INLINE void write_pixel(const struct blit *blit, struct gpu_blit_cursor at, uint32_t texel,
                            unsigned operation) {
    uint32_t x = at.x & POINT_MASK, y = at.y & POINT_MASK;
    if (!blit->target.ram || x < GPU_POINT_X_OF(blit->clip_first) ||
        x > GPU_POINT_X_OF(blit->clip_last) || y < GPU_POINT_Y_OF(blit->clip_first) ||
        y > GPU_POINT_Y_OF(blit->clip_last))
        return;
    uint32_t drawn =
        !(has_source(operation) & blit->masked & (texel == 0));  // A branch would be a guess
    uint32_t bit = bit_at(&blit->target, x, y), mask = (blit->target.pixel_mask & -drawn)
                                                       << bit % 32;
    uint8_t *word = word_at(&blit->target, bit);
    gpu_store32(word, (gpu_load32(word) & ~mask) | ((texel | blit->colour) << bit % 32 & mask));
}

GPU_INLINE struct gpu_blit_cursor next_in_run(const struct blit *blit, struct gpu_blit_cursor at,
                                              unsigned operation) {
    uint32_t u = at.u + blit->du;
    uint32_t across = operation == GPU_OPERATION_LINE ? (u ^ at.u) >> FRACTION_BITS & 1 : 0;
    return (struct gpu_blit_cursor){at.x + blit->along_x + across * blit->across_x,
                                    at.y + blit->along_y + across * blit->across_y, u,
                                    operation == GPU_OPERATION_SPAN ? at.v + blit->dv : at.v};
}

GPU_INLINE struct gpu_blit_cursor next_run(const struct gpu_blitter *blitter,
                                           const struct blit *blit, struct gpu_blit_cursor at) {
    uint32_t start = register_of(blitter, GPU_BLIT_POSITION);
    return (struct gpu_blit_cursor){blit->along_x ? GPU_POINT_X_OF(start) : at.x + blit->across_x,
                                    blit->along_y ? GPU_POINT_Y_OF(start) : at.y + blit->across_y,
                                    register_of(blitter, GPU_BLIT_U), at.v + blit->dv};
}

// Takes `steps` steps. The texel is `*texel`, unless that is NULL.
GPU_INLINE void take_steps(struct gpu *gpu, uint32_t steps, const uint32_t *texel,
                           unsigned operation) {
    struct gpu_blitter *blitter = &gpu->state.blitter;
    const struct blit blit = set_up(gpu);
    struct gpu_blit_cursor at = blitter->cursor;
    uint32_t run_left = blitter->run_left;
    blitter->steps_left -= steps;
    while (steps--) {
        write_pixel(&blit, at, texel ? *texel : read_texel(&blit, at, operation), operation);
        if (--run_left) {
            at = next_in_run(&blit, at, operation);
        } else {
            at = next_run(blitter, &blit, at);
            run_left = run_length(blitter);
        }
    }
    blitter->cursor = at;
    blitter->run_left = run_left;
    if (blit.target.ram)
        gpu_ram_renew_overhang(blit.target.ram);
}

static unsigned operation_of(const struct gpu *gpu) {
    return GPU_BLIT_MODE_OPERATION_OF(register_of(&gpu->state.blitter, GPU_BLIT_MODE));
}

uint32_t gpu_blitter_read(struct gpu *gpu) {
    const struct blit blit = set_up(gpu);
    return read_texel(&blit, gpu->state.blitter.cursor, operation_of(gpu));
}

void gpu_blitter_write(struct gpu *gpu, uint32_t texel) {
    take_steps(gpu, 1, &texel, operation_of(gpu));
}

void gpu_blitter_run(struct gpu *gpu, uint32_t steps) {
    unsigned operation = operation_of(gpu);
    if (operation == GPU_OPERATION_FILL)
        take_steps(gpu, steps, NULL, GPU_OPERATION_FILL);
    else if (operation == GPU_OPERATION_LINE)
        take_steps(gpu, steps, NULL, GPU_OPERATION_LINE);
    else if (operation == GPU_OPERATION_COPY)
        take_steps(gpu, steps, NULL, GPU_OPERATION_COPY);
    else
        take_steps(gpu, steps, NULL, GPU_OPERATION_SPAN);
}
