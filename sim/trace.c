#include "sim/trace.h"

#include <glib.h>

bool trace_add(Trace *trace, TraceStep step) {
    trace->is_full = trace->count == TRACE_MAX_STEPS;
    if (trace->is_full)
        return false;
    if (trace->count == trace->capacity) {
        trace->capacity = MAX(256, 2 * trace->capacity);
        trace->steps = g_renew(TraceStep, trace->steps, trace->capacity);
    }
    trace->steps[trace->count++] = step;
    return true;
}

void trace_free(Trace *trace) {
    g_free(trace->steps);
    *trace = (Trace){0};
}
