// Follows a CPU's instructions, to tell which line of the program is behind a store. That is the
// line that called the SDK or, when the SDK works by itself in an interrupt, the line that was
// behind the word in RAM that it copies.
#ifndef SIM_INSPECT_HISTORY_CALLS_H
#define SIM_INSPECT_HISTORY_CALLS_H

#include "model/cpu.h"
#include "sim/inspect/history_places.h"

// An instruction of the program's own, and the one that called its function. Each is 0 if unknown.
typedef struct {
    uint32_t pc, caller;
    uint32_t frame;  // of a store
} Site;

// Starts zeroed but for `places`, and may start in the middle of a run.
typedef struct {
    const Places *places;
    uint8_t depth;  // wraps, and the outermost calls are then forgotten
    struct Call {
        Site site;        // the latest in this call or, while there is none, in one around it
        uint32_t caller;  // the site's pc when the call was made
    } calls[UINT8_MAX + 1];
    Site registers[32], ram[RAM_WORDS];  // behind the value in each
    Site stored;                         // behind the latest store
    bool was_copied;                     // which the SDK made by itself
} Calls;

// For the CPU's `step`, with a Calls as its `debugger`.
void calls_step(const struct cpu *cpu);
void calls_reset(Calls *calls);

#endif
