// The serial port that leads to a board.
#ifndef LOAD_PORT_H
#define LOAD_PORT_H

#include <limits.h>
#include <stdbool.h>

// Names the one port that can be a board's, from Linux's list of terminals (/sys/class/tty). Opens
// none. If there is none or there are several, prints one line and returns false.
bool port_find(const char *terminals, char path[PATH_MAX]);

// Locks the port and sets it to the board's rate, raw and non-blocking. Returns its descriptor, or
// prints one line and returns -1.
int port_open(const char *path);

#endif
