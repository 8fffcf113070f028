// Checks that interrupts keep every register, with a handler that spoils all that C may.
#include <stdio.h>

#include "firmware/sdk/hardware.h"
#include "firmware/sdk/runtime.h"

#define CALLER_SAVED "ra, t0, t1, t2, t3, t4, t5, t6, a0, a1, a2, a3, a4, a5, a6, a7"
#define CLOBBERS                                                                                   \
    "ra", "t0", "t1", "t2", "t3", "t4", "t5", "t6", "a0", "a1", "a2", "a3", "a4", "a5", "a6", "a7"

static volatile uint32_t last_cause;

void kakel_interrupt(uint32_t cause) {
    last_cause = cause;
    CSR_CLEAR(CSR_MIE, CSR_MIE_TIMER_MASK);
    __asm__ volatile(".irp r, " CALLER_SAVED "\n li \\r, -1\n .endr" : : : CLOBBERS);
}

int main(void) {
    sys_write(SYS_ALARM, 0);
    CSR_SET(CSR_MIE, CSR_MIE_TIMER_MASK);

    // Numbers the registers, lets the interrupt in, and ORs together how far each has moved.
    uint32_t moved = 0;
    __asm__ volatile(".set .Lnumber, 1\n"
                     ".irp r, " CALLER_SAVED "\n"
                     "    li \\r, .Lnumber\n"
                     "    .set .Lnumber, .Lnumber + 1\n"
                     ".endr\n"
                     "csrsi mstatus, %1\n"
                     ".set .Lnumber, 1\n"
                     ".irp r, " CALLER_SAVED "\n"
                     "    addi \\r, \\r, -.Lnumber\n"
                     "    or %0, %0, \\r\n"
                     "    .set .Lnumber, .Lnumber + 1\n"
                     ".endr"
                     : "+r"(moved)
                     : "i"(CSR_MSTATUS_MIE_MASK)
                     : CLOBBERS);
    printf("cause %lx, moved %lx, read %c\n", (unsigned long)last_cause, (unsigned long)moved,
           getchar());
    return 0;
}
