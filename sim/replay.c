// kakel replay: a trace on the GPU alone.
#include <inttypes.h>

#include "sim/commands.h"
#include "sim/player.h"
#include "sim/replay_hashes.h"
#include "sim/replayer.h"

typedef struct {
    Player player;
    bool prints_hashes;
    Trace trace;
    Replayer replayer;
    Hashes hashes;
} Replay;

static bool parse_options(Replay *replay, int argc, char **argv) {
    const Option options[] = {
        {"hashes", NULL, "Print hashes of each frame's rows, interrupts and accesses",
         .flag = &replay->prints_hashes},
        {0},
    };
    const Command command = {
        "kakel replay",
        "Plays a trace of bus accesses on the GPU. The trace has a DAC and a seed of its own.\n"
        "P pauses, N steps a frame, F1 inspects, F12 saves a screenshot and Esc quits.",
        "TRACE", options};
    replay->player.has_no_input = true;
    player_parse(&replay->player, &command, argc, argv);
    return trace_read(&replay->trace, replay->player.path);
}

static bool run_frame(void *context) {
    Replay *replay = context;
    if (!replay->player.frames && replayer_has_ended(&replay->replayer))
        return false;
    if (!replayer_run_frame(&replay->replayer))
        return false;
    if (replay->prints_hashes)
        hashes_print_frame(&replay->hashes, engine_picture(replay->player.engine));
    return true;
}

static bool check_steps(const Replay *replay) {
    const Replayer *replayer = &replay->replayer;
    return !replayer->surprise[0] ||
           complain("%s:%" PRIu32 ": %s", replay->player.path,
                    replay->trace.steps[replayer->next - 1].line, replayer->surprise);
}

static bool open_player(Replay *replay) {
    Player *player = &replay->player;
    EngineConfig config = replayer_config(&replay->trace, player->engine_kind);
    if (config.parameters && player->engine_kind != ENGINE_MODEL)
        return complain("the simulator has no RTL with the parameters of %s; --engine model takes "
                        "any",
                        player->path);
    if (!player->dac_bits)
        player->dac_bits = config.dac_bits;
    if (!player->has_seed)
        player->seed = config.seed;
    config.on_event = replay->prints_hashes ? hashes_hear : NULL;
    config.context = &replay->hashes;
    return player_open(player, config);
}

static int play(Replay *replay) {
    Player *player = &replay->player;
    replay->replayer = (Replayer){.trace = &replay->trace, .engine = player->engine};
    player_play(player, &(Performer){.run_frame = run_frame, .context = replay});
    bool passed = player_check(player) && check_steps(replay);
    bool saved = player_save(player) && player_flush_output();
    if (passed && player->window && !player->frames && replayer_has_ended(&replay->replayer))
        player_hold(player, "ended");
    return !passed ? STATUS_FAILED : saved ? STATUS_OK : STATUS_BAD_INPUT;
}

int replay_command(int argc, char **argv) {
    Replay replay = {0};
    if (!parse_options(&replay, argc, argv))
        return STATUS_BAD_INPUT;
    int status = open_player(&replay) ? play(&replay) : STATUS_BAD_INPUT;
    player_close(&replay.player);
    trace_free(&replay.trace);
    return status;
}
