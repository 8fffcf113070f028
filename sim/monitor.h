// A VGA monitor for 640x480 at two clocks a pixel. It finds the picture from the sync pins alone,
// and then holds the signal to the standard's timing, to the clock.
#ifndef SIM_MONITOR_H
#define SIM_MONITOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "sim/picture.h"

// A picture, and when each of its lines was last drawn.
typedef struct {
    Picture picture;
    uint64_t line_clocks[GPU_HEIGHT];  // the first clock of the line's first pixel
} Screen;

typedef struct {
    Screen *screen;
    uint64_t clock;  // samples taken; once there is a fault, the one that showed it
    uint32_t last_pins;
    bool has_hsync, has_vsync;
    uint64_t black_since;  // until both are found: colour has been 0 from this clock
    unsigned x, y;         // the beam, in clocks and lines from the first pixel
    char fault[160];       // "" while the signal is good
} Monitor;

// Switches on, knowing nothing of where the signal is in its frame.
void monitor_start(Monitor *monitor, Screen *screen);
// Takes the pins (sim/pins.h) of the next `count` clocks. False once there is a fault.
bool monitor_watch(Monitor *monitor, const uint32_t *pins, size_t count);

#endif
