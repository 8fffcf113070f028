#include "sim/typist.h"

#include <string.h>

// By place on the keyboard, whatever its layout.
static const uint8_t KEYS[SDL_NUM_SCANCODES] = {
#define KEY(name, number, plain, shifted) [SDL_SCANCODE_##name] = (number),
#include "defs/keys.def"
};

void typist_hear(Typist *typist, const SDL_KeyboardEvent *event) {
    uint8_t key = KEYS[event->keysym.scancode];
    bool down = event->state == SDL_PRESSED;
    bool wanted = event->repeat ? typist->down[key] && !typist->count && key != KEY_PAUSE
                  : down        ? typist->count < TYPIST_BACKLOG
                                : typist->down[key];
    if (!key || !wanted)
        return;
    typist->down[key] = down;
    typist->waiting[typist->count].key = key;
    typist->waiting[typist->count++].down = down;
}

Ps2Bytes typist_next_frame(Typist *typist) {
    Ps2Bytes frame = {0};
    bool changed[TYPIST_KEYS] = {false};
    unsigned sent = 0;
    for (; sent < typist->count; sent++) {
        uint8_t key = typist->waiting[sent].key;
        if (changed[key] || !ps2_add_key(&frame, key, typist->waiting[sent].down))
            break;
        changed[key] = true;
    }
    typist->count -= sent;
    memmove(typist->waiting, typist->waiting + sent, typist->count * sizeof typist->waiting[0]);
    return frame;
}
