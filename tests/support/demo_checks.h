// What every demo is held to. Each check plays a program, and returns NULL or what is wrong, in
// words that last until the next call.
#ifndef TESTS_SUPPORT_DEMO_CHECKS_H
#define TESTS_SUPPORT_DEMO_CHECKS_H

#include "tests/support/audit.h"

typedef struct {
    const char *program;
    const char *input;  // NULL to leave it to play by itself
    unsigned frames;    // 0 for a little past the input's end
    // States that it must print on the UART, each on a line and in this order, such as "play won".
    // A | gives a choice.
    const char *states;
} Play;

// No missed frame, late raster row or dropped sprite. It prints the headroom.
const char *check_timing(const Play *play);
// Other noise in memory changes no frame, and neither does a reset at the end and a second play.
const char *check_repeats(const Play *play);
const char *check_lockstep(const Play *play);

#endif
