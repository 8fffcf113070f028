#include "tests/load_relay.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "firmware/boot/protocol.h"
#include "tools/load/port.h"

enum { IDLE_CLOCKS = 20000, MOST_STEPS = 100000, PATH_BYTES = 4096 };

static struct {
    Engine *engine;
    unsigned starts;
    char output[256];
    size_t output_length;

    int board_end, host_end;  // the second is held open, so that the first never hangs up
    LoadPlan plan;
    unsigned bytes_to_board, bytes_to_host;
    bool start_seen;
    Frame request;
    unsigned request_word;

    pid_t loader;
    FILE *printed;
} relay;

// False if the byte is lost.
static bool pass(const LineFaults *faults, unsigned number, uint8_t *byte) {
    if (faults->flip_every && number % faults->flip_every == 0)
        *byte ^= 1 << number / faults->flip_every % 8;
    return !(faults->drop_every && number % faults->drop_every == 0) &&
           !(faults->cut_from && number >= faults->cut_from);
}

static void on_event(__attribute__((unused)) void *context, const Event *event) {
    if (event->kind == EVENT_RESTART) {
        relay.starts += !event->value;
        relay.output_length = 0;
    }
    if (event->kind != EVENT_UART)
        return;
    uint8_t byte = event->value;
    if (relay.output_length < sizeof relay.output - 1)
        relay.output[relay.output_length++] = (char)byte;
    bool muted = relay.plan.lose_last_reply && relay.start_seen && relay.starts == 0;
    if (pass(&relay.plan.to_host, ++relay.bytes_to_host, &byte) && !muted && relay.loader &&
        relay.board_end)
        assert_int_equal(write(relay.board_end, &byte, 1), 1);
}

static const char *in_build(char path[PATH_BYTES], const char *name) {
    snprintf(path, PATH_BYTES, "%s/%s", getenv("BUILD"), name);
    return path;
}

static void unplug(void) {
    if (relay.board_end) {
        close(relay.board_end);
        close(relay.host_end);
    }
    relay.board_end = 0;
}

static void plug_in(void) {
    relay.board_end = posix_openpt(O_RDWR | O_NOCTTY);
    assert_int_equal(grantpt(relay.board_end) | unlockpt(relay.board_end), 0);
    fcntl(relay.board_end, F_SETFD, FD_CLOEXEC);
    relay.host_end = open(ptsname(relay.board_end), O_RDWR | O_NOCTTY | O_CLOEXEC);
    close(port_open(ptsname(relay.board_end)));  // so that it does not echo
}

void board_open(const char *path, EngineKind kind) {
    board_close(NULL);
    char full_path[PATH_BYTES];
    Program *program = program_open(in_build(full_path, path));
    assert_non_null(program);
    relay.engine =
        engine_open(&(EngineConfig){.kind = kind, .program = program, .on_event = on_event});
    program_close(program);
}

int board_close(__attribute__((unused)) void **state) {
    if (relay.loader && kill(relay.loader, SIGKILL) == 0)
        waitpid(relay.loader, NULL, 0);
    if (relay.printed)
        fclose(relay.printed);
    if (relay.engine)
        engine_close(relay.engine);
    unplug();
    memset(&relay, 0, sizeof relay);
    return 0;
}

Engine *board_engine(void) {
    return relay.engine;
}

unsigned board_starts(void) {
    return relay.starts;
}

void board_run(uint64_t clocks) {
    if (!engine_run_until(relay.engine, engine_clock(relay.engine) + clocks))
        fail_msg("%s", engine_failure(relay.engine));
}

static void watch_for_start(uint8_t byte) {
    if (byte == FRAME_MARK) {
        relay.request = frame_begin();
        relay.request_word = REQUEST_TAG;
    } else if (frame_read(&relay.request, byte) && relay.request_word++ == REQUEST_COMMAND) {
        relay.start_seen |= relay.request.word == LOAD_START;
    }
}

// Back to back, whether or not the ROM keeps up.
static void send_to_board(uint8_t byte) {
    watch_for_start(byte);
    unsigned number = ++relay.bytes_to_board;
    if (pass(&relay.plan.to_board, number, &byte))
        engine_push_uart(relay.engine, byte);
    if (number == relay.plan.reset_at) {
        board_run(SYS_UART_BYTE_CLOCKS / 2);
        assert_true(engine_reset(relay.engine));
    }
    if (number == relay.plan.unplug_at)
        unplug();
    while (engine_clock(relay.engine) < engine_uart_idle(relay.engine))
        board_run(engine_uart_idle(relay.engine) - engine_clock(relay.engine));
}

static void step(void) {
    uint8_t bytes[256];
    struct pollfd line = {.fd = relay.board_end ? relay.board_end : -1, .events = POLLIN};
    ssize_t count = poll(&line, 1, 2) > 0 ? read(line.fd, bytes, sizeof bytes) : 0;
    for (ssize_t i = 0; i < count; i++)
        send_to_board(bytes[i]);
    if (count <= 0)
        board_run(IDLE_CLOCKS);
}

void board_expect_output(const char *text) {
    for (int i = 0; i < MOST_STEPS / 10 && relay.output_length < strlen(text); i++)
        board_run(IDLE_CLOCKS);
    relay.output[relay.output_length] = '\0';
    assert_string_equal(relay.output, text);
}

static _Noreturn void become_loader(const char *path, const LoadPlan *plan) {
    setsid();  // so that the keyboard becomes its controlling terminal
    signal(SIGINT, SIG_DFL);
    dup2(open(plan->keyboard ? plan->keyboard : "/dev/null", O_RDWR), STDIN_FILENO);
    dup2(fileno(relay.printed), STDOUT_FILENO);
    dup2(plan->messages_to_keyboard ? STDIN_FILENO : STDOUT_FILENO, STDERR_FILENO);
    char kakel[PATH_BYTES];
    char program[PATH_BYTES];
    execl(in_build(kakel, "kakel"), "kakel", "load", in_build(program, path), "--port",
          ptsname(relay.board_end), "--timeout", plan->timeout ? plan->timeout : "60",
          plan->keyboard ? NULL : "--no-terminal", NULL);
    _exit(127);
}

void load_begin(const char *path, LoadPlan plan) {
    char keyboard[PATH_BYTES];  // it may be in ptsname's buffer
    if (plan.keyboard) {
        snprintf(keyboard, sizeof keyboard, "%s", plan.keyboard);
        plan.keyboard = keyboard;
    }
    if (!relay.board_end)
        plug_in();
    if (relay.printed)
        fclose(relay.printed);
    relay.printed = tmpfile();
    relay.bytes_to_board = relay.bytes_to_host = 0;
    relay.loader = fork();
    if (relay.loader == 0)
        become_loader(path, &plan);
    assert_true(relay.loader > 0);
    plan.keyboard = NULL;
    relay.plan = plan;
}

const char *load_printed(void) {
    static char text[1024];
    ssize_t count = pread(fileno(relay.printed), text, sizeof text - 1, 0);
    text[count > 0 ? count : 0] = '\0';
    return text;
}

void load_await(const char *words) {
    for (int i = 0; !strstr(load_printed(), words); i++, step())
        if (i == MOST_STEPS || !relay.loader)
            fail_msg("'%s' is not in: %s", words, load_printed());
}

void load_expect_end(int status, const char *words) {
    int end = 0;
    for (int i = 0; waitpid(relay.loader, &end, WNOHANG) == 0; i++, step())
        assert_true(i < MOST_STEPS);
    relay.loader = 0;
    step();  // for its last words
    load_await(words);
    assert_true(WIFEXITED(end));
    assert_int_equal(WEXITSTATUS(end), status);
}
