// What picolibc needs from the machine: the standard streams on the UART, and ways to stop.
// Two of its functions are replaced here, in a file that is always linked first, so that a program
// never gets one from each place.
#include <assert.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "firmware/sdk/hardware.h"
#include "firmware/sdk/runtime.h"

static void (*stdout_copy)(char character);

void kakel_stdout_copy_to(void (*put)(char character)) {
    stdout_copy = put;
}

static void uart_wait_until_sent(void) {
    while (SYS_UART_STATUS_SENDING_OF(sys_read(SYS_UART_STATUS))) {
    }
}

static int uart_put(char character, FILE *stream) {
    (void)stream;
    if (stdout_copy)
        stdout_copy(character);
    uart_wait_until_sent();
    sys_write(SYS_UART_DATA, SYS_UART_DATA_BYTE(character));
    return (unsigned char)character;
}

static int uart_get(FILE *stream) {
    (void)stream;
    while (!SYS_UART_STATUS_RECEIVED_OF(sys_read(SYS_UART_STATUS))) {
    }
    return SYS_UART_DATA_BYTE_OF(sys_read(SYS_UART_DATA));
}

static FILE uart = FDEV_SETUP_STREAM(uart_put, uart_get, NULL, _FDEV_SETUP_RW);
FILE *const stdin = &uart;
FILE *const stdout = &uart;
FILE *const stderr = &uart;

void _exit(int status) {
    uart_wait_until_sent();
    for (;;)
        sys_write(SYS_EXIT, SYS_EXIT_STATUS(status));
}

// Crashes with `caller` in ra, where the simulator's report looks for it.
static inline __attribute__((always_inline, noreturn)) void crash_for(const void *caller) {
    uart_wait_until_sent();
    __asm__ volatile("mv ra, %0; ebreak" : : "r"(caller) : "ra");
    __builtin_unreachable();
}

void abort(void) {
    crash_for(__builtin_return_address(0));
}

// NOLINTNEXTLINE(bugprone-reserved-identifier): picolibc's own would be abort's caller
void __assert_func(const char *file, int line, const char *function, const char *condition) {
    fprintf(stderr, "%s:%d: assertion failed in %s: %s\n", file, line, function, condition);
    crash_for(__builtin_return_address(0));
}

typedef uint32_t __attribute__((may_alias)) word;

// The compiler calls these to copy and clear structs. The C library's move a byte at a time, which
// makes critical sections and raster handlers four times as long. Writing through a volatile
// pointer keeps the compiler from turning the loops back into calls.
void *memcpy(void *restrict to, const void *restrict from, size_t count) {
    volatile char *out = to, *end = out + count;
    const char *in = from;
    if (((uintptr_t)to | (uintptr_t)from | count) % sizeof(word) == 0)
        for (; out != end; out += sizeof(word), in += sizeof(word))
            *(volatile word *)out = *(const word *)in;
    while (out != end)
        *out++ = *in++;
    return to;
}

void *memset(void *to, int byte, size_t count) {
    volatile char *out = to, *end = out + count;
    if (((uintptr_t)to | count) % sizeof(word) == 0)
        for (; out != end; out += sizeof(word))
            *(volatile word *)out = (uint8_t)byte * 0x01010101U;
    while (out != end)
        *out++ = byte;
    return to;
}
