#include "sim/postmortem.h"

#include <stdio.h>
#include <string.h>

#include "sim/cli.h"

// Left alone, the GPU takes a frame to reach its last mode, and from then on repeats itself.
enum { SETTLED_CLOCKS = 3 * GPU_FRAME_CLOCKS };

// `value` introduces mtval, for the causes that set it.
static const struct {
    const char *text, *value;
} CAUSES[CSR_MCAUSE_CODE_MASK + 1] = {
    [CAUSE_JUMP_MISALIGNED] = {"misaligned jump", "to"},
    [CAUSE_FETCH_FAULT] = {"instruction access fault", "on a jump to"},
    [CAUSE_ILLEGAL] = {"illegal", "instruction"},
    [CAUSE_EBREAK] = {"breakpoint (ebreak)", NULL},
    [CAUSE_LOAD_MISALIGNED] = {"misaligned load", "from"},
    [CAUSE_LOAD_FAULT] = {"load access fault", "reading"},
    [CAUSE_STORE_MISALIGNED] = {"misaligned store", "to"},
    [CAUSE_STORE_FAULT] = {"store access fault", "writing"},
    [CAUSE_ECALL] = {"environment call (ecall)", NULL},
};

static const char *function_at(const Program *program, uint32_t address) {
    const char *name = program_function_at(program, address);
    return name ? name : "no known function";
}

// The SDK's stack grows down towards the start of RAM.
static bool looks_like_stack_overflow(const Halt *halt) {
    enum { LARGEST_LIKELY_FRAME = 0x10000 };
    return (halt->cause == CAUSE_STORE_FAULT || halt->cause == CAUSE_LOAD_FAULT) &&
           SYS_RAM + 3 - halt->value < LARGEST_LIKELY_FRAME;
}

// Once a function has made a call of its own, ra points into it and says nothing of its caller.
static void describe_caller(const Program *program, uint32_t pc, uint32_t ra, char *text,
                            size_t size) {
    const char *caller = program_function_at(program, ra - 4);
    if (caller && strcmp(caller, function_at(program, pc)) != 0)
        snprintf(text, size, ", called from 0x%08x in %.200s", ra - 4, caller);
}

void report_trap(const Program *program, const Halt *halt, uint32_t ra) {
    // A handler can write anything to mcause before it gives up.
    unsigned code = CSR_MCAUSE_CODE_OF(halt->cause);
    char cause[80];
    if (halt->cause != code || !CAUSES[code].text)
        snprintf(cause, sizeof cause, "mcause 0x%08x", halt->cause);
    else if (CAUSES[code].value)
        snprintf(cause, sizeof cause, "%s %s 0x%08x", CAUSES[code].text, CAUSES[code].value,
                 halt->value);
    else
        snprintf(cause, sizeof cause, "%s", CAUSES[code].text);
    char caller[256] = "";
    describe_caller(program, halt->pc, ra, caller, sizeof caller);
    complain("the program trapped: %s, at 0x%08x in %.200s%s%s", cause, halt->pc,
             function_at(program, halt->pc), caller,
             looks_like_stack_overflow(halt) ? "; probably a stack overflow" : "");
}

void sleep_watch_hear(SleepWatch *watch, const Event *event) {
    if (event->clock > watch->last_clock)
        watch->last_clock = event->clock;
    if (event->kind == EVENT_IRQ)
        watch->lines ^= CSR_MIE_GPU_MASK;
    if (event->kind == EVENT_TIMER_IRQ)
        watch->lines ^= CSR_MIE_TIMER_MASK;
    if (event->kind == EVENT_ACCESS && event->access.address == SYS_IO + SYS_ALARM &&
        event->access.write_mask)
        watch->has_alarm = true;
}

bool report_endless_sleep(const SleepWatch *watch, Engine *engine, const Program *program) {
    if (engine_clock(engine) - watch->last_clock < SETTLED_CLOCKS)
        return false;
    CpuSleep cpu = engine_cpu_sleep(engine);
    uint32_t hopes = watch->lines | (watch->has_alarm ? CSR_MIE_TIMER_MASK : 0);
    if (!cpu.asleep || cpu.mie & hopes)
        return false;
    complain("the program sleeps for ever: no interrupt can end the wfi at 0x%08x in %.200s",
             cpu.pc, function_at(program, cpu.pc));
    return true;
}
