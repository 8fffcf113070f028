// What a random scene does while a blit runs, and how it looks at the result.
#include "sim/scene_parts.h"

enum { MAX_READS = 200, MAX_POLLS = 160, MAX_RACERS = 24 };

static uint32_t count_steps(uint32_t size) {
    return (GPU_BLIT_START_LAST_STEP_OF(size) + 1) * (GPU_BLIT_START_LAST_RUN_OF(size) + 1);
}

static bool is_busy(Scene *scene) {
    return GPU_BLIT_STATUS_BUSY_OF(scene_read(scene, GPU_BLIT_STATUS));
}

// A full blit queue stalls the bus until the blit ends, which can be hundreds of frames away. So a
// write is given up if it would wait for a long blit. Short ones are waited for.
bool scene_admit_blitter_write(Scene *scene, uint32_t address, uint32_t data) {
    if (scene->blit_steps > SHORT_BLIT_STEPS) {
        uint32_t status = scene_read(scene, GPU_BLIT_STATUS);
        if (!GPU_BLIT_STATUS_BUSY_OF(status) && scene->blit_steps <= LONG_BLIT_STEPS)
            scene->blit_steps = 0;
        else if (GPU_BLIT_STATUS_FREE_OF(status) == 0)
            return false;
    }
    if (address == GPU_BLITTER + GPU_BLIT_START && count_steps(data) > scene->blit_steps)
        scene->blit_steps = count_steps(data);
    return true;
}

static uint32_t surface_word(uint32_t surface, uint32_t x, uint32_t y, unsigned log2_bits) {
    uint32_t start = 4 * GPU_SURFACE_WORD_OF(surface);
    uint32_t pixel =
        GPU_POINT_Y_OF(GPU_POINT_Y(y)) * GPU_SURFACE_STRIDE_OF(surface) + GPU_POINT_X(x);
    return start / GPU_MEMORY_SPAN * GPU_MEMORY_SPAN +
           (start + 4 * (pixel >> (5 - log2_bits))) % GPU_MEMORY_SPAN;
}

// The word that a step writes. A line's is right only if its slope is from 0 to 1.
static uint32_t target_word(const uint32_t *blit, int step, int run) {
    uint32_t mode = blit[GPU_BLIT_MODE / 4];
    uint32_t along = step;
    uint32_t across = run;
    if (GPU_BLIT_MODE_OPERATION_OF(mode) == GPU_OPERATION_LINE)
        across += (blit[GPU_BLIT_U / 4] % TEXEL + along * blit[GPU_BLIT_DU / 4]) / TEXEL;
    uint32_t x = GPU_BLIT_MODE_COLUMNS_OF(mode) ? across : along;
    uint32_t y = GPU_BLIT_MODE_COLUMNS_OF(mode) ? along : across;
    x = GPU_POINT_X_OF(blit[GPU_BLIT_POSITION / 4]) + (GPU_BLIT_MODE_LEFT_OF(mode) ? -x : x);
    y = GPU_POINT_Y_OF(blit[GPU_BLIT_POSITION / 4]) + (GPU_BLIT_MODE_UP_OF(mode) ? -y : y);
    return surface_word(blit[GPU_BLIT_TARGET / 4], x, y,
                        GPU_BLIT_MODE_WORDS_OF(mode) ? 5 : GPU_BLIT_MODE_TARGET_BPP_OF(mode));
}

// The word that a step of the first run reads.
static uint32_t source_word(const uint32_t *blit, uint32_t step) {
    uint32_t mode = blit[GPU_BLIT_MODE / 4];
    uint32_t u = blit[GPU_BLIT_U / 4] + step * blit[GPU_BLIT_DU / 4];
    uint32_t v = blit[GPU_BLIT_V / 4];
    if (GPU_BLIT_MODE_OPERATION_OF(mode) == GPU_OPERATION_SPAN)
        v += step * blit[GPU_BLIT_DV / 4];
    return surface_word(blit[GPU_BLIT_SOURCE / 4],
                        u / TEXEL & GPU_POINT_X_OF(blit[GPU_BLIT_WRAP / 4]),
                        v / TEXEL & GPU_POINT_Y_OF(blit[GPU_BLIT_WRAP / 4]),
                        GPU_BLIT_MODE_WORDS_OF(mode) ? 5 : GPU_BLIT_MODE_SOURCE_BPP_OF(mode));
}

// Reads the words of the target, and of one step and one run more. Of a large one, it reads a
// sample.
void scene_read_blit(Scene *scene, const uint32_t *blit) {
    int steps = (int)GPU_BLIT_START_LAST_STEP_OF(blit[GPU_BLIT_START / 4]) + 2;
    int count = steps * ((int)GPU_BLIT_START_LAST_RUN_OF(blit[GPU_BLIT_START / 4]) + 2);
    uint32_t last_address = 0;
    for (int i = 0; i < count; i += between(scene, 1, 1 + count / MAX_READS)) {
        uint32_t address = target_word(blit, i % steps, i / steps);
        if (address != last_address)
            scene_read(scene, address);
        last_address = address;
    }
}

// One bit of an address: often the last that the target's memory decodes, or the first that it
// does not.
static uint32_t any_near_miss(Scene *scene) {
    uint32_t target = scene->blitter[GPU_BLIT_TARGET / 4] & GPU_SURFACE_WORD_MASK;
    if (target < GPU_MAP_MEMORY || one_in(scene, 3))
        return 4U << below(scene, ADDRESS_BITS - 2);
    return scene_memory_bytes(scene, memory_at(SYS_GPU + target)) >> below(scene, 2);
}

// Follows a blit's start with an access for each beat, to the very words of that beat's step. Half
// of the time all of them miss by the same bit, so that none covers up what another did.
void scene_race_steps(Scene *scene) {
    uint32_t miss = one_in(scene, 2) ? any_near_miss(scene) : 0;
    int steps = (int)GPU_BLIT_START_LAST_STEP_OF(scene->blitter[GPU_BLIT_START / 4]) + 1;
    int step = between(scene, -2, 0);
    for (int i = 0; i < MAX_RACERS; i++, step++) {
        int n = step < 0 ? 0 : step;
        uint32_t address = one_in(scene, 3) ? source_word(scene->blitter, n)
                                            : target_word(scene->blitter, n % steps, n / steps);
        address ^= miss;
        if (one_in(scene, 8)) {
            scene_read(scene, address);
            step++;  // the next access misses a beat
        } else {
            scene_write_bytes(scene, address, any_word(scene));
        }
    }
}

// An access takes two clocks, so the first starts on an odd or an even one.
static void poll(Scene *scene) {
    scene_read(scene, GPU_DISPLAY);  // which ends in a window
    engine_run_until(scene->engine, engine_clock(scene->engine) + below(scene, 2));
    bool clears = one_in(scene, 3);
    for (int i = 0; i < MAX_POLLS && is_busy(scene); i++) {
        if (clears)
            scene_write(scene, GPU_EVENTS, GPU_EVENTS_BLIT_DONE_MASK);
        if (clears || one_in(scene, 8))
            scene_read(scene, GPU_EVENTS);
    }
    scene_read(scene, GPU_EVENTS);
}

// Writes until the blit queue is about full, and watches FREE.
static void fill_queue(Scene *scene) {
    for (int i = between(scene, GPU_BLIT_QUEUE_LENGTH - 2, GPU_BLIT_QUEUE_LENGTH + 8); i > 0; i--) {
        uint32_t offset = 4 * below(scene, GPU_BLITTER_BYTES / 4);
        if (offset != GPU_BLIT_START)
            scene_write(scene, GPU_BLITTER + offset, scene->blitter[offset / 4]);
        if (one_in(scene, 4))
            scene_read(scene, one_in(scene, 8) ? GPU_BLITTER + offset : GPU_BLIT_STATUS);
    }
}

static void await_short_blits(Scene *scene) {
    while (scene->blit_steps <= SHORT_BLIT_STEPS && is_busy(scene) && !engine_failed(scene->engine))
        engine_run_until(scene->engine,
                         engine_clock(scene->engine) + 1 + below(scene, 16 * GPU_BEAT_CLOCKS));
}

// Makes a layer a bitmap of the target, if that is in TILE, with the blit's first line on a coming
// row.
static void show_target(Scene *scene) {
    uint32_t target = scene->blitter[GPU_BLIT_TARGET / 4];
    uint32_t position = scene->blitter[GPU_BLIT_POSITION / 4];
    if (4 * GPU_SURFACE_WORD_OF(target) / GPU_MEMORY_SPAN != GPU_TILE_MEMORY / GPU_MEMORY_SPAN)
        return;
    scene_look(scene);
    uint32_t layer = GPU_LAYERS + below(scene, GPU_LAYER_COUNT) * GPU_LAYER_BYTES;
    scene_write(
        scene, layer + GPU_LAYER_CONTROL,
        GPU_LAYER_CONTROL_ENABLE_MASK | GPU_LAYER_CONTROL_TILES(GPU_TILES_NONE) |
            GPU_LAYER_CONTROL_BPP(GPU_BLIT_MODE_TARGET_BPP_OF(scene->blitter[GPU_BLIT_MODE / 4])));
    scene_write(scene, layer + GPU_LAYER_SIZE, ~0U);
    scene_write(scene, layer + GPU_LAYER_STRIDE, GPU_SURFACE_STRIDE_OF(target));
    scene_write(scene, layer + GPU_LAYER_TEXELS, target);
    scene_write(scene, layer + GPU_LAYER_U, (GPU_POINT_X_OF(position) - GPU_WIDTH / 4) * TEXEL);
    scene_write(scene, layer + GPU_LAYER_V, (GPU_POINT_Y_OF(position) - scene->row - 2) * TEXEL);
}

void scene_blit(Scene *scene) {
    if (one_in(scene, 2))
        scene_write(scene, GPU_IRQ_ENABLE, GPU_EVENTS_BLIT_DONE_MASK);
    scene_write(scene, GPU_EVENTS, GPU_EVENTS_BLIT_DONE_MASK);
    uint32_t max_steps = one_in(scene, 200)  ? UINT32_MAX
                         : one_in(scene, 48) ? LONG_BLIT_STEPS
                                             : SHORT_BLIT_STEPS;
    scene_start_blit(scene, max_steps);
    static const SceneAction MEANWHILE[] = {scene_race_steps, scene_race_steps, poll,       poll,
                                            fill_queue,       scene_flood,      show_target};
    PICK(scene, MEANWHILE)(scene);
    if (one_in(scene, 6))  // and the next may queue behind it
        return;
    await_short_blits(scene);
    scene_read_blit(scene, scene->blitter);
}

// A single write, which may run the last blit again.
void scene_poke_blitter(Scene *scene) {
    uint32_t offset = 4 * below(scene, GPU_BLIT_START / 4 + 1);
    uint32_t flip = offset == GPU_BLIT_START ? 0 : 1U << below(scene, 32);
    scene_write(scene, GPU_BLITTER + offset, scene->blitter[offset / 4] ^ flip);
}
