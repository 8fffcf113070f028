// Critical sections, the clock and the timer's interrupt. display.h has the GPU's interrupts.
// Handlers are plain C functions. They run with interrupts off, so they never interrupt each other.
#ifndef SDK_INTERRUPT_H
#define SDK_INTERRUPT_H

#include <stdbool.h>
#include <stdint.h>

#include "defs/kakel_defs.h"

// Holds every handler off until critical_end, which takes the result. Sections nest. A raster
// handler has one row to run in, so keep them to a few hundred clocks.
static inline bool critical_begin(void) {
    uint32_t status;
    __asm__ volatile("csrrci %0, mstatus, %1"
                     : "=r"(status)
                     : "i"(CSR_MSTATUS_MIE_MASK)
                     : "memory");
    return status & CSR_MSTATUS_MIE_MASK;
}

static inline void critical_end(bool were_enabled) {
    __asm__ volatile("csrs mstatus, %0" : : "r"(CSR_MSTATUS_MIE(were_enabled)) : "memory");
}

// Clocks of 50 MHz since reset. It wraps after 86 seconds, so compare differences.
uint32_t timer_now(void);

// Blocks for at least this many clocks. Handlers still run.
void timer_delay(uint32_t clocks);

// Calls `handler` every `period` clocks, with no drift; a tick that is a whole period late is
// skipped. The period is held to 1,000..2^31 - 1 (43 seconds). NULL stops the timer.
void timer_on_tick(void (*handler)(void), uint32_t period);

#endif
