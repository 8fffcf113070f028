// Explains a program that has crashed, or has gone to sleep with nothing to wake it.
#ifndef SIM_POSTMORTEM_H
#define SIM_POSTMORTEM_H

#include "sim/engine.h"

void report_trap(const Program *program, const Halt *halt, uint32_t ra);

// What the events so far say about interrupts to come. Starts zeroed.
typedef struct {
    uint64_t last_clock;  // of any event
    uint32_t lines;       // the interrupt lines that are high, as bits of CSR_MIE
    bool has_alarm;
} SleepWatch;

void sleep_watch_hear(SleepWatch *watch, const Event *event);
// If the CPU is asleep and no interrupt can ever wake it, says so and returns true.
bool report_endless_sleep(const SleepWatch *watch, Engine *engine, const Program *program);

#endif
