#include "sim/terminal.h"

#include <poll.h>
#include <unistd.h>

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
