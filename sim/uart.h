// The far end of the UART's pins: 8 data bits, lowest first, between a start bit and a stop bit.
#ifndef SIM_UART_H
#define SIM_UART_H

#include <stdbool.h>
#include <stdint.h>

#include "defs/kakel_defs.h"

// A byte on a wire. Zeroed, the wire is idle.
typedef struct {
    uint64_t start, end;  // the start bit's first clock, and the clock after the stop bit's last
    uint8_t byte;
} UartFrame;

static inline UartFrame uart_frame(uint64_t start, uint8_t byte) {
    return (UartFrame){.start = start, .end = start + SYS_UART_BYTE_CLOCKS, .byte = byte};
}

// The wire's level, from the frame's start on.
static inline bool uart_level(const UartFrame *frame, uint64_t clock) {
    unsigned bits = 0x200U | (unsigned)frame->byte << 1;
    return clock >= frame->end || bits >> (clock - frame->start) / SYS_UART_BIT_CLOCKS & 1;
}

// The first clock after this one that begins a bit or ends the frame, or UINT64_MAX.
static inline uint64_t uart_next_bit(const UartFrame *frame, uint64_t clock) {
    if (clock >= frame->end)
        return UINT64_MAX;
    return clock + SYS_UART_BIT_CLOCKS - (clock - frame->start) % SYS_UART_BIT_CLOCKS;
}

#endif
