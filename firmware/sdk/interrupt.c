#include "firmware/sdk/interrupt.h"

#include "firmware/sdk/commit.h"
#include "firmware/sdk/hardware.h"
#include "firmware/sdk/runtime.h"

enum { SHORTEST_PERIOD = 1000 };

void (*gpu_interrupt)(void);
static void (*tick_handler)(void);
static uint32_t tick_period;

void kakel_interrupt(uint32_t cause) {
    if (CSR_MCAUSE_CODE_OF(cause) == CAUSE_GPU_INTERRUPT) {
        gpu_interrupt();
        return;
    }
    uint32_t alarm = sys_read(SYS_ALARM);
    sys_write(SYS_ALARM, alarm + ((timer_now() - alarm) / tick_period + 1) * tick_period);
    tick_handler();
}

uint32_t timer_now(void) {
    return sys_read(SYS_TIMER);
}

void timer_delay(uint32_t clocks) {
    for (uint32_t last = timer_now();;) {
        uint32_t passed = timer_now() - last;
        if (passed >= clocks)
            return;
        clocks -= passed;
        last += passed;
    }
}

void timer_on_tick(void (*handler)(void), uint32_t period) {
    CSR_CLEAR(CSR_MIE, CSR_MIE_TIMER_MASK);
    if (!handler)
        return;
    tick_handler = handler;
    tick_period = period < SHORTEST_PERIOD ? SHORTEST_PERIOD
                  : period > INT32_MAX     ? INT32_MAX
                                           : period;
    sys_write(SYS_ALARM, timer_now() + tick_period);
    CSR_SET(CSR_MIE, CSR_MIE_TIMER_MASK);
}

// Each source stays off until it has a handler.
__attribute__((constructor)) static void start(void) {
    critical_end(true);
}
