// The benchmarks that draw frames in this process.
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bench/bench.h"
#include "model/gpu.h"
#include "sim/cli.h"

static const double SCENE_RUN_SECONDS = 0.5;
enum { DEMO_TURNS = RTL_DEMO_FRAMES };

// Draws a frame and returns its pixels, with no gap between rows, or NULL if it fails.
typedef const uint32_t *DrawFrame(void *context, unsigned frame);

static double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

// Every pixel counts, at little cost beside that of drawing it.
static uint64_t checksum(const uint32_t *pixels, size_t count) {
    enum { GROUP = 64 };
    uint64_t total = 0;
    for (const uint32_t *group = pixels; group < pixels + count; group += GROUP) {
        uint32_t sum = 0;
        for (int k = 0; k < GROUP; k++)
            sum += group[k];
        total = total * 0x100000001b3U + sum;
    }
    return total;
}

typedef struct {
    DrawFrame *draw;
    void *context;
    unsigned width, frame;
    uint64_t last_sum;
    bool still;
} Film;

// The rate of the next `frames` frames, and of as many more as fill `least_seconds`. Negative if
// one fails.
static double time_run(Film *film, unsigned frames, double least_seconds) {
    unsigned first = film->frame;
    double start = cpu_seconds(), seconds = 0;
    film->still = false;
    while (film->frame - first < frames || seconds < least_seconds) {
        const uint32_t *pixels = film->draw(film->context, film->frame++);
        if (!pixels)
            return NO_RESULT.figure;
        uint64_t sum = checksum(pixels, film->width * (film->width * 3 / 4));
        film->still |= sum == film->last_sum;
        film->last_sum = sum;
        seconds = cpu_seconds() - start;
    }
    return (film->frame - first) / seconds;
}

static Result time_scene(Film film) {
    if (time_run(&film, SCENE_START_UP_FRAMES, 0) < 0)
        return NO_RESULT;
    double rates[RUNS];
    bool still = false;
    for (int run = 0; run < RUNS; run++) {
        if ((rates[run] = time_run(&film, 1, SCENE_RUN_SECONDS)) < 0)
            return NO_RESULT;
        still |= film.still;
    }
    return (Result){median(rates), still};
}

// The model as a library, to 24-bit pixels in memory.

typedef struct {
    const BenchScene *scene;
    unsigned width;
    BenchBus bus;
    uint64_t bus_free;
    struct gpu gpu;
    uint32_t pixels[GPU_WIDTH * GPU_HEIGHT];
} ModelScene;

static void model_load(void *context, uint32_t address, uint32_t word) {
    ModelScene *model = context;
    gpu_poke(&model->gpu, address, 0xf, word);
}

static void model_write(void *context, uint64_t clock, uint32_t address, uint32_t word) {
    ModelScene *model = context;
    uint64_t start = clock > model->bus_free ? clock : model->bus_free;
    struct gpu_access access = {address, 0xf, word};
    model->bus_free = gpu_bus_access(&model->gpu, start, access).done + 1;
}

static void keep_row(void *context, unsigned y, const uint32_t *pixels, unsigned width) {
    ModelScene *model = context;
    memcpy(&model->pixels[y * width], pixels, width * sizeof *pixels);
}

static const uint32_t *draw_model_scene(void *context, unsigned frame) {
    ModelScene *model = context;
    bench_scene_frame(model->scene, model->width, &model->bus, frame);
    gpu_run(&model->gpu, (uint64_t)(frame + 1) * GPU_FRAME_CLOCKS);
    return model->pixels;
}

Result time_model_scene(const BenchScene *scene, unsigned width) {
    ModelScene *model = allocate(sizeof *model);
    model->scene = scene;
    model->width = width;
    model->bus = (BenchBus){model, model_load, model_write};
    gpu_init(&model->gpu,
             &(struct gpu_config){PROFILE_LARGE_MAP_BYTES, PROFILE_LARGE_TILE_BYTES,
                                  PROFILE_LARGE_SPRITE_BYTES, 0x888, GPU_FEATURES_FULL});
    model->gpu.output = (struct gpu_output){model, .row = keep_row};
    bench_scene_start(scene, width, &model->bus);
    Result result = time_scene((Film){draw_model_scene, model, .width = width});
    free(model);
    return result;
}

// An engine, to the picture at the VGA pins.

typedef struct {
    Engine *engine;
    const BenchScene *scene;  // NULL for a demo
    unsigned width;
} EngineRun;

static const uint32_t *draw_engine_frame(void *context, unsigned frame) {
    const EngineRun *run = context;
    if (run->scene) {
        BenchBus bus = bench_bus_of(run->engine);
        bench_scene_frame(run->scene, run->width, &bus, frame);
    }
    if (!engine_run_frame(run->engine)) {
        complain("%s", engine_failure(run->engine));
        return NULL;
    }
    if (!run->scene && engine_halt(run->engine)) {
        complain("the demo has ended");
        return NULL;
    }
    return (const uint32_t *)engine_picture(run->engine);
}

Result time_rtl_scene(const BenchScene *scene, unsigned width) {
    Engine *engine = engine_open(&(EngineConfig){.kind = ENGINE_RTL, .profile = PROFILE_LARGE});
    BenchBus bus = bench_bus_of(engine);
    bench_scene_start(scene, width, &bus);
    Result result = time_scene(
        (Film){draw_engine_frame, &(EngineRun){engine, scene, width}, .width = GPU_WIDTH});
    engine_close(engine);
    return result;
}

typedef struct {
    EngineRun run;
    Film film;
    unsigned frames;  // in a turn
    double seconds;   // negative after a failure
    bool still;
} Contestant;

static void enter(Contestant *one, EngineKind kind, const Program *program) {
    one->run.engine = engine_open(&(EngineConfig){.kind = kind, .program = program});
    one->film = (Film){draw_engine_frame, &one->run, .width = GPU_WIDTH};
    one->frames = (kind == ENGINE_MODEL ? MODEL_DEMO_FRAMES : RTL_DEMO_FRAMES) / DEMO_TURNS;
    one->seconds = time_run(&one->film, DEMO_START_UP_FRAMES, 0) < 0 ? -1 : 0;
}

static void take_turn(Contestant *one) {
    if (!one->run.engine || one->seconds < 0)
        return;
    double rate = time_run(&one->film, one->frames, 0);
    one->seconds = rate < 0 ? -1 : one->seconds + one->frames / rate;
    one->still |= one->film.still;
}

void time_demo(const char *elf, const bool wanted[ENGINES], Result results[ENGINES]) {
    Program *program = program_open(elf);
    Contestant all[ENGINES] = {0};
    for (int kind = 0; kind < ENGINES && program; kind++)
        if (wanted[kind])
            enter(&all[kind], (EngineKind)kind, program);
    for (int turn = 0; turn < DEMO_TURNS * ENGINES; turn++)
        take_turn(&all[turn % ENGINES]);
    for (int kind = 0; kind < ENGINES; kind++) {
        const Contestant *one = &all[kind];
        results[kind] = one->seconds > 0
                            ? (Result){DEMO_TURNS * one->frames / one->seconds, one->still}
                            : NO_RESULT;
        if (one->run.engine)
            engine_close(one->run.engine);
    }
    if (program)
        program_close(program);
}
