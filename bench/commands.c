// The benchmarks that run other programs.
#include <fcntl.h>
#include <glib.h>
#include <spawn.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "bench/bench.h"
#include "bench/map.h"
#include "sim/cli.h"

extern char **environ;

enum { FUZZ_SCENES = 200 };

typedef struct {
    double wall, cpu;
} Seconds;

static Seconds now(void) {
    struct timespec wall;
    struct rusage used;
    clock_gettime(CLOCK_MONOTONIC, &wall);
    getrusage(RUSAGE_CHILDREN, &used);
    return (Seconds){(double)wall.tv_sec + (double)wall.tv_nsec * 1e-9,
                     (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                         (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) * 1e-6};
}

// Runs a command with no input, drops its standard output, and says how long it took.
static bool run_timed(const char *const *words, Seconds *took) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    Seconds start = now();
    pid_t child;
    int error = posix_spawnp(&child, words[0], &files, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&files);
    int status = 0;
    bool succeeded = !error && waitpid(child, &status, 0) == child && status == 0;
    Seconds end = now();
    *took = (Seconds){end.wall - start.wall, end.cpu - start.cpu};
    return succeeded || complain("%s: %s", words[0], error ? strerror(error) : "it failed");
}

Result time_fuzz(const char *build) {
    g_autofree char *kakel = g_build_filename(build, "kakel", NULL);
    g_autofree char *count = g_strdup_printf("--count=%d", FUZZ_SCENES);
    double rates[RUNS];
    for (int run = 0; run < RUNS; run++) {
        Seconds took;
        if (!run_timed((const char *[]){kakel, "fuzz", "--seed=1", count, NULL}, &took))
            return NO_RESULT;
        rates[run] = FUZZ_SCENES / took.cpu;
    }
    return (Result){.figure = median(rates)};
}

static bool show_frames(const char *bench, const char *elf, int frames, Seconds *took) {
    g_autofree char *length = g_strdup_printf("--frames=%d", frames);
    return run_timed((const char *[]){bench, "run", elf, "--unpaced", length, NULL}, took);
}

// Start-up is left out by taking a run that ends there from a longer one.
Result time_window(const char *bench, const char *elf) {
    Seconds start_up, whole;
    if (!show_frames(bench, elf, DEMO_START_UP_FRAMES, &start_up) ||
        !show_frames(bench, elf, DEMO_START_UP_FRAMES + RTL_DEMO_FRAMES, &whole))
        return NO_RESULT;
    return (Result){.figure = RTL_DEMO_FRAMES / (whole.wall - start_up.wall)};
}

static Result time_by_wall(const char *const *words) {
    double seconds[RUNS];
    for (int run = 0; run < RUNS; run++) {
        Seconds took;
        if (!run_timed(words, &took))
            return NO_RESULT;
        seconds[run] = took.wall;
    }
    return (Result){.figure = median(seconds)};
}

// `option` names the command's output, which goes beside the map.
static Result time_on_map(const char *build, unsigned side, const char *command, const char *option,
                          const char *output, const char *flag) {
    g_autofree char *kakel = g_build_filename(build, "kakel", NULL);
    g_autofree char *folder = g_build_filename(build, "bench", "maps", NULL);
    g_autofree char *written = g_build_filename(folder, output, NULL);
    g_autofree char *map = write_map(folder, side);
    return map ? time_by_wall((const char *[]){kakel, command, map, option, written, flag, NULL})
               : NO_RESULT;
}

Result time_pack(const char *build, unsigned side) {
    return time_on_map(build, side, "pack", "--out", "art", "--profile=large");
}

Result time_view(const char *build, unsigned side) {
    return time_on_map(build, side, "view", "--screenshot", "view.png", "--headless");
}

Result time_replay(const char *build, const char *elf, EngineKind kind, int frames) {
    g_autofree char *kakel = g_build_filename(build, "kakel", NULL);
    g_autofree char *trace = g_build_filename(build, "bench.trace", NULL);
    g_autofree char *length = g_strdup_printf("--frames=%d", frames);
    const char *const record[] = {
        kakel, "run", elf, "--trace", trace, length, "--headless", "--engine=model", NULL};
    const char *const replay[] = {kakel,      "replay",           trace, "--headless",
                                  "--engine", ENGINE_NAMES[kind], NULL};
    Seconds took;
    double rates[RUNS];
    bool ran = run_timed(record, &took);
    for (int run = 0; ran && run < RUNS; run++) {
        ran = run_timed(replay, &took);
        rates[run] = frames / took.cpu;
    }
    unlink(trace);
    return ran ? (Result){.figure = median(rates)} : NO_RESULT;
}

Result time_build(const char *build, const char *goal) {
    g_autofree char *setting = g_strdup_printf("BUILD=%s/bench/scratch", build);
    const char *const clean[] = {"make", setting, "clean", NULL};
    const char *const make[] = {"make", setting, "FRAMES=1", goal, NULL};
    Seconds took, ignored;
    bool built = run_timed(clean, &ignored) && run_timed(make, &took) && run_timed(clean, &ignored);
    return built ? (Result){.figure = took.wall} : NO_RESULT;
}

// make is only told that the file is new, so the source tree stays as it is.
Result time_rebuild(const char *build, const char *demo, const char *edited) {
    g_autofree char *setting = g_strdup_printf("BUILD=%s", build);
    g_autofree char *file = g_strdup_printf("--what-if=firmware/demos/%s/%s", demo, edited);
    g_autofree char *goal = g_strdup_printf("%s/demos/large/%s.elf", build, demo);
    return time_by_wall((const char *[]){"make", setting, file, goal, NULL});
}
