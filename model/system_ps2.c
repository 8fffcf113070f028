#include "model/system_ps2.h"

#include "model/gpu.h"

enum { FRAME_BITS = 11 };

void system_ps2_reset(struct system_ps2 *ps2) {
    *ps2 = (struct system_ps2){.clock_pin = ps2->clock_pin,
                               .data_pin = ps2->data_pin,
                               .level = true,
                               .fall = GPU_NEVER,
                               .deadline = GPU_NEVER};
}

static uint8_t checked(unsigned frame) {
    unsigned ones = 0;
    for (unsigned bit = 1; bit < FRAME_BITS - 1; bit++)
        ones += frame >> bit & 1;
    return ones % 2 && frame >> (FRAME_BITS - 1) ? frame >> 1 & 0xff : 0;
}

static bool end_frame(struct system_ps2 *ps2, uint8_t *code) {
    *code = checked(ps2->bits);
    ps2->count = ps2->bits = 0;
    ps2->deadline = GPU_NEVER;
    return true;
}

bool system_ps2_next(struct system_ps2 *ps2, uint64_t until, uint8_t *code) {
    if (ps2->level != ps2->clock_pin && ps2->changed + SYS_PS2_STEADY_CLOCKS <= until) {
        ps2->level = ps2->clock_pin;
        if (!ps2->level) {
            ps2->fall = ps2->changed;
            ps2->bit = ps2->data_pin;
        }
    }
    for (;;) {
        uint64_t next = gpu_earlier(ps2->fall, ps2->deadline);
        if (next == GPU_NEVER || next + SYS_PS2_RECEIVE_CLOCKS > until)
            return false;
        if (next != ps2->fall)
            return end_frame(ps2, code);  // With no stop bit
        ps2->fall = GPU_NEVER;
        if (ps2->count == 0 && ps2->bit)
            continue;
        ps2->bits |= (unsigned)ps2->bit << ps2->count++;
        ps2->deadline = next + SYS_PS2_TIMEOUT_CLOCKS;
        if (ps2->count == FRAME_BITS)
            return end_frame(ps2, code);
    }
}

void system_ps2_drive(struct system_ps2 *ps2, uint64_t clock, bool clock_pin, bool data_pin) {
    if (clock_pin != ps2->clock_pin)
        ps2->changed = clock;
    ps2->clock_pin = clock_pin;
    ps2->data_pin = data_pin;
}
