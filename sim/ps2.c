#include "sim/ps2.h"

#include <string.h>

static size_t encode(uint8_t key, bool down, uint8_t bytes[PS2_PAUSE_BYTES]) {
    static const uint8_t PAUSE[PS2_PAUSE_BYTES] = {SCAN_PAUSE,   KEY_LCTRL,       KEY_NUMLOCKCLEAR,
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

bool ps2_add_key(Ps2Bytes *frame, uint8_t key, bool down) {
    uint8_t bytes[PS2_PAUSE_BYTES];
    size_t count = encode(key, down, bytes);
    if (frame->count + count > PS2_FRAME_BYTES)
        return false;
    memcpy(frame->bytes + frame->count, bytes, count);
    frame->count += count;
    return true;
}
