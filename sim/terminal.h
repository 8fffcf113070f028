// Standard input, as what arrives at the UART.
#ifndef SIM_TERMINAL_H
#define SIM_TERMINAL_H

#include "sim/engine.h"

// Sends one byte, if one is waiting and the program has read the last. It never blocks, and never
// takes a byte that it cannot send. True if it sent one.
bool terminal_feed(Engine *engine);

#endif
