#include "sim/serial.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "sim/cli.h"
#include "sim/side.h"

enum { MILLISECOND_CLOCKS = SYS_CLOCK_HZ / 1000 };

struct Serial {
    const char *path;
    int master;
    int slave;     // held open, so that others can come and go without a hang-up
    uint64_t due;  // when the engine may go on, in clocks of real time
    uint8_t waiting[256];
    size_t next, count;
};

static bool open_pair(Serial *serial) {
    serial->master = posix_openpt(O_RDWR | O_NOCTTY);
    if (serial->master < 0 || grantpt(serial->master) || unlockpt(serial->master) ||
        fcntl(serial->master, F_SETFL, O_NONBLOCK))
        return false;
    serial->slave = open(ptsname(serial->master), O_RDWR | O_NOCTTY);
    struct termios raw;
    if (tcgetattr(serial->slave, &raw))
        return false;
    raw.c_iflag = raw.c_oflag = raw.c_lflag = 0;
    return tcsetattr(serial->slave, TCSANOW, &raw) == 0;
}

static void close_pair(Serial *serial) {
    close(serial->slave);
    close(serial->master);
    free(serial);
}

Serial *serial_open(const char *path) {
    Serial *serial = allocate(sizeof *serial);
    *serial = (Serial){.path = path, .slave = -1};
    if (open_pair(serial) && symlink(ptsname(serial->master), path) == 0)
        return serial;
    complain("cannot make a serial port at %s: %s", path, strerror(errno));
    close_pair(serial);
    return NULL;
}

void serial_close(Serial *serial) {
    unlink(serial->path);
    close_pair(serial);
}

void serial_write(const Serial *serial, uint8_t byte) {
    if (write(serial->master, &byte, 1) < 0 && errno != EAGAIN && errno != EINTR)
        complain("cannot write to %s: %s", serial->path, strerror(errno));
}

static uint64_t real_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * SYS_CLOCK_HZ + now.tv_nsec / (1000000000 / SYS_CLOCK_HZ);
}

static void refill(Serial *serial) {
    uint64_t now = real_clock();
    if (serial->due < now)
        serial->due = now;
    poll(&(struct pollfd){.fd = serial->master, .events = POLLIN}, 1,
         (int)((serial->due - now) / MILLISECOND_CLOCKS));
    ssize_t count = read(serial->master, serial->waiting, sizeof serial->waiting);
    serial->next = 0;
    serial->count = count > 0 ? count : 0;
}

void serial_run(Serial *serial, Engine *engine, uint64_t clock) {
    uint64_t now = engine_clock(engine);
    uint64_t until = engine_uart_idle(engine);
    if (now >= until) {
        if (serial->next == serial->count)
            refill(serial);
        until = now + MILLISECOND_CLOCKS;
        if (serial->next < serial->count) {
            engine_push_uart(engine, serial->waiting[serial->next++]);
            until = engine_uart_idle(engine);
        }
    }
    until = earlier(until, clock);
    serial->due += until - now;
    engine_run_until(engine, until);
}
