#include "sim/terminal.h"

#include <glib.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "sim/cli.h"

// A background job that reads its terminal is stopped.
static bool in_background(void) {
    pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground >= 0 && foreground != getpgrp();
}

bool terminal_feed(Engine *engine) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    uint8_t byte = 0;
    return engine_can_send_uart(engine) && poll(&input, 1, 0) > 0 && input.revents & POLLIN &&
           !in_background() && read(STDIN_FILENO, &byte, 1) == 1 && engine_send_uart(engine, byte);
}

// The bytes so far of one character in UTF-8.
static char held[8];

static void show_held(void) {
    g_autofree char *safe = printable(held);
    fputs(safe, stdout);
    memset(held, 0, sizeof held);
}

void terminal_show(uint8_t byte) {
    const gunichar unfinished = (gunichar)-2;
    bool continues = (byte & 0xc0) == 0x80;
    if (!continues)
        show_held();
    if (!isatty(STDOUT_FILENO) || strchr("\b\t\n\r", byte)) {  // which finds NUL too
        putchar(byte);
        return;
    }
    held[strlen(held)] = (char)byte;
    if (g_utf8_get_char_validated(held, -1) != unfinished)
        show_held();
}
