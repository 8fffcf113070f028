// What the C run-time offers the rest of the SDK. docs/reference/programs.md describes it.
#ifndef KAKEL_SDK_RUNTIME_H
#define KAKEL_SDK_RUNTIME_H

#include <stdint.h>

#include "firmware/sdk/profile.h"

// Called for every interrupt with mcause, on the program's stack and with interrupts off. It must
// lower the interrupt's line. Unless the SDK or the program defines it, an interrupt is a crash.
void kakel_interrupt(uint32_t cause);

// Passes each character of stdout and stderr to `put` as well as to the UART. NULL ends that.
void kakel_stdout_copy_to(void (*put)(char character));

// Each takes a CSR_ number.
#define CSR_READ(number)                                                                           \
    __extension__({                                                                                \
        uint32_t csr_value;                                                                        \
        __asm__ volatile("csrr %0, %1" : "=r"(csr_value) : "i"(number));                           \
        csr_value;                                                                                 \
    })
#define CSR_WRITE(number, value) CSR_CHANGE("csrw", number, value)
#define CSR_SET(number, bits) CSR_CHANGE("csrs", number, bits)
#define CSR_CLEAR(number, bits) CSR_CHANGE("csrc", number, bits)
#define CSR_CHANGE(instruction, number, operand)                                                   \
    __asm__ volatile(instruction " %0, %1" : : "i"(number), "rK"(operand) : "memory")

#endif
