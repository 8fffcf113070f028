// A test rig for programs that use the SDK: the whole system, its UART, and a reader of the text on
// its screen. There is one at a time. Any call fails the test if the program or the engine has.
#ifndef TESTS_SUPPORT_GUEST_H
#define TESTS_SUPPORT_GUEST_H

#include "tests/support/rig.h"

typedef struct {
    bool lockstep;      // else the model alone
    uint64_t seed;      // of the noise in memory
    uint32_t buttons;   // held from the start; test programs choose what to do by them
    unsigned dac_bits;  // 0 for 8-8-8, whatever the profile
    void (*on_access)(const BusAccess *access);
} GuestConfig;

// `path` is from $BUILD.
void guest_open(const char *path, GuestConfig config);
// A cmocka teardown.
int guest_close(void **state);

Engine *guest_engine(void);
void guest_run_frames(int count);
// Runs until the program exits, which must be soon and with status 0.
void guest_run_to_exit(void);
void guest_type(const char *text);
// All that the program has sent to the UART.
const char *guest_output(void);

uint32_t guest_pixel(int x, int y);
// Reads the line of text whose top is VGA line y, at `scale` VGA pixels to a texel. Ink is whatever
// differs from the screen's last column. Trailing spaces are left out, and a shape that is not
// drawn in firmware/sdk/font.S reads as '\1'.
const char *guest_text(int y, int scale);

#endif
