// The benchmarks that `make bench` runs. Each returns its figure, or prints why it has none and
// returns a negative one.
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "bench/scenes.h"
#include "sim/engine.h"

enum {
    RUNS = 3,
    ENGINES = ENGINE_BOTH + 1,
    SCENE_START_UP_FRAMES = 2,
    DEMO_START_UP_FRAMES = 30,  // a demo has drawn its art and started to move by then
    // Every run of a demo times the same frames, so that the engines and the window compare.
    RTL_DEMO_FRAMES = 60,
    MODEL_DEMO_FRAMES = 1200,
};

typedef struct {
    double figure;
    bool still;  // some frame was the same as the one before
} Result;

static const Result NO_RESULT = {.figure = -1};

double median(const double runs[RUNS]);

// Frames per CPU-second.
Result time_model_scene(const BenchScene *scene, unsigned width);
Result time_rtl_scene(const BenchScene *scene, unsigned width);
// One run, as is time_window, on each engine that is `wanted`. They take short turns, since the
// machine's speed drifts and their ratios matter.
void time_demo(const char *elf, const bool wanted[ENGINES], Result results[ENGINES]);

// Frames a second by the wall clock, of `kakel run` as linked into `bench`, this program. Where a
// file lies in memory can change its speed by a fifth, so the engines must share one with the
// window.
Result time_window(const char *bench, const char *elf);

// These run other programs. `build` is the folder that holds kakel.
Result time_fuzz(const char *build);  // scenes per CPU-second
// Seconds by the wall clock, on a map of `side` by `side` cells: to pack it, and to save its first
// picture from the RTL.
Result time_pack(const char *build, unsigned side);
Result time_view(const char *build, unsigned side);
// Frames per CPU-second, start-up and parsing included, on a trace of a program's first frames.
Result time_replay(const char *build, const char *elf, EngineKind kind, int frames);
// Seconds by the wall clock: to make `goal` in an empty folder, and to make a demo again after
// `edited`, a file in its folder, has been saved.
Result time_build(const char *build, const char *goal);
Result time_rebuild(const char *build, const char *demo, const char *edited);

#endif
