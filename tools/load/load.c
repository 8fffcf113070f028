// kakel load: sends a program to a board, and then is its terminal.
#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "sim/cli.h"
#include "sim/commands.h"
#include "tools/load/console.h"
#include "tools/load/port.h"
#include "tools/load/sender.h"

enum { DEFAULT_TIMEOUT = 5, MAX_TIMEOUT = 3600 };  // seconds
static const char CLEAR_LINE[] = "\r\033[K";

typedef struct {
    const char *program_path, *port_path;
    uint64_t timeout;
    bool no_terminal;
    int port;
    Sender sender;
} Load;

static int64_t now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000) + now.tv_nsec / 1000000;
}

static double kib(const Parcel *parcel, uint32_t block_count) {
    return parcel_bytes(parcel, block_count) / 1024.0;
}

static void show_progress(const Sender *sender) {
    const Parcel *parcel = sender->parcel;
    if (!isatty(STDERR_FILENO))
        return;
    fputs(CLEAR_LINE, stderr);
    if (sender->accepted == 0)
        fputs("Waiting for the board", stderr);
    else
        fprintf(stderr, "Loading: %.0f of %.0f KiB", kib(parcel, sender_blocks_accepted(sender)),
                kib(parcel, parcel->block_count));
}

// Runs the sender until it is done, or the port has gone.
static void transfer(Sender *sender, int port) {
    uint8_t request[SENDER_MAX_REQUEST];
    size_t length = 0;
    size_t written = 0;
    for (int64_t next_tick = now_ms() + SENDER_TICK_MS; sender->state == SENDER_BUSY;) {
        if (written == length) {
            length = sender_speak(sender, request);
            written = 0;
        }
        int64_t wait = next_tick - now_ms();
        if (wait <= 0) {
            sender_tick(sender);
            show_progress(sender);
            next_tick = now_ms() + SENDER_TICK_MS;
            continue;
        }
        struct pollfd ready = {.fd = port, .events = written < length ? POLLIN | POLLOUT : POLLIN};
        poll(&ready, 1, (int)wait);
        if (ready.revents & POLLOUT) {
            ssize_t count = write(port, request + written, length - written);
            written += count > 0 ? count : 0;
        }
        if (ready.revents & ~POLLOUT) {
            uint8_t byte = 0;  // only one, since what follows the last reply is the program's
            ssize_t count = read(port, &byte, 1);
            if (count == 1)
                sender_hear(sender, byte);
            else if (count == 0 || errno != EAGAIN)
                return;
        }
    }
    // Closing a port waits for what it has not sent, and one that has stalled never will.
    if (sender->state != SENDER_STARTED)
        tcflush(port, TCOFLUSH);
    length = sender_speak(sender, request);
    if (length && write(port, request, length) > 0)
        tcdrain(port);
}

static int explain_failure(const Load *load) {
    const Sender *sender = &load->sender;
    const char *port = load->port_path;
    const char *outcome = sender->may_have_started ? "The program may not have started; load again"
                                                   : "The program has not started; load again";
    switch (sender->state) {
    case SENDER_BOARD_TOO_SMALL:
        complain("%s is linked for the %s profile, but the board has the %s one; build it with "
                 "PROFILE=%s",
                 load->program_path, profile_name(sender->parcel->profile),
                 profile_name(sender->board_profile), profile_name(sender->board_profile));
        return STATUS_BAD_INPUT;
    case SENDER_OTHER_VERSION:
        complain("the board's loader is version %u, and this kakel's is %d; make both from the "
                 "same sources",
                 sender->board_version, LOAD_VERSION);
        return STATUS_BAD_INPUT;
    case SENDER_NO_ANSWER:
        complain("no answer on %s in %d s. Is it the board's port, with a Kakel bitstream running?",
                 port, (int)load->timeout);
        break;
    case SENDER_STALLED:
        complain("nothing has got through %s for %d s, after %u of %u blocks. %s", port,
                 (int)load->timeout, sender_blocks_accepted(sender), sender->parcel->block_count,
                 outcome);
        break;
    case SENDER_KEEPS_RESTARTING:
        complain("the load had to begin again %d times: the board keeps resetting, or the line is "
                 "bad. %s",
                 SENDER_MAX_RESTARTS, outcome);
        break;
    default:
        complain("%s has gone. %s", port, outcome);
    }
    return STATUS_FAILED;
}

static int send_and_listen(Load *load, const Parcel *parcel) {
    int64_t began = now_ms();
    Sender *sender = &load->sender;
    *sender = sender_begin(parcel, load->timeout * 1000 / SENDER_TICK_MS, began ^ getpid() << 8);
    transfer(sender, load->port);
    if (isatty(STDERR_FILENO))
        fputs(CLEAR_LINE, stderr);
    if (sender->state != SENDER_STARTED)
        return explain_failure(load);

    fprintf(stderr, "Loaded %.1f KiB in %.1f s", kib(parcel, parcel->block_count),
            (double)(now_ms() - began) / 1000);
    if (sender->resends || sender->restarts)
        fprintf(stderr, " (resends: %u, restarts: %u)", sender->resends, sender->restarts);
    fputs(". The program has started.\n", stderr);
    return load->no_terminal ? STATUS_OK : console_run(load->port, load->port_path);
}

int load_command(int argc, char **argv) {
    Load load = {.timeout = DEFAULT_TIMEOUT, .port = -1};
    const Option options[] = {
        {"port", "PATH", "The serial port (default: the one board that is plugged in)",
         .text = &load.port_path},
        {"no-terminal", NULL, "End once the program has started", .flag = &load.no_terminal},
        {"timeout", "SECONDS", "Give up after this long with no progress (default: 5)",
         .number = &load.timeout, .minimum = 1, .maximum = MAX_TIMEOUT},
        {0},
    };
    const Command command = {"kakel load",
                             "Replaces the program on a board, and then is its terminal.",
                             "PROG.elf", options};
    load.program_path = parse_command(&command, argc, argv);
    Program *program = program_open(load.program_path);
    if (!program)
        return STATUS_BAD_INPUT;
    Parcel *parcel = parcel_of(program);
    program_close(program);

    char found[PATH_MAX];
    if (!load.port_path && port_find("/sys/class/tty", found))
        load.port_path = found;
    if (load.port_path)
        load.port = port_open(load.port_path);
    int status = STATUS_BAD_INPUT;
    if (load.port >= 0) {
        status = send_and_listen(&load, parcel);
        close(load.port);
    }
    free(parcel);
    return status;
}
