// The blitter: its queue, its registers and its steps. model/gpu_queue.c gives it its beats.
#include "model/gpu_memories.h"

enum {
    FRACTION_BITS = 16,
    WORD_BPP = 5,  // Beside the GPU_BPP_ values, which are also logarithms
    // A GPU_POINT's x and y are added and compared at once. The bit above each takes its carry.
    POINT_MASK = GPU_POINT_X_MASK | GPU_POINT_Y_MASK,
    POINT_CARRIES = POINT_MASK << 1 & ~POINT_MASK,
};

static uint32_t register_of(const struct gpu_blitter *blitter, uint32_t offset) {
    return blitter->registers[offset / 4];
}

static uint32_t point_of(const struct gpu_blitter *blitter, uint32_t offset) {
    return register_of(blitter, offset) & POINT_MASK;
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
    blitter->cursor = (struct gpu_blit_cursor){point_of(blitter, GPU_BLIT_POSITION),
                                               register_of(blitter, GPU_BLIT_U),
                                               register_of(blitter, GPU_BLIT_V)};
    blitter->run_left = run_length(blitter);
    blitter->steps_left = blitter->run_left * (GPU_BLIT_START_LAST_RUN_OF(write->write_data) + 1);
}

// What the steps are specialised by.
struct kind {
    unsigned operation, target_bpp, source_bpp;
};

struct surface {
    struct gpu_ram *ram;    // NULL below GPU_MAP_MEMORY
    uint32_t address_mask;  // The RAM's, where no write of a pixel can seem to change it
    uint32_t first_pixel, stride;
    unsigned bpp;
};

// The registers, made ready for the steps.
struct blit {
    unsigned operation;
    struct surface target, source;
    uint32_t wrap, clip_first, clip_last, along, across;  // Each is a GPU_POINT
    uint32_t colour, du, dv;
    bool masked;
};

MODEL_INLINE bool has_source(unsigned operation) {
    return operation == GPU_OPERATION_COPY || operation == GPU_OPERATION_SPAN;
}

MODEL_INLINE struct kind kind_of(const struct gpu_blitter *blitter) {
    uint32_t mode = register_of(blitter, GPU_BLIT_MODE);
    bool words = GPU_BLIT_MODE_WORDS_OF(mode);
    return (struct kind){GPU_BLIT_MODE_OPERATION_OF(mode),
                         words ? WORD_BPP : GPU_BLIT_MODE_TARGET_BPP_OF(mode),
                         words ? WORD_BPP : GPU_BLIT_MODE_SOURCE_BPP_OF(mode)};
}

MODEL_INLINE struct surface surface_of(struct gpu *gpu, uint32_t offset, unsigned bpp) {
    uint32_t surface = register_of(&gpu->state.blitter, offset);
    struct gpu_ram *ram = gpu_ram_at(&gpu->memories, surface & GPU_SURFACE_WORD_MASK);
    return (struct surface){ram, ram ? ram->address_mask : 0,
                            gpu_texel_address(GPU_SURFACE_WORD_OF(surface), bpp),
                            GPU_SURFACE_STRIDE_OF(surface), bpp};
}

MODEL_INLINE struct blit set_up(struct gpu *gpu, struct kind kind) {
    const struct gpu_blitter *blitter = &gpu->state.blitter;
    uint32_t mode = register_of(blitter, GPU_BLIT_MODE);
    uint32_t x_step = GPU_POINT_X(GPU_BLIT_MODE_LEFT_OF(mode) ? -1 : 1);
    uint32_t y_step = GPU_POINT_Y(GPU_BLIT_MODE_UP_OF(mode) ? -1 : 1);
    return (struct blit){
        .operation = kind.operation,
        .target = surface_of(gpu, GPU_BLIT_TARGET, kind.target_bpp),
        .source = surface_of(gpu, GPU_BLIT_SOURCE, kind.source_bpp),
        .wrap = point_of(blitter, GPU_BLIT_WRAP),
        .clip_first = point_of(blitter, GPU_BLIT_CLIP_FIRST),
        .clip_last = point_of(blitter, GPU_BLIT_CLIP_LAST),
        .along = GPU_BLIT_MODE_COLUMNS_OF(mode) ? y_step : x_step,
        .across = GPU_BLIT_MODE_COLUMNS_OF(mode) ? x_step : y_step,
        .colour = register_of(blitter, GPU_BLIT_COLOUR),
        .du = register_of(blitter, GPU_BLIT_DU),
        .dv = register_of(blitter, GPU_BLIT_DV),
        .masked = GPU_BLIT_MODE_MASKED_OF(mode) && has_source(kind.operation),
    };
}

// A pixel is a whole word, or some bits of a byte.
struct pixel {
    uint8_t *bytes;
    unsigned shift;
    uint32_t mask;
};

MODEL_INLINE struct pixel pixel_at(const struct surface *surface, uint32_t x, uint32_t y) {
    uint64_t bit = (uint64_t)(surface->first_pixel + y * surface->stride + x) << surface->bpp;
    return (struct pixel){surface->ram->bytes + (bit / 8 & surface->address_mask), bit % 8,
                          UINT32_MAX >> (32 - (1U << surface->bpp))};
}

MODEL_INLINE struct pixel target_at(const struct blit *blit, uint32_t point) {
    return pixel_at(&blit->target, GPU_POINT_X_OF(point), GPU_POINT_Y_OF(point));
}

MODEL_INLINE uint32_t read_texel(const struct blit *blit, struct gpu_blit_cursor at) {
    if (!has_source(blit->operation) || !blit->source.ram)
        return 0;
    struct pixel pixel = pixel_at(&blit->source, at.u >> FRACTION_BITS & GPU_POINT_X_OF(blit->wrap),
                                  at.v >> FRACTION_BITS & GPU_POINT_Y_OF(blit->wrap));
    return blit->source.bpp == WORD_BPP ? gpu_load32(pixel.bytes)
                                        : *pixel.bytes >> pixel.shift & pixel.mask;
}

// Keeps the carry of x, and that of y, if it is no less in `point` than in `corner`.
MODEL_INLINE uint32_t past(uint32_t point, uint32_t corner) {
    return point + POINT_CARRIES - corner;
}

MODEL_INLINE bool is_clipped(const struct blit *blit, uint32_t point) {
    return ~(past(point, blit->clip_first) & past(blit->clip_last, point)) & POINT_CARRIES;
}

MODEL_INLINE void write_pixel(const struct blit *blit, uint32_t point, uint32_t texel,
                              bool masked) {
    if (!blit->target.ram || is_clipped(blit, point))
        return;
    // A masked texel changes no bits, since a branch on it would be a guess.
    struct pixel pixel = target_at(blit, point);
    uint32_t changed = (pixel.mask & ((uint32_t)(masked & (texel == 0)) - 1)) << pixel.shift;
    uint32_t bits = (texel | blit->colour) << pixel.shift & changed;
    if (blit->target.bpp == WORD_BPP)
        gpu_store32(pixel.bytes, (gpu_load32(pixel.bytes) & ~changed) | bits);
    else
        *pixel.bytes = (uint8_t)((*pixel.bytes & ~changed) | bits);
}

// The bus address of the target's pixel.
MODEL_INLINE uint32_t address_of(const struct gpu *gpu, const struct blit *blit, uint32_t point) {
    uint32_t memory = register_of(&gpu->state.blitter, GPU_BLIT_TARGET) & GPU_SURFACE_WORD_MASK &
                      -GPU_MEMORY_SPAN;
    return memory + (uint32_t)(target_at(blit, point).bytes - blit->target.ram->bytes);
}

MODEL_INLINE struct gpu_blit_cursor next_in_run(const struct blit *blit,
                                                struct gpu_blit_cursor at) {
    uint32_t u = at.u + blit->du;
    bool across = blit->operation == GPU_OPERATION_LINE && (u ^ at.u) >> FRACTION_BITS & 1;
    return (struct gpu_blit_cursor){
        (at.point + blit->along + (across ? blit->across : 0)) & POINT_MASK, u,
        blit->operation == GPU_OPERATION_SPAN ? at.v + blit->dv : at.v};
}

MODEL_INLINE struct gpu_blit_cursor next_run(const struct gpu_blitter *blitter,
                                             const struct blit *blit, struct gpu_blit_cursor at) {
    uint32_t along = GPU_POINT_X_OF(blit->along) ? GPU_POINT_X_MASK : GPU_POINT_Y_MASK;
    uint32_t start = register_of(blitter, GPU_BLIT_POSITION) & along;
    return (struct gpu_blit_cursor){start | ((at.point + blit->across) & POINT_MASK & ~along),
                                    register_of(blitter, GPU_BLIT_U), at.v + blit->dv};
}

// Takes `count` steps of one run, and stays on the last. `texel` is NULL, or what the one step has
// read already. An unmasked byte needs no read of the old one, so that has a loop of its own.
MODEL_INLINE struct gpu_blit_cursor walk(const struct blit *blit, struct gpu_blit_cursor at,
                                         uint32_t count, const uint32_t *texel, bool masked) {
    for (;; at = next_in_run(blit, at)) {
        write_pixel(blit, at.point, texel ? *texel : read_texel(blit, at), masked);
        if (--count == 0)
            return at;
    }
}

// The last step goes by itself, after the journal has seen its pixel.
MODEL_INLINE void take_steps(struct gpu *gpu, uint32_t steps, uint64_t lands, const uint32_t *texel,
                             struct kind kind) {
    struct gpu_blitter *blitter = &gpu->state.blitter;
    const struct blit blit = set_up(gpu, kind);
    struct gpu_blit_cursor at = blitter->cursor;
    blitter->steps_left -= steps;
    while (steps) {
        if (steps == 1 && blit.target.ram)
            gpu_journal_note(gpu, address_of(gpu, &blit, at.point), lands);
        uint32_t count = (uint32_t)gpu_earlier(steps == 1 ? 1 : steps - 1, blitter->run_left);
        steps -= count;
        blitter->run_left -= count;
        at = blit.masked ? walk(&blit, at, count, texel, true)
                         : walk(&blit, at, count, texel, false);
        at = blitter->run_left ? next_in_run(&blit, at) : next_run(blitter, &blit, at);
        if (!blitter->run_left)
            blitter->run_left = run_length(blitter);
    }
    blitter->cursor = at;
    if (blit.target.ram)
        gpu_ram_renew_overhang(blit.target.ram);
}

uint32_t gpu_blitter_read(struct gpu *gpu) {
    const struct blit blit = set_up(gpu, kind_of(&gpu->state.blitter));
    return read_texel(&blit, gpu->state.blitter.cursor);
}

static void tell_pixel(struct gpu *gpu, uint32_t texel, uint64_t lands) {
    const struct blit blit = set_up(gpu, kind_of(&gpu->state.blitter));
    uint32_t point = gpu->state.blitter.cursor.point;
    if (blit.target.ram && !is_clipped(&blit, point) && (texel || !blit.masked))
        gpu_tell(gpu, GPU_DEED_BLIT_PIXEL, lands, address_of(gpu, &blit, point), 0);
}

void gpu_blitter_write(struct gpu *gpu, uint32_t texel, uint64_t lands) {
    if (gpu->output.deed)
        tell_pixel(gpu, texel, lands);
    take_steps(gpu, 1, lands, &texel, kind_of(&gpu->state.blitter));
}

// Each size of pixel has loops of its own, unless the source has another size.
MODEL_INLINE void run_operation(struct gpu *gpu, uint32_t steps, uint64_t lands,
                                unsigned operation) {
    struct kind kind = kind_of(&gpu->state.blitter);
    unsigned bpp = kind.target_bpp;
    if (has_source(operation) && kind.source_bpp != bpp)
        take_steps(gpu, steps, lands, NULL, (struct kind){operation, bpp, kind.source_bpp});
    else if (bpp == GPU_BPP_1)
        take_steps(gpu, steps, lands, NULL, (struct kind){operation, GPU_BPP_1, GPU_BPP_1});
    else if (bpp == GPU_BPP_2)
        take_steps(gpu, steps, lands, NULL, (struct kind){operation, GPU_BPP_2, GPU_BPP_2});
    else if (bpp == GPU_BPP_4)
        take_steps(gpu, steps, lands, NULL, (struct kind){operation, GPU_BPP_4, GPU_BPP_4});
    else if (bpp == GPU_BPP_8)
        take_steps(gpu, steps, lands, NULL, (struct kind){operation, GPU_BPP_8, GPU_BPP_8});
    else
        take_steps(gpu, steps, lands, NULL, (struct kind){operation, WORD_BPP, WORD_BPP});
}

void gpu_blitter_run(struct gpu *gpu, uint32_t steps, uint64_t lands) {
    unsigned operation = kind_of(&gpu->state.blitter).operation;
    if (operation == GPU_OPERATION_FILL)
        run_operation(gpu, steps, lands, GPU_OPERATION_FILL);
    else if (operation == GPU_OPERATION_LINE)
        run_operation(gpu, steps, lands, GPU_OPERATION_LINE);
    else if (operation == GPU_OPERATION_COPY)
        run_operation(gpu, steps, lands, GPU_OPERATION_COPY);
    else
        run_operation(gpu, steps, lands, GPU_OPERATION_SPAN);
}
