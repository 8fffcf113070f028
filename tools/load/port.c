#define _DEFAULT_SOURCE  // flock
#include "tools/load/port.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <grp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#include "defs/kakel_defs.h"
#include "sim/cli.h"

#ifndef B2000000
#define B2000000 2000000  // outside Linux, a speed is its number
#endif
_Static_assert(SYS_CLOCK_HZ / SYS_UART_BIT_CLOCKS == 2000000, "the port's speed is the UART's");

enum { FTDI = 0x0403 };

static const struct {
    long product, interface;
} BRIDGES[] = {
    {0x6001, 0},  // FT232R: Nexys 3
    {0x6010, 1},  // FT2232H: the other Digilent boards. Interface 0 is their JTAG
    {0x6015, 0},  // FT231X: ULX3S
};

// -1 if there is no such attribute.
static long read_attribute(const char *terminal, const char *name) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/device/%s", terminal, name);
    FILE *file = fopen(path, "r");
    if (!file)
        return -1;
    char text[16];
    long value = fgets(text, sizeof text, file) ? strtol(text, NULL, 16) : -1;
    fclose(file);
    return value;
}

static bool may_be_board(const char *terminal) {
    for (size_t i = 0; i < sizeof BRIDGES / sizeof BRIDGES[0]; i++)
        if (read_attribute(terminal, "../../idVendor") == FTDI &&
            read_attribute(terminal, "../../idProduct") == BRIDGES[i].product &&
            read_attribute(terminal, "../bInterfaceNumber") == BRIDGES[i].interface)
            return true;
    return false;
}

bool port_find(const char *terminals, char path[PATH_MAX]) {
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/ttyUSB*", terminals);
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    unsigned count = 0;
    path[0] = '\0';
    for (size_t i = 0; i < found.gl_pathc; i++) {
        size_t used = strlen(path);
        if (may_be_board(found.gl_pathv[i]))
            snprintf(path + used, PATH_MAX - used, "%s/dev%s", count++ ? ", " : "",
                     strrchr(found.gl_pathv[i], '/'));
    }
    globfree(&found);
    if (count == 0)
        return complain("found no board's serial port. Is it plugged in and switched on (and, "
                        "under WSL2, attached with usbipd)? --port names any other port");
    return count == 1 || complain("several ports may be boards: %s. Choose one with --port", path);
}

static void explain_refusal(const char *path, int error) {
    struct stat device;
    const struct group *group = NULL;
    if (error == EACCES && stat(path, &device) == 0 && S_ISCHR(device.st_mode) &&
        device.st_mode & S_IWGRP && device.st_gid != 0)
        group = getgrgid(device.st_gid);
    if (group)
        complain("no permission to use %s. Join its group with `sudo usermod -aG %s $USER`, and "
                 "log in again",
                 path, group->gr_name);
    else if (error == EACCES)
        complain("no permission to use %s; see who has with `ls -lL`", path);
    else
        complain("cannot open %s: %s", path, strerror(error));
}

static bool set_up(int port, const char *path) {
    struct termios settings;
    if (tcgetattr(port, &settings) != 0)
        return complain("%s is not a serial port", path);
    if (flock(port, LOCK_EX | LOCK_NB) != 0)
        return complain("%s is in use; close the terminal or the kakel load that has it", path);
    settings.c_iflag = IGNBRK;
    settings.c_oflag = settings.c_lflag = 0;
    settings.c_cflag = CS8 | CREAD | CLOCAL;
    settings.c_cc[VMIN] = 1;
    settings.c_cc[VTIME] = 0;
    // tcsetattr succeeds if any one setting does, so the speed is read back.
    if (cfsetispeed(&settings, B2000000) != 0 || cfsetospeed(&settings, B2000000) != 0 ||
        tcsetattr(port, TCSANOW, &settings) != 0 || tcgetattr(port, &settings) != 0 ||
        cfgetospeed(&settings) != B2000000)
        return complain("%s cannot run at 2 Mbaud", path);
    tcflush(port, TCIOFLUSH);
    return true;
}

int port_open(const char *path) {
    int port = open(path, O_RDWR | O_NOCTTY | O_NONBLOCK);
    if (port < 0) {
        explain_refusal(path, errno);
    } else if (!set_up(port, path)) {
        close(port);
        return -1;
    }
    return port;
}
