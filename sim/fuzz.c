// kakel fuzz: random scenes on the RTL and the model, in lockstep.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "sim/cli.h"
#include "sim/commands.h"
#include "sim/scene.h"

// A GPU plays this many scenes, about three frames, before one with another profile, DAC and art
// takes over. So no failure needs more than this to replay.
enum { SCENES_PER_GPU = 10 };

// From one GPU's seed to the next. It is large, so that seeds 1, 2, 3... share no scenes, and one
// more than a multiple of 144, so that profiles, variants and DACs still take turns.
static const uint64_t SEED_STEP = 144000000001;

// Plays one GPU's scenes, of which the first is number `first` of the whole run.
static bool play(uint64_t seed, uint64_t first, uint64_t count) {
    Scene *scene = allocate(sizeof *scene);
    scene_open(scene, ENGINE_BOTH, seed);
    bool matches = true;
    uint64_t played = 0;
    for (; matches && played < count; played++)
        matches = scene_play(scene);
    if (!matches) {
        complain("scene %" PRIu64 " failed (profile %s, variant %s, DAC %03x)", first + played - 1,
                 profile_name(scene->profile), variant_name(scene->variant), scene->dac_bits);
        engine_report_failure(scene->engine, "fuzz");
        complain("to replay it: kakel fuzz --seed %" PRIu64 " --count %" PRIu64, seed, played);
    }
    scene_close(scene);
    free(scene);
    return matches;
}

int fuzz_command(int argc, char **argv) {
    uint64_t seed = 1;
    uint64_t count = 200;
    const Option options[] = {
        {"seed", "S", "Which scenes: any 64-bit number (default 1)", .number = &seed},
        {"count", "N", "How many scenes (default 200)", .number = &count, .minimum = 1},
        {0},
    };
    const Command command = {
        .name = "kakel fuzz",
        .summary = "Plays random scenes on the GPU's RTL and its model, and compares them.",
        .options = options,
    };
    parse_command(&command, argc, argv);

    for (uint64_t played = 0, gpu_seed = seed; played < count; gpu_seed += SEED_STEP) {
        uint64_t scenes = count - played < SCENES_PER_GPU ? count - played : SCENES_PER_GPU;
        if (!play(gpu_seed, played + 1, scenes))
            return STATUS_FAILED;
        played += scenes;
    }
    printf("%" PRIu64 " scene%s from seed %" PRIu64 ": the RTL and the model agree\n", count,
           count == 1 ? "" : "s", seed);
    return STATUS_OK;
}
