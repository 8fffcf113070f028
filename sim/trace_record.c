#include "sim/trace_record.h"

#include "defs/kakel_defs.h"

void trace_record_load(Trace *trace, Memory memory, size_t first_word, const uint32_t *words,
                       size_t count) {
    if (!trace || memory == MEMORY_RAM)
        return;
    uint32_t address = memory_address(memory) - SYS_GPU + 4 * first_word;
    for (size_t i = 0; i < count; i++)
        trace_add(trace,
                  (TraceStep){.kind = STEP_LOAD, .address = address + 4 * i, .data = words[i]});
}

void trace_record_access(Trace *trace, const BusAccess *access) {
    if (!trace)
        return;
    uint8_t write_mask = access->write_mask & 0xf;
    if (trace_add(trace, (TraceStep){.clock = access->start,
                                     .kind = write_mask ? STEP_WRITE : STEP_READ,
                                     .address = access->address & (SYS_GPU_SPAN - 4),
                                     .data = access->data,
                                     .write_mask = write_mask,
                                     .is_checked = !write_mask}))
        trace_record_clock(trace, access->done + 1);
}

// The system tells only when an access was done. A stall changes nothing inside the GPU, so the
// latest start that ends in that clock is as good as the real one: for a queued read, the clock
// before its beat.
static uint64_t latest_start(const BusAccess *access) {
    bool is_queued_read = !access->write_mask && access->address >= GPU_DIRECT_END;
    return access->done - 1 - (is_queued_read ? GPU_BEAT_CLOCKS : 0);
}

void trace_record_event(Trace *trace, const Event *event) {
    if (event->kind == EVENT_RESTART)
        trace_record_reset(trace, event->clock);
    if (!trace || event->kind != EVENT_ACCESS || event->access.address - SYS_GPU >= SYS_GPU_SPAN)
        return;
    BusAccess access = event->access;
    access.address -= SYS_GPU;
    access.start = latest_start(&access);
    trace_record_access(trace, &access);
}

void trace_record_reset(Trace *trace, uint64_t clock) {
    if (trace && trace_add(trace, (TraceStep){.clock = clock, .kind = STEP_RESET}))
        trace->end = 1;
}

void trace_record_clock(Trace *trace, uint64_t clock) {
    if (trace && !trace->is_full && clock > trace->end)
        trace->end = clock;
}
