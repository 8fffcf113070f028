// Standard input and output, as the other end of the UART.
#ifndef SIM_TERMINAL_H
#define SIM_TERMINAL_H

#include "sim/engine.h"

// Sends one byte, if one is waiting and the program has read the last. It never blocks, and never
// takes a byte that it cannot send. True if it sent one.
bool terminal_feed(Engine *engine);

// Puts a byte of a program's on standard output. A terminal gets only text, since an escape
// sequence could set its clipboard or make it type; a pipe or a file gets every byte as it is.
void terminal_show(uint8_t byte);

#endif
