// How an engine fills in EngineConfig's trace. Each of these does nothing if that is NULL.
#ifndef SIM_TRACE_RECORD_H
#define SIM_TRACE_RECORD_H

#include "sim/event.h"
#include "sim/trace.h"

void trace_record_load(Trace *trace, Memory memory, size_t first_word, const uint32_t *words,
                       size_t count);
// On the GPU's own bus, once it is done.
void trace_record_access(Trace *trace, const BusAccess *access);
// Of the whole system. Only what reaches the GPU is kept.
void trace_record_event(Trace *trace, const Event *event);
void trace_record_reset(Trace *trace, uint64_t clock);
// The engine has run every clock before this one.
void trace_record_clock(Trace *trace, uint64_t clock);

#endif
