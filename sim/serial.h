// A pseudo-terminal, as the far end of the UART.
#ifndef SIM_SERIAL_H
#define SIM_SERIAL_H

#include "sim/engine.h"

typedef struct Serial Serial;

// Makes one, with a symbolic link to it at `path`, which must outlive it. Complains and gives NULL
// if it cannot; a file that is there already is never replaced.
Serial *serial_open(const char *path);
// Removes the link too.
void serial_close(Serial *serial);

// Passes on a byte that the UART sent. It is lost if too many are unread, as on a board.
void serial_write(const Serial *serial, uint8_t byte);
// Runs the engine for a while, but not past `clock`. Waiting bytes go to the UART back to back,
// read or not. With none, it waits so as not to run ahead of real time.
void serial_run(Serial *serial, Engine *engine, uint64_t clock);

#endif
