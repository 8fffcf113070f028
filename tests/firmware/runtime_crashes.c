// Crashes in the way that the buttons choose.
#include <assert.h>

#include "firmware/sdk/hardware.h"
#include "firmware/sdk/runtime.h"
#include "tests/firmware/runtime_crashes.h"

static void (*volatile null_function)(void);
static volatile int *volatile null_pointer;
static volatile int calls;

__attribute__((noinline)) static int overflow_stack(int depth) {
    volatile int frame[3] = {depth};
    return depth < 0 ? 0 : overflow_stack(depth + 1) + frame[0];
}

__attribute__((noinline)) static void call_null(void) {
    null_function();
    calls++;
}

__attribute__((noinline)) static void write_null(void) {
    null_pointer[2] = 1;
}

__attribute__((noinline)) static void trap_with_no_stack(void) {
    __asm__ volatile("li sp, 0\n ecall");
}

static void interrupt_with_no_handler(void) {
    sys_write(SYS_ALARM, 0);
    CSR_SET(CSR_MIE, CSR_MIE_TIMER_MASK);
    CSR_SET(CSR_MSTATUS, CSR_MSTATUS_MIE_MASK);
}

int main(void) {
    uint32_t crash = sys_read(SYS_BUTTONS);
    assert(crash != CRASH_ASSERTION);
    if (crash == CRASH_STACK_OVERFLOW)
        calls = overflow_stack(0);
    else if (crash == CRASH_NULL_CALL)
        call_null();
    else if (crash == CRASH_NULL_WRITE)
        write_null();
    else if (crash == CRASH_NO_STACK)
        trap_with_no_stack();
    else if (crash == CRASH_NO_HANDLER)
        interrupt_with_no_handler();
    return 0;
}
