#include "sim/controls.h"

#include <stdbool.h>

#include "defs/kakel_defs.h"

enum { STICK_THRESHOLD = SDL_JOYSTICK_AXIS_MAX / 2, MAX_CHANGES = 6 };

#define PLAYER_2(button) ((button) << SYS_BUTTONS_PLAYER_2_SHIFT)

static const uint8_t PAD_BUTTONS[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = SYS_BUTTON_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = SYS_BUTTON_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = SYS_BUTTON_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = SYS_BUTTON_RIGHT,
    [SDL_CONTROLLER_BUTTON_A] = SYS_BUTTON_A,
    [SDL_CONTROLLER_BUTTON_B] = SYS_BUTTON_B,
    [SDL_CONTROLLER_BUTTON_START] = SYS_BUTTON_START,
    [SDL_CONTROLLER_BUTTON_BACK] = SYS_BUTTON_SELECT,
};

static uint32_t with_bits(uint32_t word, uint32_t bits, bool set) {
    return set ? word | bits : word & ~bits;
}

// The player who has that pad, or who has none if `device` is NULL; else PLAYER_COUNT.
static int player_with(const Controls *controls, const SDL_GameController *device) {
    int player = 0;
    while (player < PLAYER_COUNT && controls->pads[player].device != device)
        player++;
    return player;
}

// Drops pads that are gone, and gives any that nobody has to the players who have none.
static void hand_out_pads(Controls *controls) {
    for (int player = 0; player < PLAYER_COUNT; player++) {
        SDL_GameController *device = controls->pads[player].device;
        if (device && !SDL_GameControllerGetAttached(device)) {
            SDL_GameControllerClose(device);
            SDL_zero(controls->pads[player]);
        }
    }
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        int player = player_with(controls, NULL);
        if (player < PLAYER_COUNT &&
            !SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(i)))
            controls->pads[player].device = SDL_GameControllerOpen(i);
    }
}

static uint8_t tilt(uint8_t stick, int value, uint8_t negative, uint8_t positive) {
    return with_bits(with_bits(stick, negative, value < -STICK_THRESHOLD), positive,
                     value > STICK_THRESHOLD);
}

static void hear_pad(Controls *controls, const SDL_Event *event) {
    bool is_axis = event->type == SDL_CONTROLLERAXISMOTION;
    const SDL_GameController *device =
        SDL_GameControllerFromInstanceID(is_axis ? event->caxis.which : event->cbutton.which);
    int player = player_with(controls, device);
    if (!device || player == PLAYER_COUNT)
        return;
    uint8_t *buttons = &controls->pads[player].buttons;
    uint8_t *stick = &controls->pads[player].stick;
    if (is_axis && event->caxis.axis == SDL_CONTROLLER_AXIS_LEFTX)
        *stick = tilt(*stick, event->caxis.value, SYS_BUTTON_LEFT, SYS_BUTTON_RIGHT);
    if (is_axis && event->caxis.axis == SDL_CONTROLLER_AXIS_LEFTY)
        *stick = tilt(*stick, event->caxis.value, SYS_BUTTON_UP, SYS_BUTTON_DOWN);
    if (!is_axis && event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX)
        *buttons = with_bits(*buttons, PAD_BUTTONS[event->cbutton.button],
                             event->cbutton.state == SDL_PRESSED);
}

static void count_changes(Controls *controls) {
    uint16_t held = controls->pads[0].buttons | controls->pads[0].stick |
                    PLAYER_2(controls->pads[1].buttons | controls->pads[1].stick);
    for (int bit = 0; bit < BUTTON_COUNT; bit++) {
        controls->changes[bit] += (held ^ controls->held) >> bit & 1;
        if (controls->changes[bit] > MAX_CHANGES)  // forget a whole tap, rather than lag
            controls->changes[bit] -= 2;
    }
    controls->held = held;
}

void controls_hear(Controls *controls, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        typist_hear(&controls->typist, &event->key);
        return;
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED:
        hand_out_pads(controls);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
    case SDL_CONTROLLERAXISMOTION:
        hear_pad(controls, event);
        break;
    default:
        return;
    }
    count_changes(controls);
}

FrameInput controls_next_frame(Controls *controls) {
    for (int bit = 0; bit < BUTTON_COUNT; bit++) {
        if (controls->changes[bit]) {
            controls->changes[bit]--;
            controls->shown ^= 1U << bit;
        }
    }
    return (FrameInput){controls->shown, typist_next_frame(&controls->typist)};
}
