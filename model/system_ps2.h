// Receives PS/2 frames from the levels of the two pins.
#ifndef KAKEL_MODEL_SYSTEM_PS2_H
#define KAKEL_MODEL_SYSTEM_PS2_H

#include <stdbool.h>
#include <stdint.h>

struct system_ps2 {
    bool clock_pin, data_pin;
    uint64_t changed;  // The first clock with `clock_pin` as it is
    bool level;        // Of the clock, without its glitches

    uint64_t fall;  // One that counts but has not had its effect, or GPU_NEVER
    bool bit;       // That fall's

    unsigned count, bits;  // Of the frame so far
    uint64_t deadline;     // For its next fall, or GPU_NEVER between frames
};

// The pins keep their levels.
void system_ps2_reset(struct system_ps2 *ps2);

// Runs to the next byte that shows by `until`, which is 0 for a damaged frame. False if none does.
bool system_ps2_next(struct system_ps2 *ps2, uint64_t until, uint8_t *code);

// The pins from `clock` on, which system_ps2_next must have reached.
void system_ps2_drive(struct system_ps2 *ps2, uint64_t clock, bool clock_pin, bool data_pin);

#endif
