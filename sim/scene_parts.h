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

// Whether the scene uses a feature, named as in GPU_FEATURES.
#define USES(scene, FEATURE) (((scene)->features & GPU_FEATURES_##FEATURE##_MASK) != 0)

enum {
    TEXEL = 1 << 16,  // in 16.16
    WHOLE_WORD = 0xf,
    ADDRESS_BITS = 20,
    PERSPECTIVE_LAYER = 0,
    WARP_TABLE_LAYER = 2,
    WARPED_LAYER = 3,
    // A blit with more steps is long: the bus must not wait for it. One with more still is endless.
    SHORT_BLIT_STEPS = 512,
    LONG_BLIT_STEPS = 8192,
};

// The words of a sprite.
enum {
    POSITION = GPU_SPRITE_POSITION / 4,
    SIZE = GPU_SPRITE_SIZE / 4,
    IMAGE = GPU_SPRITE_IMAGE / 4,
    STYLE = GPU_SPRITE_STYLE / 4,
    SPRITE_WORDS = GPU_SPRITE_BYTES / 4,
};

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

// Of either sign, with any number of bits up to `bits` as likely as any other.
static inline int32_t any_magnitude(Scene *scene, unsigned bits) {
    int32_t limit = (int32_t)((2U << below(scene, bits)) - 1);
    return between(scene, -limit, limit);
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
void scene_load_memories(Scene *scene);
uint32_t scene_art_word(Scene *scene);
uint32_t scene_memory_offset(Scene *scene, Memory memory);

// scene_bus.c
void scene_write(Scene *scene, uint32_t address, uint32_t data);
void scene_write_bytes(Scene *scene, uint32_t address, uint32_t data);
void scene_flip_bit(Scene *scene, uint32_t address);
uint32_t scene_read(Scene *scene, uint32_t address);
void scene_look(Scene *scene);
void scene_write_display(Scene *scene);
uint32_t scene_shown_art(Scene *scene);
void scene_write_colour(Scene *scene);
void scene_write_visible(Scene *scene);
void scene_write_anywhere(Scene *scene);
void scene_read_anywhere(Scene *scene);
void scene_flood(Scene *scene);

// scene_layers.c
void scene_new_layer(Scene *scene, unsigned layer);
bool scene_restore_layers(Scene *scene, unsigned step);
void scene_aim_layer(Scene *scene, unsigned layer, uint32_t added_u, uint32_t added_v);
void scene_change_layer(Scene *scene);
void scene_poke_layer(Scene *scene);

// scene_sprites.c
void scene_new_crowd(Scene *scene);
void scene_overload_sprites(Scene *scene);
void scene_write_sprite(Scene *scene, unsigned n, const uint32_t *sprite);
void scene_change_sprite(Scene *scene);
void scene_poke_sprite(Scene *scene);
unsigned scene_shown_sprite(Scene *scene);

// scene_races.c
void scene_touch_events(Scene *scene);
void scene_enter_busy_window(Scene *scene);
void scene_race_span_end(Scene *scene);
void scene_watch_overflow(Scene *scene, int row);
void scene_approach_row(Scene *scene);
void scene_race_in_row(Scene *scene);
bool scene_race_in_frame(Scene *scene);

// scene_features.c
void scene_choose_features(Scene *scene);
void scene_set_up_features(Scene *scene);
void scene_change_feature(Scene *scene);
void scene_poke_feature(Scene *scene);
bool scene_act_on_focus(Scene *scene);

// scene_copper.c
uint32_t scene_busy_instruction(Scene *scene);
void scene_new_list(Scene *scene);
void scene_park_copper(Scene *scene);
void scene_point_copper(Scene *scene);
void scene_prepare_copper(Scene *scene);
void scene_change_copper(Scene *scene);

// scene_perspective.c
void scene_new_perspective(Scene *scene);
void scene_poke_perspective(Scene *scene);
bool scene_restore_perspective(Scene *scene, unsigned step);
void scene_new_warp(Scene *scene);
void scene_poke_warp(Scene *scene);

// scene_mixer.c
void scene_new_blend(Scene *scene);
void scene_poke_blend(Scene *scene);
void scene_new_windows(Scene *scene);
void scene_poke_windows(Scene *scene);
bool scene_restore_windows(Scene *scene, unsigned step);

// scene_sprite_kinds.c
void scene_new_matrices(Scene *scene);
void scene_poke_matrix(Scene *scene);
void scene_give_kind(Scene *scene, uint32_t *sprite);

// scene_collisions.c
uint32_t scene_with_class(Scene *scene, uint32_t style);
void scene_new_probes(Scene *scene);
void scene_change_collisions(Scene *scene);
void scene_poke_collide(Scene *scene);
void scene_read_hits(Scene *scene);

// scene_blits.c
void scene_start_blit(Scene *scene, uint32_t max_steps);

// scene_blit_races.c
bool scene_admit_blitter_write(Scene *scene, uint32_t address, uint32_t data);
void scene_race_steps(Scene *scene);
void scene_blit(Scene *scene);
void scene_poke_blitter(Scene *scene);
void scene_read_blit(Scene *scene, const uint32_t *blit);

#endif
