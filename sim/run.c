// kakel run: one program on one engine, with or without a window.
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "sim/cli.h"
#include "sim/commands.h"
#include "sim/engine.h"
#include "sim/postmortem.h"
#include "sim/serial.h"
#include "sim/terminal.h"
#include "sim/window.h"

enum { FALLBACK_FRAMES = 60 };
// How often standard input and the CPU's halt are looked at, while no byte is being sent.
enum { STEP_CLOCKS = GPU_FRAME_CLOCKS / 7 };

typedef struct {
    const char *path;
    unsigned engine;
    bool headless;
    uint64_t frames;  // 0 for no limit
    const char *screenshot, *fallback, *serial;
    unsigned dac_bits;
    uint64_t seed;
} Settings;

typedef struct {
    Settings settings;
    Program *program;
    Engine *engine;
    Window *window;  // NULL when headless
    Serial *serial;  // NULL when the UART is standard input and output
    char window_name[256];
    bool fell_back;
    SleepWatch sleep;
} Run;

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

// "444" or "4-4-4".
static bool parse_dac(const char *text, unsigned *dac_bits) {
    size_t length = strlen(text);
    size_t step = length == 5 && text[1] == '-' && text[3] == '-' ? 2 : 1;
    for (size_t i = 0; i < 3; i++) {
        if (length != 2 * step + 1 || text[i * step] < '1' || text[i * step] > '8')
            return complain("--dac takes three digits from 1 to 8, such as 444, not '%s'", text);
        *dac_bits = *dac_bits << 4 | (text[i * step] - '0');
    }
    return true;
}

static bool parse_settings(Settings *settings, int argc, char **argv) {
    const char *dac = NULL;
    *settings = (Settings){.engine = ENGINE_RTL, .seed = 1};
    const Option options[] = {
        {"engine", NULL, "The Verilated RTL (default), the C model, or lockstep",
         .choice = &settings->engine, .choices = ENGINE_NAMES},
        {"headless", NULL, "No window, and no limit on speed", .flag = &settings->headless},
        {"frames", "N", "Stop after N frames", .number = &settings->frames, .minimum = 1,
         .maximum = UINT32_MAX},
        {"screenshot", "F.png", "Save the last frame", .text = &settings->screenshot},
        {"fallback", "F.png", "With no display, run headless and save a frame here",
         .text = &settings->fallback},
        {"serial", "PATH", "Make a pseudo-terminal there the UART, and outlast the program",
         .text = &settings->serial},
        {"dac", "RGB", "The DAC's bits, such as 444 (default: the profile's)", .text = &dac},
        {"seed", "S", "Of the noise in memories and flip-flops (default 1)",
         .number = &settings->seed},
        {0},
    };
    const Command command = {
        "kakel run",
        "Runs a program. Its UART is the terminal, and its exit status is kakel's.\n"
        "Buttons: arrows, Z or Space (A), X (B), Enter (Start), Backspace (Select), or a gamepad.\n"
        "P pauses and N steps a frame (with Ctrl, if the program reads the keyboard).\n"
        "F12 saves a screenshot and Esc quits.",
        "PROG.elf", options};
    settings->path = parse_command(&command, argc, argv);
    return !dac || parse_dac(dac, &settings->dac_bits);
}

static bool open_window(Run *run) {
    Settings *settings = &run->settings;
    const char *slash = strrchr(settings->path, '/');
    snprintf(run->window_name, sizeof run->window_name, "%.200s on %s",
             slash ? slash + 1 : settings->path, ENGINE_NAMES[settings->engine]);
    const char *why = NULL;
    run->window = window_open(run->window_name, settings->dac_bits, &why);
    if (run->window)
        return true;
    if (!settings->fallback)
        return complain("cannot open a window: %s; --headless needs none", why);

    run->fell_back = true;
    if (!settings->frames)
        settings->frames = FALLBACK_FRAMES;
    complain("cannot open a window: %s; running %" PRIu64 " frame%s without one", why,
             settings->frames, settings->frames == 1 ? "" : "s");
    return picture_can_save(settings->fallback);
}

static void hear(void *context, const Event *event) {
    Run *run = context;
    if (event->kind == EVENT_UART && run->serial)
        serial_write(run->serial, event->value);
    else if (event->kind == EVENT_UART)
        putchar((int)event->value);
    if (run->window && event->kind == EVENT_RESTART)
        window_yield_letters(run->window, false);
    if (run->window && event->kind == EVENT_ACCESS &&
        event->access.address == SYS_IO + SYS_KEYBOARD)
        window_yield_letters(run->window, true);
    sleep_watch_hear(&run->sleep, event);
}

// A halt ends the run, unless another program can be loaded.
static const Event *final_halt(const Run *run) {
    return run->serial ? NULL : engine_halt(run->engine);
}

static bool goes_on(const Run *run) {
    return !final_halt(run) && !engine_failed(run->engine);
}

// A restart ends the frame early.
static bool run_frame(const Run *run) {
    Engine *engine = run->engine;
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
    fflush(stdout);
    return goes_on(run);
}

static bool window_outlasts_program(const Run *run) {
    return run->window && !run->settings.frames;
}

// Lets the UART's last byte out and, if it will be seen, draws a frame of what the program left.
static void run_out(Run *run) {
    uint64_t halted = engine_halt(run->engine)->clock;
    uint64_t end = halted + SYS_UART_BYTE_CLOCKS + 1;
    if (run->settings.screenshot || run->fell_back || window_outlasts_program(run))
        end = (halted / GPU_FRAME_CLOCKS + 2) * GPU_FRAME_CLOCKS;
    engine_run_until(run->engine, end);
}

static void give_input(Engine *engine, FrameInput input) {
    engine_set_buttons(engine, input.buttons);
    engine_send_ps2(engine, &input.keyboard);
}

static int run_program(Run *run) {
    Engine *engine = run->engine;
    uint64_t frames = run->settings.frames;
    for (uint64_t frame = 0; (!frames || frame < frames) && !stop_signal; frame++) {
        if (!run_frame(run))
            break;
        if (run->window) {
            if (!window_show(run->window, engine_picture(engine), &stop_signal))
                break;
            give_input(engine, window_input(run->window));
        } else if (!frames && !run->serial &&
                   report_endless_sleep(&run->sleep, engine, run->program)) {
            return STATUS_FAILED;
        }
    }

    const Event *halt = final_halt(run);
    if (halt)
        run_out(run);
    if (engine_failed(engine)) {
        engine_report_failure(engine, "kakel-mismatch");
        return STATUS_FAILED;
    }
    if (halt && halt->halt.trapped) {
        report_trap(run->program, &halt->halt, engine_cpu_sleep(engine).ra);
        return STATUS_FAILED;
    }
    return halt ? halt->halt.exit_status : STATUS_OK;
}

static bool save_results(const Run *run) {
    const Settings *settings = &run->settings;
    const Picture *picture = engine_picture(run->engine);
    if (settings->screenshot && !picture_save(picture, settings->dac_bits, settings->screenshot))
        return false;
    if (run->fell_back) {
        if (!picture_save(picture, settings->dac_bits, settings->fallback))
            return false;
        complain("saved the last frame as %s", settings->fallback);
    }
    return (fflush(stdout) == 0 && !ferror(stdout)) || stop_signal ||
           complain("could not write all of the program's output");
}

static void hold_last_frame(const Run *run) {
    const Event *halt = final_halt(run);
    if (!halt || !window_outlasts_program(run) || engine_failed(run->engine))
        return;
    char ending[16] = "trapped";
    if (!halt->halt.trapped) {
        snprintf(ending, sizeof ending, "exited %u", halt->halt.exit_status);
        complain("the program %s; Esc closes the window", ending);
    }
    window_hold(run->window, engine_picture(run->engine), ending, &stop_signal);
}

static int run_opened(Run *run) {
    Settings *settings = &run->settings;
    if (!settings->dac_bits)
        settings->dac_bits = profile_dac_bits(program_profile(run->program));
    if (settings->screenshot && !picture_can_save(settings->screenshot))
        return STATUS_BAD_INPUT;
    catch_signal(SIGINT);
    catch_signal(SIGTERM);
    if (!settings->headless && !open_window(run))
        return STATUS_BAD_INPUT;
    if (settings->serial && !(run->serial = serial_open(settings->serial)))
        return STATUS_BAD_INPUT;

    run->engine = engine_open(&(EngineConfig){.kind = settings->engine,
                                              .program = run->program,
                                              .dac_bits = settings->dac_bits,
                                              .seed = settings->seed,
                                              .on_event = hear,
                                              .context = run});
    int status = run_program(run);
    if (!save_results(run) && status == STATUS_OK)
        status = STATUS_BAD_INPUT;
    hold_last_frame(run);
    engine_close(run->engine);
    return status;
}

int run_command(int argc, char **argv) {
    Run run = {0};
    if (!parse_settings(&run.settings, argc, argv) ||
        !(run.program = program_open(run.settings.path)))
        return STATUS_BAD_INPUT;
    int status = run_opened(&run);
    if (run.serial)
        serial_close(run.serial);
    if (run.window)
        window_close(run.window);
    program_close(run.program);
    if (stop_signal)
        raise(stop_signal);  // so that a shell's loop ends too
    return status;
}
