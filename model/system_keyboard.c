#include "model/system_keyboard.h"

#include "defs/keys.h"

#define PLAYER_2(button) ((button) << SYS_BUTTONS_PLAYER_2_SHIFT)

static const struct {
    uint8_t key;
    uint16_t button;
} BOUND[] = {
    {KEY_UP, SYS_BUTTON_UP},
    {KEY_DOWN, SYS_BUTTON_DOWN},
    {KEY_LEFT, SYS_BUTTON_LEFT},
    {KEY_RIGHT, SYS_BUTTON_RIGHT},
    {KEY_Z, SYS_BUTTON_A},
    {KEY_SPACE, SYS_BUTTON_A},
    {KEY_X, SYS_BUTTON_B},
    {KEY_RETURN, SYS_BUTTON_START},
    {KEY_BACKSPACE, SYS_BUTTON_SELECT},
    {KEY_W, PLAYER_2(SYS_BUTTON_UP)},
    {KEY_S, PLAYER_2(SYS_BUTTON_DOWN)},
    {KEY_A, PLAYER_2(SYS_BUTTON_LEFT)},
    {KEY_D, PLAYER_2(SYS_BUTTON_RIGHT)},
    {KEY_F, PLAYER_2(SYS_BUTTON_A)},
    {KEY_G, PLAYER_2(SYS_BUTTON_B)},
    {KEY_E, PLAYER_2(SYS_BUTTON_START)},
    {KEY_Q, PLAYER_2(SYS_BUTTON_SELECT)},
};

static void update_buttons(struct system_keyboard *keyboard, uint8_t key, bool released) {
    keyboard->buttons = 0;
    for (unsigned i = 0; i < sizeof BOUND / sizeof BOUND[0]; i++) {
        uint32_t bit = 1U << i;
        if (key == 0 || key == BOUND[i].key) {
            if (!released && !(keyboard->held & bit))
                keyboard->taps |= BOUND[i].button;
            keyboard->held = released ? keyboard->held & ~bit : keyboard->held | bit;
        }
        if (keyboard->held & bit)
            keyboard->buttons |= BOUND[i].button;
    }
}

static void push(struct system_keyboard *keyboard, uint8_t key, bool released) {
    if (keyboard->count == SYS_KEYBOARD_EVENTS) {
        system_keyboard_take_event(keyboard);
        keyboard->lost = true;
    }
    keyboard->events[(keyboard->oldest + keyboard->count++) % SYS_KEYBOARD_EVENTS] =
        SYS_KEYBOARD_KEY(key) | SYS_KEYBOARD_RELEASED(released);
    update_buttons(keyboard, key, released);
}

void system_keyboard_hear(struct system_keyboard *keyboard, uint8_t code) {
    if (code == SCAN_EXTENDED) {
        keyboard->extended = true;
    } else if (code == SCAN_PAUSE) {
        keyboard->extended = keyboard->skip = true;
    } else if (code == SCAN_RELEASE) {
        keyboard->released = true;
    } else if (code == 0 || code == SCAN_STARTED || code == SCAN_OVERRUN) {
        push(keyboard, 0, true);
        keyboard->extended = keyboard->released = keyboard->skip = false;
    } else if (code <= SCAN_LAST_CODE && keyboard->skip) {
        keyboard->skip = false;
    } else if (code <= SCAN_LAST_CODE) {
        uint8_t key = code | (keyboard->extended ? KEY_EXTENDED : 0);
        if (key != (KEY_EXTENDED | KEY_LSHIFT) && key != (KEY_EXTENDED | KEY_RSHIFT))
            push(keyboard, key, keyboard->released);
        keyboard->extended = keyboard->released = false;
    }
}

uint32_t system_keyboard_take_event(struct system_keyboard *keyboard) {
    if (keyboard->count == 0)
        return 0;
    uint32_t event = keyboard->events[keyboard->oldest] | SYS_KEYBOARD_LOST(keyboard->lost);
    keyboard->oldest = (keyboard->oldest + 1) % SYS_KEYBOARD_EVENTS;
    keyboard->count--;
    keyboard->lost = false;
    return event;
}

uint32_t system_keyboard_take_taps(struct system_keyboard *keyboard) {
    uint32_t taps = keyboard->taps;
    keyboard->taps = 0;
    return taps;
}
