#include "sim/event.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sim/cli.h"

static bool access_equal(const BusAccess *a, const BusAccess *b) {
    return a->start == b->start && a->address == b->address && a->data == b->data &&
           a->write_mask == b->write_mask;
}

static bool halt_equal(const Halt *a, const Halt *b) {
    if (a->trapped != b->trapped)
        return false;
    if (a->trapped)
        return a->cause == b->cause && a->pc == b->pc && a->value == b->value;
    return a->exit_status == b->exit_status;
}

bool event_equal(const Event *a, const Event *b) {
    if (a->kind != b->kind || a->clock != b->clock)
        return false;
    if (a->kind == EVENT_ACCESS)
        return access_equal(&a->access, &b->access);
    return a->kind == EVENT_HALT ? halt_equal(&a->halt, &b->halt) : a->value == b->value;
}

static int describe_access(const BusAccess *access, char *text, size_t size) {
    char since[40] = "";
    if (access->start)
        snprintf(since, sizeof since, ", begun at %" PRIu64 ",", access->start);
    if (!access->write_mask)
        return snprintf(text, size, "read of 0x%08x from 0x%05x%s done", access->data,
                        access->address, since);
    return snprintf(text, size, "write of 0x%08x to 0x%05x with mask 0x%x%s done", access->data,
                    access->address, access->write_mask, since);
}

static int describe_halt(const Halt *halt, char *text, size_t size) {
    if (!halt->trapped)
        return snprintf(text, size, "exit with status %u", halt->exit_status);
    return snprintf(text, size, "trap with mcause %u, mepc 0x%08x and mtval 0x%08x", halt->cause,
                    halt->pc, halt->value);
}

void event_describe(const Event *event, char text[EVENT_TEXT_BYTES]) {
    size_t size = EVENT_TEXT_BYTES;
    int used = 0;
    if (event->kind == EVENT_ACCESS)
        used = describe_access(&event->access, text, size);
    else if (event->kind == EVENT_HALT)
        used = describe_halt(&event->halt, text, size);
    else if (event->kind == EVENT_RESTART)
        used = snprintf(text, size, "into %s", event->value ? "the boot ROM" : "the program");
    else if (event->kind == EVENT_UART)
        used = snprintf(text, size, "byte 0x%02x ends", event->value);
    else
        used = snprintf(text, size, "%s", event->value ? "rises" : "falls");
    snprintf(text + used, size - used, " at clock %" PRIu64, event->clock);
}

void event_queue_make_room(EventQueue *queue) {
    size_t count = queue->end - queue->first;
    size_t capacity = 2 * count + 256;
    Event *events = allocate(capacity * sizeof *events);
    if (count)
        memcpy(events, queue->events + queue->first, count * sizeof *events);
    free(queue->events);
    *queue = (EventQueue){.events = events, .end = count, .capacity = capacity};
}

void event_queue_clear(EventQueue *queue) {
    free(queue->events);
    *queue = (EventQueue){0};
}
