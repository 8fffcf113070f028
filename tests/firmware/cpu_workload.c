// Ordinary C of many kinds, which prints the same on any RV32IM CPU. It also runs on QEMU.
#include <math.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "firmware/sdk/runtime.h"

static uint32_t seed = 1;

static uint32_t next(void) {
    seed ^= seed << 13;
    seed ^= seed >> 17;
    seed ^= seed << 5;
    return seed;
}

static void show(const char *name, uint64_t value) {
    printf("%s %08lx%08lx\n", name, (unsigned long)(value >> 32), (unsigned long)(uint32_t)value);
}

static int compare(const void *one, const void *other) {
    return *(const int16_t *)one - *(const int16_t *)other;
}

static uint64_t sort(void) {
    int16_t *values = malloc(100 * sizeof *values);
    for (int i = 0; i < 100; i++)
        values[i] = (int16_t)next();
    qsort(values, 100, sizeof *values, compare);
    uint64_t sum = 0;
    for (int i = 0; i < 100; i++)
        sum = sum * 31 + values[i];
    free(values);
    return sum;
}

static uint64_t divide(void) {
    uint64_t sum = 0;
    for (int i = 0; i < 60; i++) {
        int64_t wide = (int64_t)(int32_t)next() * (int32_t)seed * (i % 3 - 1);
        int32_t narrow = (int32_t)next() >> i % 28 | 2;
        sum += wide / narrow + wide % narrow + (uint64_t)wide / (uint32_t)narrow;
        sum = (sum << 7 | sum >> 57) ^ ((int32_t)wide / narrow + (uint32_t)wide % narrow);
    }
    return sum;
}

static uint64_t floating_point(void) {
    double sum = 0;
    for (int i = 1; i <= 6; i++)
        sum += sin(next() / 1e9) * sqrt(i) + expf((float)i / 3);
    uint64_t bits;
    memcpy(&bits, &sum, sizeof bits);
    return bits;
}

static uint64_t strings(void) {
    char text[80];
    uint64_t sum = 0;
    for (int i = 0; i < 12; i++) {
        snprintf(text, sizeof text, "%*ld|%o", i, (long)(int32_t)next(), i * 99);
        memmove(text + i % 4, text, strlen(text) + 1);
        sum = sum * 131 + strtoul(strchr(text, '|') + 1, NULL, 8) + strlen(text) + text[i];
    }
    return sum;
}

static uint64_t interpret(void) {
    struct {
        signed small : 5;
        unsigned large : 19;
        int8_t byte;
    } state = {0};
    for (int i = 0; i < 300; i++) {
        switch (next() % 6) {
        case 0:
            state.small -= 3;
            break;
        case 1:
            state.large = state.large * 77 + state.small;
            break;
        case 2:
            state.byte = (int8_t)(state.large >> (i & 15));
            break;
        case 3:
            state.large ^= state.byte;
            break;
        case 4:
            state.small = state.byte < state.small;
            break;
        default:
            state.large += __builtin_popcount(seed) + __builtin_clz(seed);
        }
    }
    return (uint64_t)state.large << 32 | (uint32_t)(state.byte * state.small);
}

static jmp_buf escape;
static unsigned calls;

static unsigned ackermann(unsigned m, unsigned n) {
    if (++calls == 1000)
        longjmp(escape, 1);
    return m == 0 ? n + 1 : ackermann(m - 1, n == 0 ? 1 : ackermann(m, n - 1));
}

// On QEMU the exit register does not exist, so the store to it traps to here.
__attribute__((aligned(4))) static void power_qemu_off(void) {
    *(volatile uint32_t *)0x100000 = 0x5555;
}

int main(void) {
    show("sort", sort());
    show("divide", divide());
    show("floating point", floating_point());
    show("strings", strings());
    show("interpret", interpret());
    while (!setjmp(escape))
        show("ackermann", ackermann(2, calls / 40 + 5));
    puts("done");
    CSR_WRITE(CSR_MTVEC, power_qemu_off);
    return 0;
}
