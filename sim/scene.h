// Random scenes for `kakel fuzz`. A scene is a band of rows in a running frame: new layers,
// sprites and features, then bus traffic that keeps changing them. Scenes follow one another on one
// GPU, so that each also meets what the last left behind.
#ifndef SIM_SCENE_H
#define SIM_SCENE_H

#include <stdbool.h>
#include <stdint.h>

#include "defs/kakel_defs.h"
#include "sim/engine.h"
#include "sim/random.h"

enum { SCENE_RECENT_WRITES = 8 };

typedef struct {
    Engine *engine;
    Random random;
    unsigned profile;
    Variant variant;
    unsigned dac_bits;
    // What this scene uses, as bits of GPU_FEATURES, whether or not the GPU has it.
    uint32_t features;

    // From the last look at GPU_STATUS.
    bool low_res;
    int row;  // the first that a write can still reach; 0 in vertical blank

    // What has been written, so that later changes can be aimed at something on screen.
    uint32_t registers[GPU_LAYERS / 4];
    uint32_t blitter[GPU_BLITTER_BYTES / 4];
    uint32_t layers[GPU_LAYER_COUNT][GPU_LAYER_BYTES / 4];
    uint32_t sprites[GPU_SPRITE_COUNT][GPU_SPRITE_BYTES / 4];
    uint32_t recent_addresses[SCENE_RECENT_WRITES];
    unsigned writes;
    uint32_t copper_start, copper_end;  // offsets in MAP: the latest list's first and last words
    bool spares_layers;  // on this GPU sprites hit only each other, so that those hits stand alone
    bool has_probes;     // placed in this frame, so that its collisions are worth waiting for

    // Of the longest blit that may still be running. An endless one counts until reset.
    uint32_t blit_steps;

    // While this is set, a write is stored here for the copper, and does not go to the bus.
    BusAccess *planned;
} Scene;

// Powers up a GPU whose profile, variant, DAC, art and scenes all follow from the seed. Consecutive
// seeds take the profiles in turn, the DACs in a cycle of 16, and the variants in one of 18.
void scene_open(Scene *scene, EngineKind kind, uint64_t seed);
void scene_close(Scene *scene);

// Plays the next scene. False if the engine has failed.
bool scene_play(Scene *scene);

#endif
