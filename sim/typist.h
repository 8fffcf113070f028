// The host's keys, as the bytes that a PS/2 keyboard would send.
#ifndef SIM_TYPIST_H
#define SIM_TYPIST_H

#include <SDL.h>

#include "sim/ps2.h"

enum { TYPIST_BACKLOG = 256, TYPIST_KEYS = 256 };

// Starts zeroed.
typedef struct {
    struct {
        uint8_t key;
        bool down;
    } waiting[TYPIST_BACKLOG + TYPIST_KEYS];  // there is always room for the releases
    unsigned count;
    bool down[TYPIST_KEYS];  // once all that waits has been sent
} Typist;

// Repeats are dropped while anything waits, and so are presses once the backlog is full.
void typist_hear(Typist *typist, const SDL_KeyboardEvent *event);
// The bytes for the next frame, in the order of the events. A key changes at most once a frame, so
// taps stay apart however slow the simulation is.
Ps2Bytes typist_next_frame(Typist *typist);

#endif
