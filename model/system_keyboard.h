// Turns scan codes into a queue of key events, and some keys into the two players' buttons.
#ifndef KAKEL_MODEL_SYSTEM_KEYBOARD_H
#define KAKEL_MODEL_SYSTEM_KEYBOARD_H

#include <stdbool.h>
#include <stdint.h>

#include "defs/kakel_defs.h"

// Reset is all zeros.
struct system_keyboard {
    bool extended, released, skip;  // The prefixes so far
    uint32_t held;                  // A bit for each key that is a button
    uint16_t buttons, taps;

    uint16_t events[SYS_KEYBOARD_EVENTS];
    unsigned oldest, count;
    bool lost;
};

void system_keyboard_hear(struct system_keyboard *keyboard, uint8_t code);

// Reads of SYS_KEYBOARD and SYS_TAPS.
uint32_t system_keyboard_take_event(struct system_keyboard *keyboard);
uint32_t system_keyboard_take_taps(struct system_keyboard *keyboard);

#endif
