// The keyboard and gamepads, as what the system's pins get in each frame.
#ifndef SIM_CONTROLS_H
#define SIM_CONTROLS_H

#include <SDL.h>
#include <stdint.h>

#include "sim/frame_input.h"
#include "sim/typist.h"

enum { PLAYER_COUNT = 2, BUTTON_COUNT = 16 };

// Starts zeroed.
typedef struct {
    Typist typist;
    struct {
        SDL_GameController *device;
        uint8_t buttons, stick;
    } pads[PLAYER_COUNT];

    uint16_t held;                  // on the pads, now
    uint16_t shown;                 // to the program
    uint8_t changes[BUTTON_COUNT];  // presses and releases that the program has yet to see
} Controls;

void controls_hear(Controls *controls, const SDL_Event *event);
// A button or key changes at most once a frame, so a tap lasts a frame however slow the simulation
// is.
FrameInput controls_next_frame(Controls *controls);

#endif
