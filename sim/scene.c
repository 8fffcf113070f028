// The course of a random scene: perhaps a reset, a new picture, then one action after another.
#include "sim/scene.h"

#include <string.h>

#include "sim/scene_parts.h"

enum { MIN_LINES = 8, MAX_LINES = 320 };

static unsigned any_dac_bits(Scene *scene) {
    static const unsigned BOARDS[] = {0x888, 0x888, 0x444, 0x332};
    if (!one_in(scene, 3))
        return PICK(scene, BOARDS);
    unsigned dac_bits = 0;
    for (unsigned channel = 0; channel < 3; channel++)
        dac_bits = dac_bits << 4 | between(scene, 1, 8);
    return dac_bits;
}

void scene_open(Scene *scene, EngineKind kind, uint64_t seed) {
    *scene = (Scene){.random = {seed}, .profile = seed % PROFILE_COUNT};
    scene->dac_bits = any_dac_bits(scene);
    scene->engine = engine_open(&(EngineConfig){
        .kind = kind, .profile = scene->profile, .dac_bits = scene->dac_bits, .seed = ~seed});
    scene_load_art(scene);
}

void scene_close(Scene *scene) {
    engine_close(scene->engine);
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
        {scene_change_layer, 40},  {scene_change_sprite, 30},  {scene_new_crowd, 2},
        {scene_write_visible, 20}, {scene_write_anywhere, 30}, {scene_read_anywhere, 16},
        {scene_write_display, 8},  {scene_flood, 6},           {scene_touch_events, 30},
        {scene_race_in_row, 30},   {idle_briefly, 20},         {idle_for_part_of_a_row, 10},
    };
    unsigned total = 0;
    for (unsigned i = 0; i < COUNT_OF(ACTIONS); i++)
        total += ACTIONS[i].weight;
    unsigned choice = 0;
    for (unsigned roll = below(scene, total); roll >= ACTIONS[choice].weight; choice++)
        roll -= ACTIONS[choice].weight;
    ACTIONS[choice].action(scene);
}

// Resets at any clock, often with writes queued, and then shows a few rows with some registers
// unwritten, since only that can tell whether they were cleared.
static void reset(Scene *scene) {
    idle_for_part_of_a_row(scene);
    if (one_in(scene, 2))
        scene_flood(scene);
    engine_reset(scene->engine);
    scene->display = 0;
    memset(scene->layers, 0, sizeof scene->layers);
    if (one_in(scene, 2))
        scene_read_anywhere(scene);
    scene_read(scene, 4 * below(scene, GPU_RASTER / 4 + 1));
    scene_look(scene);
    if (!one_in(scene, 4))
        scene_write_display(scene);
    for (unsigned layer = 0; layer < GPU_LAYER_COUNT; layer++)
        scene_write_some_of_layer(scene, layer);
    engine_run_until(scene->engine, (uint64_t)(GPU_BLANK_LINES + 4) * GPU_LINE_CLOCKS);
}

bool scene_play(Scene *scene) {
    if (one_in(scene, 8))
        reset(scene);
    scene_look(scene);
    scene_write_display(scene);
    for (unsigned layer = 0; layer < GPU_LAYER_COUNT; layer++)
        scene_new_layer(scene, layer);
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
