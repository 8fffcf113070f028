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
#include "sim/trace.h"

// A GPU plays this many scenes, about three frames, before one with another profile, DAC and art
// takes over. So no failure needs more than this to replay.
enum { SCENES_PER_GPU = 10 };

// From one GPU's seed to the next. It is large, so that seeds 1, 2, 3... share no scenes, and one
// more than a multiple of 144, so that profiles, variants and DACs still take turns.
#define SCENE_SEED_STEP UINT64_C(144000000001)

enum { SCENE_RECENT_WRITES = 8 };

// What scenes can be aimed at. The optional features come first, in the order of GPU_FEATURES.
typedef enum {
    FOCUS_COPPER,
    FOCUS_PERSPECTIVE,
    FOCUS_WARP,
    FOCUS_SPRITE_KINDS,
    FOCUS_BLENDING,
    FOCUS_WINDOWS,
    FOCUS_COLLISIONS,
    FOCUS_BLITTER,
    FOCUS_LAYERS,
    FOCUS_SPRITES,
    FOCUS_BUS,
    FOCUS_EVENTS,
    FOCUS_RESET,
    FOCUS_ALL,
} Focus;
extern const char *const FOCUS_NAMES[];  // ends with NULL

typedef struct {
    Engine *engine;
    Trace trace;  // of all that this GPU has been through, if it is in lockstep
    Random random;
    unsigned profile;
    Variant variant;
    unsigned dac_bits;
    Focus focus;  // FOCUS_ALL, unless the caller sets it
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
// seeds take the profiles, the DACs and the variants in turn.
void scene_open(Scene *scene, EngineKind kind, uint64_t seed);
void scene_close(Scene *scene);
// Of the GPU that a seed powers up: its variant's name, or its profile's if it is a full one.
const char *scene_gpu_name(uint64_t seed);
uint32_t scene_memory_bytes(const Scene *scene, Memory memory);

// Plays the next scene. False if the engine has failed.
bool scene_play(Scene *scene);

#endif
