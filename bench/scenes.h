// The benchmark's scenes, as writes to the GPU's bus. The same ones drive the RTL and the model.
#ifndef BENCH_SCENES_H
#define BENCH_SCENES_H

#include <stdbool.h>
#include <stdint.h>

#include "defs/kakel_defs.h"
#include "sim/engine.h"

typedef enum {
    LAYER_OFF,
    LAYER_SCROLLING,
    LAYER_MODE7,        // with a new matrix on each row, from the host
    LAYER_PERSPECTIVE,  // a plane that turns and rolls
    LAYER_WARP_TABLE,   // a quarter of a tunnel
    LAYER_WARPED,
    LAYER_CANVAS,  // a scrolling bitmap, on which the blitter is kept busy
} BenchLayer;

typedef struct {
    const char *name;
    BenchLayer layers[GPU_LAYER_COUNT];  // the last that is on is opaque
    bool sprites;
    bool transformed;  // the sprites, with 64 new matrices a frame
    bool mixer;        // every mode of blending, fade, both windows and collisions
    bool copper;       // 64 writes a row
} BenchScene;

enum { BENCH_SCENE_COUNT = 11 };
extern const BenchScene BENCH_SCENES[BENCH_SCENE_COUNT];

// A GPU of the large profile, fresh from reset.
typedef struct {
    void *context;
    // Puts a word straight into a memory.
    void (*load)(void *context, uint32_t address, uint32_t word);
    // Writes a word over the bus, from `clock` or as soon after it as the bus is free.
    void (*write)(void *context, uint64_t clock, uint32_t address, uint32_t word);
} BenchBus;

// That of an engine that is the GPU alone.
BenchBus bench_bus_of(Engine *engine);

// `width` is 320 or 640.
void bench_scene_start(const BenchScene *scene, unsigned width, const BenchBus *bus);
// Makes the writes for a frame, counted from 0. The caller then runs to the frame's end.
void bench_scene_frame(const BenchScene *scene, unsigned width, const BenchBus *bus,
                       unsigned frame);

#endif
