#include "firmware/sdk/keyboard.h"

#include <string.h>

#include "firmware/sdk/hardware.h"

static const struct {
    uint8_t key;
    char plain, shifted;
} LEGENDS[] = {
#define KEY(name, number, plain, shifted) {number, plain, shifted},
#include "defs/keys.def"
};

static bool has(const uint8_t *keys, uint8_t key) {
    return keys[key / 8] >> key % 8 & 1;
}

static bool either_is_down(const struct keyboard *keyboard, enum key left, enum key right) {
    return has(keyboard->down, left) || has(keyboard->down, right);
}

// 0 if the key types nothing.
static char character(const struct keyboard *keyboard, uint8_t key) {
    if (either_is_down(keyboard, KEY_LCTRL, KEY_RCTRL) ||
        either_is_down(keyboard, KEY_LALT, KEY_RALT))
        return 0;
    for (size_t i = 0; i < sizeof LEGENDS / sizeof LEGENDS[0]; i++) {
        if (LEGENDS[i].key == key) {
            bool capital =
                keyboard->caps_lock && LEGENDS[i].plain >= 'a' && LEGENDS[i].plain <= 'z';
            bool shift = either_is_down(keyboard, KEY_LSHIFT, KEY_RSHIFT);
            return shift != capital ? LEGENDS[i].shifted : LEGENDS[i].plain;
        }
    }
    return 0;
}

static void press(struct keyboard *keyboard, uint8_t key) {
    if (has(keyboard->down, key))
        return;
    keyboard->down[key / 8] |= 1 << key % 8;
    keyboard->pressed[key / 8] |= 1 << key % 8;
    keyboard->caps_lock ^= key == KEY_CAPSLOCK;
}

void keyboard_read(struct keyboard *keyboard) {
    memset(keyboard->pressed, 0, sizeof keyboard->pressed);
    char *typed = keyboard->typed;
    for (int i = 0; i < SYS_KEYBOARD_EVENTS; i++) {
        uint32_t event = sys_read(SYS_KEYBOARD);
        if (!event)
            break;
        uint8_t key = SYS_KEYBOARD_KEY_OF(event);
        if (!key || SYS_KEYBOARD_LOST_OF(event))
            memset(keyboard->down, 0, sizeof keyboard->down);
        if (SYS_KEYBOARD_RELEASED_OF(event)) {
            keyboard->down[key / 8] &= ~(1 << key % 8);
        } else {
            press(keyboard, key);
            *typed = character(keyboard, key);
            typed += *typed != 0;
        }
    }
    *typed = 0;
}

bool keyboard_pressed(const struct keyboard *keyboard, enum key key) {
    return has(keyboard->pressed, key);
}

bool keyboard_held(const struct keyboard *keyboard, enum key key) {
    return has(keyboard->down, key) || has(keyboard->pressed, key);
}
