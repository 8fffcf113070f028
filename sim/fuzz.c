// kakel fuzz: random scenes on the RTL and the model, in lockstep.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sim/cli.h"
#include "sim/commands.h"
#include "sim/scene.h"
#include "sim/shrink.h"

static const char *const GPU_NAMES[] = {"all", "small", "medium", "large",
#define VARIANT(name, ...) #name,
#include "sim/variants.def"
#undef VARIANT
                                        NULL};

typedef struct {
    unsigned focus;
    bool is_brief;
} Settings;

static void report(const Settings *settings, Scene *scene, uint64_t seed, uint64_t played) {
    if (settings->is_brief)
        complain("%s", engine_failure(scene->engine));
    else
        engine_report_failure(scene->engine, "fuzz");
    bool is_aimed = settings->focus != FOCUS_ALL;
    complain("to play its scenes again: kakel fuzz --seed %" PRIu64 " --count %" PRIu64 "%s%s",
             seed, played, is_aimed ? " --feature " : "",
             is_aimed ? FOCUS_NAMES[settings->focus] : "");
    if (!settings->is_brief)
        shrink_and_report(&scene->trace, "fuzz.trace");
}

// Plays one GPU's scenes, of which the first is number `first` of the whole run.
static bool play(const Settings *settings, uint64_t seed, uint64_t first, uint64_t count) {
    Scene *scene = allocate(sizeof *scene);
    scene_open(scene, ENGINE_BOTH, seed);
    scene->focus = settings->focus;
    bool matches = true;
    uint64_t played = 0;
    for (; matches && played < count; played++)
        matches = scene_play(scene);
    if (!matches) {
        complain("scene %" PRIu64 " failed (profile %s, variant %s, DAC %03x)", first + played - 1,
                 profile_name(scene->profile), variant_name(scene->variant), scene->dac_bits);
        report(settings, scene, seed, played);
    }
    scene_close(scene);
    free(scene);
    return matches;
}

int fuzz_command(int argc, char **argv) {
    uint64_t seed = 1;
    uint64_t count = 200;
    unsigned gpu = 0;
    Settings settings = {.focus = FOCUS_ALL};
    const Option options[] = {
        {"seed", "S", "Which scenes: any 64-bit number (default 1)", .number = &seed},
        {"count", "N", "How many scenes (default 200)", .number = &count, .minimum = 1},
        {"feature", NULL, "What to aim the scenes at (default all)", .choice = &settings.focus,
         .choices = FOCUS_NAMES},
        {"gpu", NULL, "Play only those of the scenes that fall on this GPU (default all)",
         .choice = &gpu, .choices = GPU_NAMES},
        {"brief", NULL, "Name a failure, but neither shrink it nor save anything",
         .flag = &settings.is_brief},
        {0},
    };
    const Command command = {
        .name = "kakel fuzz",
        .summary = "Plays random scenes on the GPU's RTL and its model, and compares them.",
        .options = options,
    };
    parse_command(&command, argc, argv);

    uint64_t played = 0;
    for (uint64_t done = 0, gpu_seed = seed; done < count; gpu_seed += SCENE_SEED_STEP) {
        uint64_t scenes = count - done < SCENES_PER_GPU ? count - done : SCENES_PER_GPU;
        if (!gpu || strcmp(GPU_NAMES[gpu], scene_gpu_name(gpu_seed)) == 0) {
            if (!play(&settings, gpu_seed, done + 1, scenes))
                return STATUS_FAILED;
            played += scenes;
        }
        done += scenes;
    }
    if (!played) {
        complain("none of those scenes falls on the GPU %s; raise --count", GPU_NAMES[gpu]);
        return STATUS_BAD_INPUT;
    }
    printf("%" PRIu64 " scene%s from seed %" PRIu64 ": the RTL and the model agree\n", played,
           played == 1 ? "" : "s", seed);
    return STATUS_OK;
}
