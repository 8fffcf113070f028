#include "tools/load/console.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "sim/cli.h"
#include "sim/terminal.h"

enum {
    KEY_GAP_MS = 1,  // the UART holds one byte, so pasted text must not come at the line's rate
    WAKE_MS = 100,   // in case a signal came just before poll
};

static volatile sig_atomic_t told_to_end;

static void note_signal(int number) {
    (void)number;
    told_to_end = 1;
}

static void catch_signals(void) {
    static const int ENDING[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGPIPE};
    for (size_t i = 0; i < sizeof ENDING / sizeof ENDING[0]; i++)
        sigaction(ENDING[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
}

static bool show_output(int port, const char *path) {
    char bytes[4096];
    ssize_t count = read(port, bytes, sizeof bytes);
    if (count <= 0)
        return (count < 0 && errno == EAGAIN) || complain("%s has gone", path);
    for (ssize_t i = 0; i < count; i++)
        terminal_show(bytes[i]);
    return fflush(stdout) == 0 || told_to_end ||
           complain("cannot write to standard output: %s", strerror(errno));
}

static bool pass_bytes(int port, const char *path, bool has_input) {
    char key = 0;
    bool holds_key = false;
    while (!told_to_end) {
        struct pollfd ready[] = {
            {.fd = port, .events = holds_key ? POLLIN | POLLOUT : POLLIN},
            {.fd = has_input && !holds_key ? STDIN_FILENO : -1, .events = POLLIN},
        };
        if (poll(ready, 2, WAKE_MS) <= 0)
            continue;
        if (ready[0].revents & ~POLLOUT && !show_output(port, path))
            return false;
        if (ready[0].revents & POLLOUT && write(port, &key, 1) == 1) {
            holds_key = false;
            poll(NULL, 0, KEY_GAP_MS);
        }
        if (ready[1].revents)
            has_input = holds_key = read(STDIN_FILENO, &key, 1) == 1;
    }
    return true;
}

int console_run(int port, const char *path) {
    catch_signals();
    // A background job would be stopped for touching its terminal.
    struct termios before;
    bool at_keyboard = tcgetpgrp(STDIN_FILENO) == getpgrp() && !tcgetattr(STDIN_FILENO, &before);
    if (at_keyboard) {
        struct termios by_key = before;
        by_key.c_lflag &= ~(ICANON | ECHO);
        by_key.c_cc[VMIN] = 1;
        by_key.c_cc[VTIME] = 0;
        by_key.c_cc[VSUSP] = _POSIX_VDISABLE;  // or the shell would get the terminal like this
        tcsetattr(STDIN_FILENO, TCSANOW, &by_key);
        fputs("This is now its terminal. Ctrl-C leaves it running.\n", stderr);
    }
    bool ok = pass_bytes(port, path, at_keyboard || !isatty(STDIN_FILENO));
    if (at_keyboard)
        tcsetattr(STDIN_FILENO, TCSANOW, &before);
    return ok ? STATUS_OK : STATUS_FAILED;
}
