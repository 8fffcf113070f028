// kakel run: one program on one engine, with or without a window.
#include <stdio.h>

#include "sim/commands.h"
#include "sim/player.h"
#include "sim/postmortem.h"
#include "sim/serial.h"
#include "sim/terminal.h"
#include "sim/trace.h"

// How often standard input and the CPU's halt are looked at, while no byte is being sent.
enum { STEP_CLOCKS = GPU_FRAME_CLOCKS / 7 };

typedef struct {
    Player player;
    Program *program;
    const char *serial_path, *trace_path;
    bool watches;
    Watch watch;
    Trace trace;
    Serial *serial;  // NULL when the UART is standard input and output
    SleepWatch sleep;
    bool sleeps_for_ever;
} Run;

static bool parse_options(Run *run, int argc, char **argv) {
    const Option options[] = {
        {"serial", "PATH", "Make a pseudo-terminal there the UART, and outlast the program",
         .text = &run->serial_path},
        {"trace", "FILE", "Write the GPU's bus accesses, for kakel replay",
         .text = &run->trace_path},
        {"watch", NULL, "Start again whenever PROG.elf changes", .flag = &run->watches},
        {0},
    };
    const Command command = {
        "kakel run",
        "Runs a program. Its UART is the terminal, and its exit status is kakel's.\n"
        "Buttons: arrows, Z or Space (A), X (B), Enter (Start), Backspace (Select), or a gamepad.\n"
        "P pauses and N steps a frame (with Ctrl, if the program reads the keyboard).\n"
        "F1 opens the inspector, F12 saves a screenshot and Esc quits.",
        "PROG.elf", options};
    player_parse(&run->player, &command, argc, argv);
    return !run->watches || !(run->player.wave.path || run->player.recorder.input_path) ||
           complain("--wave and --save-input are of one program, so they cannot go with --watch");
}

static void hear(void *context, const Event *event) {
    Run *run = context;
    if (event->kind == EVENT_UART && run->serial)
        serial_write(run->serial, event->value);
    else if (event->kind == EVENT_UART)
        terminal_show(event->value);
    if (run->player.window && event->kind == EVENT_RESTART)
        window_yield_letters(run->player.window, false);
    if (run->player.window && event->kind == EVENT_ACCESS &&
        event->access.address == SYS_IO + SYS_KEYBOARD)
        window_yield_letters(run->player.window, true);
    sleep_watch_hear(&run->sleep, event);
}

// A halt ends the run, unless another program can be loaded.
static const Event *final_halt(const Run *run) {
    return run->serial ? NULL : engine_halt(run->player.engine);
}

static bool goes_on(const Run *run) {
    return !final_halt(run) && !engine_failed(run->player.engine);
}

// A restart ends the frame early.
static bool run_frame(void *context) {
    Run *run = context;
    Engine *engine = run->player.engine;
    unsigned restarts = engine_restarts(engine);
    uint64_t end = engine_clock(engine) + GPU_FRAME_CLOCKS;
    while (engine_clock(engine) < end && goes_on(run) && engine_restarts(engine) == restarts) {
        if (run->serial) {
            serial_run(run->serial, engine, end);
        } else {
            uint64_t step = terminal_feed(engine) ? GPU_LINE_CLOCKS : STEP_CLOCKS;
            engine_run_until(engine, (engine_clock(engine) / step + 1) * step);
        }
    }
    if (!goes_on(run))
        return false;
    bool nothing_else_ends_it =
        !run->player.window && !run->player.frames && !run->serial && !run->watches;
    run->sleeps_for_ever =
        nothing_else_ends_it && report_endless_sleep(&run->sleep, engine, run->program);
    return !run->sleeps_for_ever;
}

static void take_input(void *context, const FrameInput *input) {
    const Run *run = context;
    engine_set_buttons(run->player.engine, input->buttons);
    engine_send_ps2(run->player.engine, &input->keyboard);
}

static bool window_outlasts_program(const Player *player) {
    return player->window && !player->frames;
}

// Lets the UART's last byte out and, if it will be seen, draws a frame of what the program left.
static void run_out(const Player *player) {
    uint64_t halted = engine_halt(player->engine)->clock;
    uint64_t end = halted + SYS_UART_BYTE_CLOCKS + 1;
    if (player->screenshot || player->recorder.movie || player->fell_back ||
        report_is_wanted(&player->report) || window_outlasts_program(player))
        end = (halted / GPU_FRAME_CLOCKS + 2) * GPU_FRAME_CLOCKS;
    engine_run_until(player->engine, end);
}

static int run_program(Run *run) {
    player_play(&run->player, &(Performer){run_frame, take_input, run});
    const Event *halt = final_halt(run);
    if (halt)
        run_out(&run->player);
    if (run->sleeps_for_ever || !player_check(&run->player))
        return STATUS_FAILED;
    if (halt && halt->halt.trapped) {
        report_trap(run->program, &halt->halt, engine_cpu_sleep(run->player.engine).ra);
        return STATUS_FAILED;
    }
    return halt ? halt->halt.exit_status : STATUS_OK;
}

static void hold_last_frame(Run *run) {
    const Event *halt = final_halt(run);
    if (!halt || run->player.frames || engine_failed(run->player.engine))
        return;
    char ending[16] = "trapped";
    if (!halt->halt.trapped) {
        snprintf(ending, sizeof ending, "exited %u", halt->halt.exit_status);
        complain("the program %s; %s", ending,
                 run->watches ? "waiting for it to change" : "Esc closes the window");
    }
    player_hold(&run->player, ending);
}

// The status is the last program's.
static int run_each_version(Run *run) {
    run->player.watch = &run->watch;
    for (;;) {
        int status = run_program(run);
        hold_last_frame(run);
        if (engine_failed(run->player.engine) || player_has_quit(&run->player))
            return status;
        Program *program = player_reload(&run->player);
        if (!program)
            return status;
        program_close(run->program);
        run->program = program;
        run->sleep = (SleepWatch){0};
    }
}

static int run_opened(Run *run) {
    EngineConfig config = {.program = run->program, .on_event = hear, .context = run};
    config.trace = run->trace_path ? &run->trace : NULL;
    if ((run->trace_path && !draft_is_possible(run->trace_path)) ||
        !player_open(&run->player, config) ||
        (run->serial_path && !(run->serial = serial_open(run->serial_path))))
        return STATUS_BAD_INPUT;
    int status = run->watches ? run_each_version(run) : run_program(run);
    bool traced = !run->trace_path || trace_save(&run->trace, run->trace_path);
    if (!(player_save(&run->player) && player_flush_output() && traced) && status == STATUS_OK)
        status = STATUS_BAD_INPUT;
    if (run->player.window && !run->watches)
        hold_last_frame(run);
    return status;
}

int run_command(int argc, char **argv) {
    Run run = {0};
    if (!parse_options(&run, argc, argv))
        return STATUS_BAD_INPUT;
    run.watch = watch_start(run.player.path);
    if (!(run.program = program_open(run.player.path)))
        return STATUS_BAD_INPUT;
    int status = run_opened(&run);
    if (run.serial)
        serial_close(run.serial);
    player_close(&run.player);
    program_close(run.program);
    trace_free(&run.trace);
    return status;
}
