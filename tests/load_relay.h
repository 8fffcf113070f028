// A test rig for loads: the real `kakel load` on a pseudo-terminal, a simulated board, and between
// them a relay that can damage bytes and press the reset button. There is one at a time.
#ifndef TESTS_LOAD_RELAY_H
#define TESTS_LOAD_RELAY_H

#include "tests/support/rig.h"

// For one direction. Bytes count from 1 in each load, and 0 turns a fault off.
typedef struct {
    unsigned flip_every, drop_every;
    unsigned cut_from;
} LineFaults;

typedef struct {
    LineFaults to_board, to_host;
    unsigned reset_at;          // the byte to the board in whose middle the button is pressed
    unsigned unplug_at;         // the byte to the board at which the port vanishes
    bool lose_last_reply;       // the first one that says that the program has started
    const char *timeout;        // in seconds, if the test waits for it
    const char *keyboard;       // a terminal for standard input; with none, it gets --no-terminal
    bool messages_to_keyboard;  // that terminal is standard error too
} LoadPlan;

// Paths are from $BUILD. The board has the program's profile.
void board_open(const char *path, EngineKind kind);
// A cmocka teardown.
int board_close(void **state);
Engine *board_engine(void);
void board_run(uint64_t clocks);
// How often the boot ROM has started a program.
unsigned board_starts(void);
// Runs until the program has sent just this since it started.
void board_expect_output(const char *text);

void load_begin(const char *path, LoadPlan plan);
// Runs until `kakel load` has printed this, on either of its outputs.
void load_await(const char *words);
// Runs until it ends, which must be with this status and these words printed.
void load_expect_end(int status, const char *words);
const char *load_printed(void);

#endif
