// What the parts of a random scene share.
//
// C leaves the order of operands open, so no expression here draws two random numbers: a seed must
// give the same scenes with every compiler.
#ifndef SIM_SCENE_PARTS_H
#define SIM_SCENE_PARTS_H

#include "sim/scene.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PICK(scene, array) ((array)[below(scene, COUNT_OF(array))])
// A word with one of the fields of defs/gpu.def replaced.
#define WITH_FIELD(word, FIELD, value) (((word) & ~(uint32_t)FIELD##_MASK) | FIELD(value))

static inline uint32_t any_word(Scene *scene) {
    return random_word(&scene->random);
}

static inline uint32_t below(Scene *scene, uint32_t limit) {
    return random_below(&scene->random, limit);
}

static inline int32_t between(Scene *scene, int32_t low, int32_t high) {
    return random_between(&scene->random, low, high);
}

static inline bool one_in(Scene *scene, uint32_t odds) {
    return below(scene, odds) == 0;
}

// Within one of a power of two or its negative, where carries and signs go wrong.
static inline uint32_t edge_word(Scene *scene) {
    uint32_t word = 1U << below(scene, 32);
    word += between(scene, -1, 1);
    return one_in(scene, 2) ? word : -word;
}

static inline uint32_t wild_word(Scene *scene) {
    return one_in(scene, 3) ? edge_word(scene) : any_word(scene);
}

static inline int screen_width(const Scene *scene) {
    return GPU_WIDTH >> scene->low_res;
}

static inline int screen_height(const Scene *scene) {
    return GPU_HEIGHT >> scene->low_res;
}

static inline int row_clocks(const Scene *scene) {
    return GPU_LINE_CLOCKS << scene->low_res;
}

static inline int draw_clocks(const Scene *scene) {
    return scene->low_res ? GPU_DRAW_CLOCKS_LOW_RES : GPU_DRAW_CLOCKS;
}

typedef void (*SceneAction)(Scene *scene);

// scene_art.c
void scene_load_art(Scene *scene);
uint32_t scene_art_word(Scene *scene);
uint32_t scene_memory_offset(Scene *scene, Memory memory);

// scene_bus.c
void scene_write(Scene *scene, uint32_t address, uint32_t data);
uint32_t scene_read(Scene *scene, uint32_t address);
void scene_look(Scene *scene);
void scene_write_display(Scene *scene);
void scene_write_visible(Scene *scene);
void scene_write_anywhere(Scene *scene);
void scene_read_anywhere(Scene *scene);
void scene_flood(Scene *scene);

// scene_layers.c
void scene_new_layer(Scene *scene, unsigned layer);
bool scene_restore_layers(Scene *scene, unsigned step);
void scene_change_layer(Scene *scene);
void scene_poke_layer(Scene *scene);

// scene_sprites.c
void scene_new_crowd(Scene *scene);
void scene_overload_sprites(Scene *scene);
void scene_change_sprite(Scene *scene);
void scene_poke_sprite(Scene *scene);
unsigned scene_shown_sprite(Scene *scene);

// scene_races.c
void scene_touch_events(Scene *scene);
void scene_watch_overflow(Scene *scene, int row);
void scene_approach_row(Scene *scene);
void scene_race_in_row(Scene *scene);
bool scene_race_in_frame(Scene *scene);

#endif
