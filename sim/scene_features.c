// Which of the GPU's optional features a random scene uses, and how it gets at each.
#include "sim/scene_parts.h"

const char *const FOCUS_NAMES[] = {"copper",  "perspective", "warp",    "sprite-kinds", "blending",
                                   "windows", "collisions",  "blitter", "layers",       "sprites",
                                   "bus",     "events",      "reset",   "all",          NULL};

static void end_perspective(Scene *scene) {
    scene_write(scene, GPU_PERSPECTIVE, any_word(scene) & ~GPU_PERSPECTIVE_ENABLE_MASK);
}

static void end_warp(Scene *scene) {
    scene_write(scene, GPU_WARP, any_word(scene) & ~GPU_WARP_ENABLE_MASK);
}

static void end_blending(Scene *scene) {
    scene_write(scene, GPU_BLEND, any_word(scene) & ~GPU_BLEND_MODES_MASK);
    scene_write(scene, GPU_FADE, any_word(scene) & ~GPU_COLOUR_ALPHA_MASK);
}

static void end_windows(Scene *scene) {
    scene_write(scene, GPU_WINDOW_MASK, 0);
}

static void do_nothing(Scene *scene) {
    (void)scene;
}

typedef struct {
    uint32_t mask;
    SceneAction begin, end;  // for a scene that uses it, and for one that does not
    SceneAction change;
    SceneAction poke;  // a single write
} Feature;

static const Feature FEATURES[] = {
    {GPU_FEATURES_COPPER_MASK, scene_new_list, scene_park_copper, scene_change_copper,
     scene_point_copper},
    {GPU_FEATURES_PERSPECTIVE_MASK, scene_new_perspective, end_perspective, scene_new_perspective,
     scene_poke_perspective},
    {GPU_FEATURES_WARP_MASK, scene_new_warp, end_warp, scene_new_warp, scene_poke_warp},
    {GPU_FEATURES_SPRITE_KINDS_MASK, scene_new_matrices, do_nothing, scene_change_sprite,
     scene_poke_matrix},
    {GPU_FEATURES_BLENDING_MASK, scene_new_blend, end_blending, scene_new_blend, scene_poke_blend},
    {GPU_FEATURES_WINDOWS_MASK, scene_new_windows, end_windows, scene_new_windows,
     scene_poke_windows},
    {GPU_FEATURES_COLLISIONS_MASK, scene_new_probes, do_nothing, scene_change_collisions,
     scene_poke_collide},
    {GPU_FEATURES_BLITTER_MASK, scene_blit, do_nothing, scene_blit, scene_poke_blitter},
};

// A quarter of the scenes use none but the one in focus, and an eighth use all.
void scene_choose_features(Scene *scene) {
    unsigned roll = below(scene, 8);
    scene->features = 0;
    for (unsigned i = 0; i < COUNT_OF(FEATURES); i++)
        if (i == scene->focus || roll == 0 || (roll > 2 && one_in(scene, 3)))
            scene->features |= FEATURES[i].mask;
}

void scene_set_up_features(Scene *scene) {
    for (unsigned i = 0; i < COUNT_OF(FEATURES); i++)
        (scene->features & FEATURES[i].mask ? FEATURES[i].begin : FEATURES[i].end)(scene);
}

// The scene must use at least one.
static const Feature *any_used_feature(Scene *scene) {
    for (;;) {
        const Feature *feature = &PICK(scene, FEATURES);
        if (scene->features & feature->mask)
            return feature;
    }
}

void scene_change_feature(Scene *scene) {
    if (scene->features)
        any_used_feature(scene)->change(scene);
}

void scene_poke_feature(Scene *scene) {
    any_used_feature(scene)->poke(scene);
}

// Takes every other action for what is in focus. False if it leaves this one.
bool scene_act_on_focus(Scene *scene) {
    static const SceneAction FIXED_PARTS[][3] = {
        [FOCUS_LAYERS] = {scene_change_layer, scene_change_layer, scene_poke_layer},
        [FOCUS_SPRITES] = {scene_new_crowd, scene_change_sprite, scene_poke_sprite},
        [FOCUS_BUS] = {scene_flood, scene_write_anywhere, scene_read_anywhere},
        [FOCUS_EVENTS] = {scene_touch_events, scene_race_in_row, scene_race_in_row},
    };
    if (scene->focus >= COUNT_OF(FIXED_PARTS) || one_in(scene, 2))
        return false;
    if (scene->focus >= COUNT_OF(FEATURES))
        PICK(scene, FIXED_PARTS[scene->focus])(scene);
    else if (one_in(scene, 2))
        FEATURES[scene->focus].change(scene);
    else
        FEATURES[scene->focus].poke(scene);
    return true;
}
