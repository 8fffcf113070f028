// The compiler calls these to copy and clear structs. The C library's move a byte at a time, which
// makes critical sections and raster handlers four times as long. Writing through a volatile
// pointer keeps the compiler from turning the loops back into calls.
#include <stdint.h>
#include <string.h>

typedef uint32_t __attribute__((may_alias)) word;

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
