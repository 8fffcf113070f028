// A random scene's blits. Most are small, and have a clip edge or a wrap within a pixel of them.
#include "sim/scene_parts.h"

enum { COORDINATE_LIMIT = GPU_POINT_X_MASK + 1, MAX_SIDE = 24 };

typedef struct {
    int first, last;
} Extent;

// A place in one of the memories, often one that is on screen. Now and then it is in none.
static uint32_t any_surface(Scene *scene, int width) {
    Memory memory = MEMORY_MAP + below(scene, 3);
    uint32_t address = memory_address(memory) - SYS_GPU + scene_memory_offset(scene, memory);
    if (one_in(scene, 4))
        address = scene_shown_art(scene);
    if (one_in(scene, 16))
        address = one_in(scene, 2) ? address % GPU_MEMORY_SPAN : GPU_PALETTE;
    uint32_t stride = one_in(scene, 4) ? wild_word(scene) : below(scene, width + 8);
    return GPU_SURFACE_WORD(address / 4) | GPU_SURFACE_STRIDE(stride) | below(scene, 4);
}

static uint32_t any_point(Scene *scene, uint32_t x, uint32_t y) {
    return WITH_FIELD(WITH_FIELD(any_word(scene), GPU_POINT_X, x), GPU_POINT_Y, y);
}

// Often near 0, so that the blit crosses from 4,095.
static int any_coordinate(Scene *scene) {
    return one_in(scene, 3) ? (int)wild_word(scene) & (COORDINATE_LIMIT - 1)
                            : between(scene, -3, MAX_SIDE);
}

static Extent any_clip(Scene *scene, int start, int length, bool backwards) {
    int first = backwards ? start - length + 1 : start;
    Extent clip = {0, COORDINATE_LIMIT - 1};
    if (one_in(scene, 4))
        clip.first = first + between(scene, -1, length / 2 + 1);
    if (one_in(scene, 4))
        clip.last = first + between(scene, length / 2 - 1, length);
    if (one_in(scene, 32))
        clip.last = (int)wild_word(scene);
    return clip;
}

static uint32_t any_wrap(Scene *scene) {
    return one_in(scene, 2)   ? ~0U
           : one_in(scene, 4) ? any_word(scene)
                              : (1U << below(scene, 12)) - 1;
}

static uint32_t any_start(Scene *scene) {
    uint32_t start = (uint32_t)any_coordinate(scene) * TEXEL;
    return start + (one_in(scene, 2) ? below(scene, TEXEL) : (uint32_t)between(scene, -1, 0));
}

static uint32_t any_step(Scene *scene) {
    const int32_t steps[] = {TEXEL, TEXEL, -TEXEL, 0, between(scene, 0, TEXEL)};
    if (one_in(scene, 3))
        return one_in(scene, 2) ? wild_word(scene)
                                : (uint32_t)between(scene, -3 * TEXEL, 3 * TEXEL);
    return PICK(scene, steps);
}

// A small rectangle, or a strip that is as long as `max_steps` allows.
static uint32_t any_size(Scene *scene, uint32_t max_steps) {
    uint32_t last_step = below(scene, MAX_SIDE);
    uint32_t last_run = one_in(scene, 3) ? 0 : below(scene, 6);
    if (max_steps > LONG_BLIT_STEPS)
        return wild_word(scene);
    if (max_steps > SHORT_BLIT_STEPS || one_in(scene, 8)) {
        bool is_tall = one_in(scene, 2);
        uint32_t length = below(scene, max_steps / 2);
        uint32_t breadth = below(scene, 2);
        last_step = is_tall ? breadth : length;
        last_run = is_tall ? length : breadth;
    }
    return any_point(scene, last_step, last_run);
}

static void make_source(Scene *scene, uint32_t *blit, int width) {
    blit[GPU_BLIT_SOURCE / 4] = any_surface(scene, width);
    uint32_t wrap_x = any_wrap(scene);
    uint32_t wrap_y = any_wrap(scene);
    blit[GPU_BLIT_WRAP / 4] = any_point(scene, wrap_x, wrap_y);
    blit[GPU_BLIT_U / 4] = any_start(scene);
    blit[GPU_BLIT_V / 4] = any_start(scene);
    blit[GPU_BLIT_DU / 4] = any_step(scene);
    blit[GPU_BLIT_DV / 4] = any_step(scene);
}

// Makes the source the target, or a repeat of it, so that a step reads what one before it wrote.
static void overlap(Scene *scene, uint32_t *blit) {
    uint32_t *mode = &blit[GPU_BLIT_MODE / 4];
    uint32_t position = blit[GPU_BLIT_POSITION / 4];
    *mode = WITH_FIELD(*mode, GPU_BLIT_MODE_SOURCE_BPP, GPU_BLIT_MODE_TARGET_BPP_OF(*mode));
    blit[GPU_BLIT_SOURCE / 4] = blit[GPU_BLIT_TARGET / 4] ^ below(scene, 2) * GPU_MEMORY_SPAN / 2;
    blit[GPU_BLIT_WRAP / 4] = ~0U;
    blit[GPU_BLIT_U / 4] = (GPU_POINT_X_OF(position) + between(scene, -2, 2)) * TEXEL;
    blit[GPU_BLIT_V / 4] = (GPU_POINT_Y_OF(position) - one_in(scene, 4)) * TEXEL;
    blit[GPU_BLIT_DU / 4] = GPU_BLIT_MODE_LEFT_OF(*mode) ? -TEXEL : TEXEL;
    blit[GPU_BLIT_DV / 4] = GPU_BLIT_MODE_UP_OF(*mode) ? -TEXEL : TEXEL;
}

static void make_blit(Scene *scene, uint32_t *blit, uint32_t max_steps) {
    uint32_t mode = any_word(scene);
    mode = WITH_FIELD(mode, GPU_BLIT_MODE_WORDS, one_in(scene, 5));
    uint32_t size = any_size(scene, max_steps);
    int steps = (int)GPU_BLIT_START_LAST_STEP_OF(size) + 1;
    int runs = (int)GPU_BLIT_START_LAST_RUN_OF(size) + 1;
    int width = GPU_BLIT_MODE_COLUMNS_OF(mode) ? runs : steps;
    int height = steps + runs - width;
    int x = any_coordinate(scene);
    int y = any_coordinate(scene);
    Extent across = any_clip(scene, x, width, GPU_BLIT_MODE_LEFT_OF(mode));
    Extent down = any_clip(scene, y, height, GPU_BLIT_MODE_UP_OF(mode));

    blit[GPU_BLIT_MODE / 4] = mode;
    blit[GPU_BLIT_START / 4] = size;
    blit[GPU_BLIT_TARGET / 4] = any_surface(scene, width);
    blit[GPU_BLIT_POSITION / 4] = any_point(scene, x, y);
    blit[GPU_BLIT_CLIP_FIRST / 4] = any_point(scene, across.first, down.first);
    blit[GPU_BLIT_CLIP_LAST / 4] = any_point(scene, across.last, down.last);
    // A COLOUR full of ones would hide the texel.
    bool has_source = GPU_BLIT_MODE_OPERATION_OF(mode) >= GPU_OPERATION_COPY;
    blit[GPU_BLIT_COLOUR / 4] = has_source && one_in(scene, 2) ? 0 : any_word(scene);
    make_source(scene, blit, width);
    if (one_in(scene, 4))
        overlap(scene, blit);
}

// A few registers are left as they were, which shows that a blit did not change them and that a
// reset cleared them.
// `max_steps` is SHORT_BLIT_STEPS, LONG_BLIT_STEPS or, for a blit of any size at all, more.
void scene_start_blit(Scene *scene, uint32_t max_steps) {
    uint32_t blit[COUNT_OF(scene->blitter)];
    make_blit(scene, blit, max_steps);
    unsigned first = below(scene, GPU_BLIT_START / 4);
    bool follows_reset = !scene->blitter[GPU_BLIT_START / 4];
    for (unsigned n = follows_reset; n < GPU_BLIT_START / 4; n++) {
        unsigned i = (first + n) % (GPU_BLIT_START / 4);
        if (!one_in(scene, 16))
            scene_write(scene, GPU_BLITTER + 4 * i, blit[i]);
    }
    scene_write(scene, GPU_BLITTER + GPU_BLIT_START, blit[GPU_BLIT_START / 4]);
}
