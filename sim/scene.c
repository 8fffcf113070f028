// The course of a random scene: perhaps a reset, a new picture, then one action after another.
#include "sim/scene.h"

#include <string.h>

#include "sim/scene_parts.h"

enum { MIN_LINES = 8, MAX_LINES = 320, QUICK_RESETS = 12 };

// Even turns are boards' DACs. The odd ones give each channel each width from 1 to 8.
static unsigned dac_bits_for(unsigned turn) {
    static const unsigned BOARDS[] = {0x888, 0x444, 0x888, 0x332};
    static const unsigned ODD_ONES[] = {0x147, 0x258, 0x361, 0x472, 0x583, 0x614, 0x725, 0x836};
    return turn % 2 ? ODD_ONES[turn / 2 % COUNT_OF(ODD_ONES)] : BOARDS[turn / 2 % COUNT_OF(BOARDS)];
}

// 200 scenes give the small profile at least six turns, so they meet each of these.
static Variant variant_for(uint64_t seed) {
    static const Variant TURNS[] = {VARIANT_MINIMAL,   VARIANT_THREE_LAYERS, VARIANT_FULL,
                                    VARIANT_ONE_LAYER, VARIANT_WARP_ONLY,    VARIANT_WIDEST};
    _Static_assert(COUNT_OF(TURNS) == VARIANT_COUNT, "each variant needs a turn");
    if (seed % PROFILE_COUNT != PROFILE_SMALL)
        return VARIANT_FULL;
    return TURNS[seed / PROFILE_COUNT % VARIANT_COUNT];
}

const char *scene_gpu_name(uint64_t seed) {
    Variant variant = variant_for(seed);
    return variant == VARIANT_FULL ? profile_name(seed % PROFILE_COUNT) : variant_name(variant);
}

void scene_open(Scene *scene, EngineKind kind, uint64_t seed) {
    *scene = (Scene){.random = {seed},
                     .focus = FOCUS_ALL,
                     .profile = seed % PROFILE_COUNT,
                     .variant = variant_for(seed),
                     .dac_bits = dac_bits_for((unsigned)seed)};
    scene->engine =
        engine_open(&(EngineConfig){.kind = kind,
                                    .profile = scene->profile,
                                    .variant = scene->variant,
                                    .dac_bits = scene->dac_bits,
                                    .seed = ~seed,
                                    .trace = kind == ENGINE_BOTH ? &scene->trace : NULL});
    scene->spares_layers = one_in(scene, 4);
    scene_load_art(scene);
    scene_prepare_copper(scene);
}

uint32_t scene_memory_bytes(const Scene *scene, Memory memory) {
    return parameters_memory_bytes(engine_config(scene->engine)->parameters, memory);
}

void scene_close(Scene *scene) {
    engine_close(scene->engine);
    trace_free(&scene->trace);
}

static void idle(Scene *scene, uint32_t max_clocks) {
    engine_run_until(scene->engine, engine_clock(scene->engine) + below(scene, max_clocks));
}

static void idle_briefly(Scene *scene) {
    idle(scene, 2 * GPU_BEAT_CLOCKS);
}

static void idle_for_part_of_a_row(Scene *scene) {
    idle(scene, row_clocks(scene));
}

static void act(Scene *scene) {
    static const struct {
        SceneAction action;
        unsigned weight;
    } ACTIONS[] = {
        {scene_change_layer, 40},   {scene_change_sprite, 30},  {scene_new_crowd, 2},
        {scene_write_visible, 20},  {scene_write_anywhere, 30}, {scene_read_anywhere, 16},
        {scene_write_display, 8},   {scene_flood, 6},           {scene_touch_events, 30},
        {scene_race_in_row, 30},    {idle_briefly, 20},         {idle_for_part_of_a_row, 10},
        {scene_change_feature, 40},
    };
    if (scene_act_on_focus(scene))
        return;
    unsigned total = 0;
    for (unsigned i = 0; i < COUNT_OF(ACTIONS); i++)
        total += ACTIONS[i].weight;
    unsigned choice = 0;
    for (unsigned roll = below(scene, total); roll >= ACTIONS[choice].weight; choice++)
        roll -= ACTIONS[choice].weight;
    ACTIONS[choice].action(scene);
}

// Resets, and at once looks for anything that has outlived it.
static void reset(Scene *scene) {
    engine_reset(scene->engine);
    if (scene->blit_steps > LONG_BLIT_STEPS)
        scene_load_memories(scene);
    scene->blit_steps = 0;
    scene->has_probes = false;
    memset(scene->registers, 0, sizeof scene->registers);
    memset(scene->blitter, 0, sizeof scene->blitter);
    memset(scene->layers, 0, sizeof scene->layers);
    if (one_in(scene, 4))  // unless the next reset is to come while the GPU still clears itself
        return;
    scene_write(scene, GPU_PALETTE, any_word(scene));
    scene_read(scene, GPU_PALETTE);
    for (uint32_t address = GPU_STATUS; address <= GPU_FEATURES; address += 4)
        scene_read(scene, address);
}

// Leaves as much as possible in flight: writes queued, a cutoff passed, a sprite dropped.
static void load_the_pipelines(Scene *scene) {
    if (one_in(scene, 2))
        scene_overload_sprites(scene);
    if (one_in(scene, 2))
        scene_flood(scene);
    scene_look(scene);
    scene_approach_row(scene);
    if (one_in(scene, 3)) {
        idle(scene, one_in(scene, 2) ? GPU_CUTOFF_CLOCKS : row_clocks(scene));
        scene_write_visible(scene);
    }
}

// Just after a reset every clock is in a window, so a beat can be cut short for very few clocks.
static void reset_during_blit(Scene *scene) {
    scene_start_blit(scene, SHORT_BLIT_STEPS);
    uint32_t blit[COUNT_OF(scene->blitter)];
    memcpy(blit, scene->blitter, sizeof blit);
    if (one_in(scene, 2))
        scene_race_steps(scene);
    idle(scene, GPU_BEAT_CLOCKS * (one_in(scene, 2) ? GPU_QUEUE_LENGTH : SHORT_BLIT_STEPS / 2));
    for (unsigned writes = below(scene, 3); writes > 0; writes--)
        scene_write_visible(scene);
    reset(scene);
    scene_read_blit(scene, blit);
}

// One of the first rows is the cheapest place to meet a cutoff or a span at an exact clock.
static void reset_at_first_rows(Scene *scene) {
    scene_look(scene);
    scene_write_display(scene);
    scene_overload_sprites(scene);
    engine_run_until(scene->engine, GPU_MODE_CLOCK + below(scene, 4 * GPU_LINE_CLOCKS));
    scene_look(scene);
    scene_approach_row(scene);
    reset(scene);
}

// Afterwards, the palette and the last blit's target show which writes were cut off.
static void reset_at_a_bad_time(Scene *scene) {
    if (one_in(scene, 2))
        load_the_pipelines(scene);
    else
        scene_enter_busy_window(scene);
    uint32_t blit[COUNT_OF(scene->blitter)];
    memcpy(blit, scene->blitter, sizeof blit);
    reset(scene);
    while (one_in(scene, 3)) {  // and again, early in the first line or around vertical sync
        static const uint32_t WAITS[] = {GPU_RESET_CLOCKS, GPU_LINE_CLOCKS, 13 * GPU_LINE_CLOCKS};
        uint32_t wait = PICK(scene, WAITS);
        engine_run_until(scene->engine, wait - below(scene, wait / 4));
        reset(scene);
    }
    scene_read_blit(scene, blit);
    for (uint32_t entry = 0; entry < GPU_COLOUR_COUNT; entry++)
        scene_read(scene, GPU_PALETTE + 4 * entry);
    if (one_in(scene, 2))
        reset_at_first_rows(scene);
    if (one_in(scene, 2))
        for (unsigned i = 0; i < QUICK_RESETS; i++)
            reset_during_blit(scene);
}

// Brings the registers back one row at a time, since only a picture that depends on an unwritten
// register can tell whether reset cleared it.
static void recover(Scene *scene) {
    if (!one_in(scene, 4))
        scene_write_display(scene);
    scene_look(scene);
    scene_prepare_copper(scene);
    engine_run_until(scene->engine, (uint64_t)GPU_BLANK_LINES * GPU_LINE_CLOCKS);
    scene_read(scene, GPU_EVENTS);
    scene_look(scene);
    scene_write_display(scene);
    static bool (*const RESTORERS[])(Scene *, unsigned) = {
        scene_restore_layers, scene_restore_windows, scene_restore_perspective};
    for (unsigned i = 0; i < COUNT_OF(RESTORERS); i++)
        for (unsigned step = 0; RESTORERS[i](scene, step); step++)
            engine_run_until(scene->engine, engine_clock(scene->engine) + row_clocks(scene));
}

// Only reset ends an endless blit. It also loses the frame's collisions, so it often waits for
// them.
static bool is_time_to_reset(Scene *scene) {
    return scene->blit_steps > LONG_BLIT_STEPS || scene->focus == FOCUS_RESET ||
           one_in(scene, scene->has_probes ? 8 : 3);
}

bool scene_play(Scene *scene) {
    if (is_time_to_reset(scene)) {
        reset_at_a_bad_time(scene);
        recover(scene);
    }
    scene_look(scene);
    scene_choose_features(scene);
    scene_write_display(scene);
    for (unsigned layer = 0; layer < GPU_LAYER_COUNT; layer++)
        scene_new_layer(scene, layer);
    scene_set_up_features(scene);
    scene_look(scene);
    scene_new_crowd(scene);

    uint64_t end = engine_clock(scene->engine) +
                   (uint64_t)between(scene, MIN_LINES, MAX_LINES) * GPU_LINE_CLOCKS;
    while (!engine_failed(scene->engine) && engine_clock(scene->engine) < end) {
        scene_look(scene);
        if (scene_race_in_frame(scene))
            continue;
        act(scene);
        if (one_in(scene, 2))  // with no look between them, any two accesses can be neighbours
            act(scene);
    }
    return !engine_failed(scene->engine);
}
