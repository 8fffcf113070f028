// The keyboard and gamepads, as the two players' buttons.
#ifndef SIM_CONTROLS_H
#define SIM_CONTROLS_H

#include <SDL.h>
#include <stdint.h>

enum { PLAYER_COUNT = 2, BUTTON_COUNT = 16 };

// Starts zeroed.
typedef struct {
    uint32_t keys;  // a bit for each bound key that is down
    struct {
        SDL_GameController *device;
        uint8_t buttons, stick;
    } pads[PLAYER_COUNT];

    uint16_t held;                  // on the host, now
    uint16_t shown;                 // to the program
    uint8_t changes[BUTTON_COUNT];  // presses and releases that the program has yet to see
} Controls;

void controls_hear(Controls *controls, const SDL_Event *event);
// SYS_BUTTONS for the next frame. A button changes at most once a frame, so a tap lasts a whole
// frame however slow the simulation is.
uint16_t controls_next_frame(Controls *controls);

#endif
