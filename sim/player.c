#include "sim/player.h"

#include <glib.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "sim/draft.h"

enum { FALLBACK_FRAMES = 60, HOLD_POLL_MICROSECONDS = 50000 };

static volatile sig_atomic_t stop_signal;

static void note_signal(int number) {
    stop_signal = number;
}

// The first Ctrl-C lets the frame end and the screenshot be saved; a second acts at once.
static void catch_signal(int number) {
    struct sigaction action;
    sigaction(number, NULL, &action);
    if (action.sa_handler != SIG_IGN)
        sigaction(number, &(struct sigaction){.sa_handler = note_signal, .sa_flags = SA_RESETHAND},
                  NULL);
}

static bool check_dac(Player *player, const char *text) {
    return !text || dac_bits_parse(text, &player->dac_bits) ||
           complain("--dac takes " DAC_BITS_RULE ", not '%s'", text);
}

static bool check_recording(const Player *player) {
    const Recorder *recorder = &player->recorder;
    if (!recorder->movie_path &&
        (recorder->first_frame || recorder->halved || recorder->step != MOVIE_LEAST_STEP))
        return complain("--record-from, --record-every and --record-small need --record F.gif");
    return !player->frames || recorder->first_frame < player->frames ||
           complain("--record-from must be less than --frames");
}

void player_parse(Player *player, const Command *command, int argc, char **argv) {
    const char *dac = NULL;
    player->engine_kind = ENGINE_RTL;
    player->seed = 1;
    Recorder *recorder = &player->recorder;
    recorder->step = MOVIE_LEAST_STEP;
    bool has_wave_frame = false;
    const Option input[] = {
        {"input", "FILE", "Play the buttons and keys in this file", .text = &player->input_path},
        {"save-input", "FILE", "Write the run's buttons and keys, for --input",
         .text = &recorder->input_path},
    };
    const Option shared[] = {
        {"engine", NULL, "The Verilated RTL (default), the C model, or lockstep",
         .choice = &player->engine_kind, .choices = ENGINE_NAMES},
        {"headless", NULL, "No window, and no limit on speed", .flag = &player->headless},
        {"unpaced", NULL, "Let the window go faster than the board", .flag = &player->unpaced},
        {"frames", "N", "Stop after N frames", .number = &player->frames, .minimum = 1,
         .maximum = UINT32_MAX},
        {"screenshot", "F.png", "Save the last frame", .text = &player->screenshot},
        {"fallback", "F.png", "With no display, run headless and save a frame here",
         .text = &player->fallback},
        {"record", "F.gif", "Save the run as an animated GIF", .text = &recorder->movie_path},
        {"record-from", "N", "Start the GIF at frame N", .number = &recorder->first_frame,
         .maximum = UINT32_MAX},
        {"record-every", "N", "Keep one frame in N (default 2)", .number = &recorder->step,
         .minimum = MOVIE_LEAST_STEP, .maximum = UINT16_MAX},
        {"record-small", NULL, "Make the GIF 320x240", .flag = &recorder->halved},
        {"dac", "RGB", "The DAC's bits, such as 444 (default: the profile's)", .text = &dac},
        {"seed", "S", "Of the noise in memories and flip-flops (default 1)",
         .number = &player->seed, .given = &player->has_seed},
        {"wave", "F.fst", "Save the RTL's signals, for GTKWave or Surfer",
         .text = &player->wave.path},
        {"wave-frame", "N", "In this frame after reset (default 0)", .number = &player->wave.frame,
         .maximum = UINT32_MAX, .given = &has_wave_frame},
        {"wave-rows", "A,B", "From row A to row B; -45 starts the frame (default: all)",
         .text = &player->wave.rows},
    };
    g_autoptr(GArray) options = g_array_new(TRUE, FALSE, sizeof(Option));
    for (const Option *own = command->options; own->name; own++)
        g_array_append_vals(options, own, 1);
    g_array_append_vals(options, shared, G_N_ELEMENTS(shared));
    report_add_options(&player->report, options);
    if (!player->has_no_input)
        g_array_append_vals(options, input, G_N_ELEMENTS(input));

    Command whole = *command;
    whole.options = &g_array_index(options, Option, 0);
    player->path = parse_command(&whole, argc, argv);
    if (!check_dac(player, dac) || !check_recording(player) ||
        !report_check_options(&player->report) ||
        !wave_check_options(&player->wave, has_wave_frame, player->engine_kind))
        exit(STATUS_BAD_INPUT);
}

void player_set_caption(Player *player, const char *caption) {
    const char *slash = strrchr(player->path, '/');
    snprintf(player->title, sizeof player->title, "%.140s%s%.48s on %s",
             slash ? slash + 1 : player->path, *caption ? " " : "", caption,
             ENGINE_NAMES[player->engine_kind]);
}

static bool open_window(Player *player) {
    player_set_caption(player, "");
    const char *why = NULL;
    player->window = window_open(player->title, player->dac_bits, !player->unpaced, &why);
    if (player->window) {
        player->worker = worker_open();
        window_preset_inspector(player->window, report_subject(&player->report, NULL));
        return true;
    }
    if (!player->fallback)
        return complain("cannot open a window: %s; --headless needs none", why);

    player->fell_back = true;
    if (!player->frames)
        player->frames = FALLBACK_FRAMES;
    complain("cannot open a window: %s; running %" PRIu64 " frame%s without one", why,
             player->frames, player->frames == 1 ? "" : "s");
    return draft_is_possible(player->fallback);
}

static void open_engine(Player *player) {
    player->engine = engine_open(&player->config);
    player->probe = probe_open(player->engine, player->config.program);
    player->report.warnings_printed = 0;
    if (player->window)
        window_start(player->window, player->probe);
}

static void close_engine(Player *player) {
    probe_close(player->probe);
    engine_close(player->engine);
}

bool player_open(Player *player, EngineConfig config) {
    if (!player->dac_bits)
        player->dac_bits =
            profile_dac_bits(config.program ? program_profile(config.program) : config.profile);
    if (player->input_path && !input_file_read(&player->input, player->input_path))
        return false;
    if (player->screenshot && !draft_is_possible(player->screenshot))
        return false;
    if (!recorder_open(&player->recorder, player->dac_bits) || !report_open(&player->report))
        return false;
    config.wave = player->wave.path ? &player->wave : NULL;
    if (config.wave && !wave_open(config.wave, &config))
        return false;
    catch_signal(SIGINT);
    catch_signal(SIGTERM);
    if (!player->headless && !open_window(player))
        return false;
    config.kind = player->engine_kind;
    config.dac_bits = player->dac_bits;
    config.seed = player->seed;
    config.uses_two_cores = player->window != NULL;
    player->config = config;
    open_engine(player);
    return true;
}

Program *player_reload(Player *player) {
    Program *program = g_steal_pointer(&player->next_program);
    if (!program)
        return NULL;
    close_engine(player);
    player->config.program = program;
    open_engine(player);
    complain("reloaded %s", player->path);
    return program;
}

static bool must_stop(void *context) {
    Player *player = context;
    report_warnings(&player->report, player->probe);  // the open inspector may have found some
    if (player->watch && !player->next_program)
        player->next_program = watch_poll(player->watch);
    return stop_signal || player->next_program;
}

bool player_has_quit(const Player *player) {
    return stop_signal || (player->window && window_has_quit(player->window));
}

// The user takes over once the file has had its last line.
static FrameInput next_input(const Player *player, uint64_t frame) {
    FrameInput input = input_file_at(&player->input, frame);
    FrameInput live = player->window ? window_input(player->window) : (FrameInput){0};
    if (frame < input_file_end(&player->input))
        return input;
    live.buttons |= input.buttons;
    return live;
}

typedef struct {
    const Performer *performer;
    bool goes_on;
} Performance;

static void perform(void *context) {
    Performance *performance = context;
    performance->goes_on = performance->performer->run_frame(performance->performer->context);
}

// The last frame goes to the screen meanwhile. Some systems let only the main thread draw.
static bool run_frame(Player *player, const Performer *performer) {
    if (!player->window)
        return performer->run_frame(performer->context);
    Performance performance = {.performer = performer};
    worker_start(player->worker, perform, &performance);
    window_present(player->window);
    worker_wait(player->worker);
    return performance.goes_on;
}

void player_play(Player *player, const Performer *performer) {
    for (uint64_t frame = 0; (!player->frames || frame < player->frames) && !must_stop(player);
         frame++) {
        FrameInput input = next_input(player, frame);
        recorder_note_input(&player->recorder, &input);
        if (performer->take_input)
            performer->take_input(performer->context, &input);
        bool goes_on = run_frame(player, performer);
        fflush(stdout);  // on the main thread, where Ctrl-C ends a wait for a full pipe
        if (!goes_on)
            return;
        report_follow(&player->report, player->probe);
        recorder_note_picture(&player->recorder, engine_picture(player->engine));
        if (player->window && !window_show(player->window, engine_picture(player->engine),
                                           (Interruption){must_stop, player}))
            return;
    }
}

bool player_check(const Player *player) {
    if (!engine_failed(player->engine))
        return true;
    engine_report_failure(player->engine, "kakel-mismatch");
    return false;
}

bool player_save(Player *player) {
    const Picture *picture = engine_picture(player->engine);
    bool recorded = recorder_save(&player->recorder, picture);
    if (player->wave.path && !wave_save(&player->wave))
        recorded = false;
    if (!report_write(&player->report, player->probe))
        recorded = false;
    if (player->screenshot && !picture_save(picture, player->dac_bits, player->screenshot))
        return false;
    if (player->fell_back) {
        if (!picture_save(picture, player->dac_bits, player->fallback))
            return false;
        complain("saved the last frame as %s", player->fallback);
    }
    return recorded;
}

bool player_flush_output(void) {
    return (fflush(stdout) == 0 && !ferror(stdout)) || stop_signal ||
           complain("could not write all of the program's output");
}

void player_hold(Player *player, const char *ending) {
    if (player->window)
        window_hold(player->window, engine_picture(player->engine), ending,
                    (Interruption){must_stop, player});
    while (!player->window && !must_stop(player))
        g_usleep(HOLD_POLL_MICROSECONDS);
}

void player_close(Player *player) {
    wave_close(&player->wave);
    if (player->engine)
        close_engine(player);
    if (player->next_program)
        program_close(player->next_program);
    if (player->window)
        window_close(player->window);
    worker_close(player->worker);
    recorder_close(&player->recorder);
    input_file_free(&player->input);
    if (stop_signal)
        raise(stop_signal);  // so that a shell's loop ends too
}
