// The keyboard's end of the PS/2 pins: it sends bytes one after another, at 12.5 kHz.
#ifndef SIM_PS2_H
#define SIM_PS2_H

#include <stdbool.h>
#include <stdint.h>

#include "defs/kakel_defs.h"
#include "defs/keys.h"

enum {
    PS2_BIT_CLOCKS = 4000,
    PS2_BYTE_CLOCKS = 12 * PS2_BIT_CLOCKS,  // with a bit's rest
    PS2_FRAME_BYTES = GPU_FRAME_CLOCKS / PS2_BYTE_CLOCKS,
    PS2_PAUSE_BYTES = 8,  // the longest of any key
};

// As many bytes as a video frame has time for.
typedef struct {
    uint8_t count;
    uint8_t bytes[PS2_FRAME_BYTES];
} Ps2Bytes;

// Appends the bytes for a key going down or up. False, and nothing changes, if they do not fit.
bool ps2_add_key(Ps2Bytes *frame, uint8_t key, bool down);

typedef struct {
    bool clock, data;
    uint64_t steady_clocks;  // for which they surely stay so; 0 for ever
} Ps2Pins;

// A byte's eleven bits, the first lowest.
static inline unsigned ps2_frame(uint8_t byte) {
    return 1U << 10 | (unsigned)!__builtin_parity(byte) << 9 | (unsigned)byte << 1;
}

// The pins, `since` clocks after the first byte began. Data changes while the clock is high.
static inline Ps2Pins ps2_pins(const Ps2Bytes *sent, uint64_t since) {
    if (since / PS2_BYTE_CLOCKS >= sent->count)
        return (Ps2Pins){true, true, 0};
    unsigned quarter_clocks = PS2_BIT_CLOCKS / 4;
    unsigned bit = since % PS2_BYTE_CLOCKS / PS2_BIT_CLOCKS;
    unsigned quarter = since / quarter_clocks % 4;
    bool resting = bit == 11;
    return (Ps2Pins){.clock = resting || quarter == 0 || quarter == 3,
                     .data = resting || ps2_frame(sent->bytes[since / PS2_BYTE_CLOCKS]) >> bit & 1,
                     .steady_clocks = quarter_clocks - since % quarter_clocks};
}

#endif
