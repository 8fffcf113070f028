// `make bench`: runs the benchmarks, prints a table and writes bench.json.
#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/bench.h"
#include "sim/cli.h"
#include "sim/commands.h"

static const char FRAME_RATE[] = "frames per CPU-second";

typedef struct {
    const char *program, *build, *only;
    char name[NAME_MAX];  // of the benchmark at hand
    unsigned count;
    FILE *json;  // in memory, so that a failure leaves the last bench.json whole
} Report;

double median(const double runs[RUNS]) {
    _Static_assert(RUNS == 3, "this is the median of three");
    return fmax(fmin(runs[0], runs[1]), fmin(fmax(runs[0], runs[1]), runs[2]));
}

// Names the next benchmark, and says whether to run it.
__attribute__((format(printf, 2, 3))) static bool wanted(Report *report, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(report->name, sizeof report->name, format, arguments);
    va_end(arguments);
    size_t length = strlen(report->only);
    return length == 0 || (strncmp(report->name, report->only, length) == 0 &&
                           (report->name[length] == '\0' || report->name[length] == '/'));
}

static Result require(const Report *report, Result result) {
    if (result.figure < 0) {
        complain("%s could not be measured", report->name);
        exit(STATUS_FAILED);
    }
    return result;
}

static void record(Report *report, Result result, const char *unit) {
    require(report, result);
    int decimals = result.figure < 10 ? 3 : 1;
    printf("%-24s %9.*f  %s%s\n", report->name, decimals, result.figure, unit,
           result.still ? " (some frames repeat the last)" : "");
    fflush(stdout);
    fprintf(report->json, "%s\n  \"%s\": %.6g", report->count++ ? "," : "{", report->name,
            result.figure);
}

static void bench_scenes(Report *report, const char *group,
                         Result (*time_scene)(const BenchScene *, unsigned)) {
    for (const BenchScene *scene = BENCH_SCENES; scene < BENCH_SCENES + BENCH_SCENE_COUNT;
         scene++) {
        for (unsigned width = GPU_WIDTH / 2; width <= GPU_WIDTH; width *= 2) {
            if (wanted(report, "%s/%s-%u", group, scene->name, width))
                record(report, time_scene(scene, width), FRAME_RATE);
        }
    }
}

enum { WINDOW = ENGINES, WAYS };  // of running a demo

static bool wanted_way(Report *report, int way, const char *demo) {
    return wanted(report, "%s/%s", way == WINDOW ? "window" : ENGINE_NAMES[way], demo);
}

static void bench_demo(Report *report, const char *demo) {
    char elf[PATH_MAX];
    snprintf(elf, sizeof elf, "%s/demos/%s.elf", report->build, demo);
    bool ways[WAYS];
    for (int way = 0; way < WAYS; way++)
        ways[way] = wanted_way(report, way, demo);
    double rates[WAYS][RUNS];
    for (int run = 0; run < RUNS; run++) {
        Result results[WAYS] = {0};
        if (ways[ENGINE_RTL] || ways[ENGINE_MODEL] || ways[ENGINE_BOTH])
            time_demo(elf, ways, results);
        if (ways[WINDOW])
            results[WINDOW] = time_window(report->program, elf);
        for (int way = 0; way < WAYS; way++) {
            if (!wanted_way(report, way, demo))
                continue;
            rates[way][run] = require(report, results[way]).figure;
            if (run == RUNS - 1)
                record(report, (Result){median(rates[way]), results[way].still},
                       way == WINDOW ? "frames a second" : FRAME_RATE);
        }
    }
}

static void bench_maps(Report *report) {
    static const struct {
        const char *name;
        unsigned side;
    } MAPS[] = {{"small", 32}, {"large", 256}};
    for (size_t i = 0; i < sizeof MAPS / sizeof MAPS[0]; i++) {
        if (wanted(report, "pack/%s", MAPS[i].name))
            record(report, time_pack(report->build, MAPS[i].side), "seconds");
        if (wanted(report, "view/%s", MAPS[i].name))
            record(report, time_view(report->build, MAPS[i].side), "seconds");
    }
}

static void bench_replays(Report *report) {
    static const struct {
        const char *name;
        EngineKind kind;
        int frames;
    } TRACES[] = {
        {"small", ENGINE_MODEL, 60}, {"large", ENGINE_MODEL, 3600}, {"rtl", ENGINE_RTL, 60}};
    char elf[PATH_MAX];
    snprintf(elf, sizeof elf, "%s/demos/kart.elf", report->build);
    for (size_t i = 0; i < sizeof TRACES / sizeof TRACES[0]; i++)
        if (wanted(report, "replay/%s", TRACES[i].name))
            record(report, time_replay(report->build, elf, TRACES[i].kind, TRACES[i].frames),
                   FRAME_RATE);
}

static void bench_builds(Report *report) {
    if (wanted(report, "build/code"))
        record(report, time_rebuild(report->build, "hello", "hello.c"), "seconds");
    if (wanted(report, "build/art"))
        record(report, time_rebuild(report->build, "kart", "art/track.tmx"), "seconds");
    if (wanted(report, "build/first-picture"))
        record(report, time_build(report->build, "run"), "seconds");
    if (wanted(report, "build/all"))
        record(report, time_build(report->build, "all"), "seconds");
}

static void bench_all(Report *report, char *demos) {
    for (const char *demo = strtok(demos, " "); demo; demo = strtok(NULL, " "))
        bench_demo(report, demo);
    bench_scenes(report, "rtl-gpu", time_rtl_scene);
    bench_scenes(report, "model", time_model_scene);
    bench_maps(report);
    bench_replays(report);
    if (wanted(report, "fuzz"))
        record(report, time_fuzz(report->build), "scenes per CPU-second");
    bench_builds(report);
}

static bool save(const char *build, const char *members) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/bench.json", build);
    FILE *file = fopen(path, "w");
    if (!file)
        return complain("%s: %s", path, strerror(errno));
    fprintf(file, "%s\n}\n", members);
    return fclose(file) == 0 || complain("%s: %s", path, strerror(errno));
}

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], "run") == 0)  // for time_window
        return run_command(argc - 1, argv + 1);
    Report report = {.program = argv[0], .only = ""};
    const char *demos = "";
    const Option options[] = {
        {"only", "NAME", "One benchmark, such as rtl/mode7, or one group, such as rtl",
         .text = &report.only},
        {"demos", "NAMES", "The demos in BUILD/demos, with spaces between", .text = &demos},
        {0},
    };
    const Command command = {"bench", "Measures the simulator and the model.", "BUILD", options};
    report.build = parse_command(&command, argc, argv);

    char *members = NULL, *demo_list = allocate(strlen(demos) + 1);
    size_t length = 0;
    report.json = open_memstream(&members, &length);
    bench_all(&report, memcpy(demo_list, demos, strlen(demos) + 1));
    fclose(report.json);

    int status = STATUS_OK;
    if (report.count == 0) {
        complain("no benchmark or group is named %s; try rtl, rtl-gpu, model, both, window, pack, "
                 "view, replay, fuzz or build",
                 report.only);
        status = STATUS_BAD_INPUT;
    } else if (!save(report.build, members)) {
        status = STATUS_FAILED;
    }
    free(members);
    free(demo_list);
    return status;
}
