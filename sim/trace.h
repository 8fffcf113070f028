// A trace: all that was done to one GPU, with its clocks. docs/traces.md has the format.
#ifndef SIM_TRACE_H
#define SIM_TRACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "sim/parameters.h"

#define TRACE_HEADING "Kakel trace, format "
#define TRACE_FORMAT "1"
#define TRACE_MAX_CLOCK UINT64_C(1000000000000)
enum { TRACE_MAX_BYTES = 1 << 30, TRACE_MAX_STEPS = 1 << 24, TRACE_MAX_LINE_BYTES = 4096 };

typedef enum {
    STEP_LOAD,   // one word, at clock 0 and before any access
    STEP_WRITE,  // these two start at their clock, or once the bus is free
    STEP_READ,
    STEP_RESET,  // clocks count from 0 again
} StepKind;

typedef struct {
    uint64_t clock;
    uint32_t address, data;
    uint32_t line;  // of the file that it came from
    uint8_t kind, write_mask;
    bool is_checked;  // a read must give `data`
} TraceStep;

// Empty when zeroed.
typedef struct Trace {
    Parameters parameters;
    unsigned dac_bits;
    uint64_t seed;

    TraceStep *steps;
    size_t count, capacity;
    uint64_t end;  // the first clock after the last reset that is not run; 0 if it is not given
    bool is_full;  // steps have been lost
} Trace;

// False, and full from then on, at TRACE_MAX_STEPS.
bool trace_add(Trace *trace, TraceStep step);
void trace_free(Trace *trace);

// On failure, these print why and leave `trace` zeroed. `name` is only for that message.
bool trace_parse(Trace *trace, const char *name, const char *text, size_t length);
bool trace_read(Trace *trace, const char *path);

// False if the stream has failed.
bool trace_print(const Trace *trace, FILE *file);
// On failure prints why, and leaves an earlier file whole.
bool trace_save(const Trace *trace, const char *path);

#endif
