#include "sim/typist.h"

#include <string.h>

#include "defs/keys.h"

enum { LONGEST_SEQUENCE = 8 };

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

static size_t encode(uint8_t key, bool down, uint8_t bytes[LONGEST_SEQUENCE]) {
    static const uint8_t PAUSE[LONGEST_SEQUENCE] = {SCAN_PAUSE,   KEY_LCTRL,       KEY_NUMLOCKCLEAR,
                                                    SCAN_PAUSE,   SCAN_RELEASE,    KEY_LCTRL,
                                                    SCAN_RELEASE, KEY_NUMLOCKCLEAR};
    if (key == KEY_PAUSE) {
        memcpy(bytes, PAUSE, sizeof PAUSE);
        return down ? sizeof PAUSE : 0;
    }
    size_t count = 0;
    bool extended = key > SCAN_LAST_CODE;
    if (extended)
        bytes[count++] = SCAN_EXTENDED;
    if (!down)
        bytes[count++] = SCAN_RELEASE;
    bytes[count++] = extended ? key - KEY_EXTENDED : key;
    return count;
}

Ps2Bytes typist_next_frame(Typist *typist) {
    Ps2Bytes frame = {0};
    bool changed[TYPIST_KEYS] = {false};
    unsigned sent = 0;
    for (; sent < typist->count; sent++) {
        uint8_t key = typist->waiting[sent].key;
        uint8_t bytes[LONGEST_SEQUENCE];
        size_t count = encode(key, typist->waiting[sent].down, bytes);
        if (changed[key] || frame.count + count > PS2_FRAME_BYTES)
            break;
        changed[key] = true;
        memcpy(frame.bytes + frame.count, bytes, count);
        frame.count += count;
    }
    typist->count -= sent;
    memmove(typist->waiting, typist->waiting + sent, typist->count * sizeof typist->waiting[0]);
    return frame;
}
