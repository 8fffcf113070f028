// What can be seen of an engine besides its picture. Lockstep compares all of it.
#ifndef SIM_EVENT_H
#define SIM_EVENT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// An access on the GPU's bus or, in the whole system, to the GPU or the system's registers.
typedef struct {
    uint64_t start;      // its first clock; the whole system does not tell, and gives 0
    uint64_t done;       // the clock with bus_ready
    uint32_t address;    // in bytes, and a multiple of 4
    uint32_t data;       // written or read
    uint8_t write_mask;  // 0 for a read
} BusAccess;

// Why the CPU stopped.
typedef struct {
    bool trapped;
    uint8_t exit_status;        // if it did not trap
    uint32_t cause, pc, value;  // if it did: mcause, mepc and mtval
} Halt;

// The little of the CPU's insides that tells whether it will ever wake, and how it came to be
// where it is. Lockstep ignores it.
typedef struct {
    bool asleep;       // in wfi
    uint32_t mie, pc;  // pc is the address of that wfi
    uint32_t ra;       // the register, awake or not
} CpuSleep;

typedef enum {
    EVENT_ACCESS,     // in the clock in which it is done
    EVENT_IRQ,        // in the first clock at the new level
    EVENT_TIMER_IRQ,  // likewise
    EVENT_UART,       // in the last clock of the byte's stop bit
    EVENT_HALT,       // in the first clock with the halted pin high
    EVENT_RESTART,    // in the clock of reset
    EVENT_KINDS,
} EventKind;

typedef struct {
    EventKind kind;
    uint64_t clock;
    union {
        BusAccess access;
        uint32_t value;  // an interrupt line's new level, the UART's byte, or `loading`
        Halt halt;
    };
} Event;

bool event_equal(const Event *a, const Event *b);

// A few words, such as "rises at clock 71864".
enum { EVENT_TEXT_BYTES = 160 };
void event_describe(const Event *event, char text[EVENT_TEXT_BYTES]);

// First in, first out, and empty when zeroed.
typedef struct {
    Event *events;
    size_t first, end, capacity;
} EventQueue;

void event_queue_make_room(EventQueue *queue);

// Adds an event at the end, for the caller to fill in.
static inline Event *event_queue_add(EventQueue *queue) {
    if (queue->end == queue->capacity)
        event_queue_make_room(queue);
    return &queue->events[queue->end++];
}

// The oldest event if its clock is before `clock`, or NULL. Good until the next is added.
static inline const Event *event_queue_peek(const EventQueue *queue, uint64_t clock) {
    if (queue->first == queue->end || queue->events[queue->first].clock >= clock)
        return NULL;
    return &queue->events[queue->first];
}

static inline void event_queue_pop(EventQueue *queue) {
    if (++queue->first == queue->end)
        queue->first = queue->end = 0;
}

// Empties the queue and frees its memory.
void event_queue_clear(EventQueue *queue);

#endif
