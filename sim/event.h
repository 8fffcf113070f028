// What can be seen of an engine besides its picture. Lockstep compares all of it.
#ifndef SIM_EVENT_H
#define SIM_EVENT_H

#include <stdint.h>

// An access on the GPU's bus.
typedef struct {
    uint64_t start;      // its first clock
    uint64_t done;       // the clock with bus_ready
    uint32_t address;    // a byte offset, and a multiple of 4
    uint32_t data;       // written or read
    uint8_t write_mask;  // 0 for a read
} BusAccess;

typedef enum { EVENT_ACCESS, EVENT_IRQ, EVENT_UART, EVENT_HALT, EVENT_KINDS } EventKind;

typedef struct {
    EventKind kind;
    uint64_t clock;    // an access's last clock; the first clock of anything else
    uint32_t value;    // the irq pin's new level, the UART's byte, or the exit status
    BusAccess access;  // for EVENT_ACCESS
} Event;

#endif
