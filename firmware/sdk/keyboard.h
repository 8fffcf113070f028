// Any key, and typed text. A program that wants only buttons needs none of this.
#ifndef SDK_KEYBOARD_H
#define SDK_KEYBOARD_H

#include <stdbool.h>
#include <stdint.h>

#include "defs/kakel_defs.h"
#include "defs/keys.h"

// Start with one that is zeroed, and have only one: a reading takes the events that it sees.
struct keyboard {
    // What was typed since the last reading, repeats included, as on a US keyboard with Num Lock
    // on: ASCII, '\n', '\t', '\b' and '\033'. Nothing is typed while Ctrl or Alt is down.
    char typed[SYS_KEYBOARD_EVENTS + 1];
    bool caps_lock;
    uint8_t down[32], pressed[32];  // a bit for each key; ask the functions below
};

// Call it once a frame. It does not block. If over 32 events have come since the last call, it sees
// the last 32, and keys that went down before those count as up.
void keyboard_read(struct keyboard *keyboard);

// Whether a key went down between the last two readings. A repeat does not count.
bool keyboard_pressed(const struct keyboard *keyboard, enum key key);
// Whether it did that or is still down, so that the shortest tap is held for one reading.
bool keyboard_held(const struct keyboard *keyboard, enum key key);

#endif
