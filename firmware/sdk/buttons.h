// The buttons of two players.
#ifndef SDK_BUTTONS_H
#define SDK_BUTTONS_H

#include <stdint.h>

#include "defs/kakel_defs.h"

// Each field is SYS_BUTTON_ values, ORed.
struct buttons {
    uint8_t held;
    uint8_t pressed;   // held now, and not at this player's last reading
    uint8_t released;  // the other way round
};

// Reads player 1 or 2; any other has no buttons down. Call it once a frame. It does not block.
struct buttons buttons_read(int player);

#endif
