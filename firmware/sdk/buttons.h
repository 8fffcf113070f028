// The buttons of two players: a board's own, gamepads in the simulator, and the keyboard.
#ifndef SDK_BUTTONS_H
#define SDK_BUTTONS_H

#include <stdint.h>

#include "defs/kakel_defs.h"

// Each field is SYS_BUTTON_ values, ORed.
struct buttons {
    uint8_t held;      // a key that was tapped since this player's last reading counts too
    uint8_t pressed;   // gone down since that reading
    uint8_t released;  // held at that reading, and not now
};

// Reads player 1 or 2; any other has no buttons down. Call it once a frame. It does not block.
struct buttons buttons_read(int player);

// Which way some buttons point: 1 for right or down, -1 for left or up, and 0 for both or neither.
static inline int buttons_x(unsigned held) {
    return !!(held & SYS_BUTTON_RIGHT) - !!(held & SYS_BUTTON_LEFT);
}

static inline int buttons_y(unsigned held) {
    return !!(held & SYS_BUTTON_DOWN) - !!(held & SYS_BUTTON_UP);
}

#endif
