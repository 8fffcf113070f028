#include "firmware/sdk/wide.h"

int wide_bits(uint64_t value) {
    int bits = value >> 32 ? 32 : 0;
    uint32_t word = bits ? value >> 32 : value;
    for (int step = 16; step; step /= 2)
        if (word >> step) {
            word >>= step;
            bits += step;
        }
    return bits + word;
}

int64_t wide_shift(int64_t value, int shift) {
    if (shift < 0)
        return value >> (shift < -63 ? 63 : -shift);
    return shift > 63 ? 0 : (int64_t)((uint64_t)value << shift);
}

// One 32-bit divide, of the top 32 bits by the top 16.
int32_t wide_ratio(int64_t dividend, int64_t divisor, int shift) {
    enum { LARGEST_BITS = 30 };
    if (!dividend)
        return 0;
    int64_t size = wide_abs(dividend);
    int up = 32 - wide_bits(size), down = 16 - wide_bits(divisor);
    // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): the divisor now has 16 bits
    uint32_t quotient = (uint32_t)wide_shift(size, up) / (uint32_t)wide_shift(divisor, down);
    shift += down - up;
    size = wide_shift(quotient, shift < LARGEST_BITS ? shift : LARGEST_BITS);
    if (size > 1 << LARGEST_BITS)
        size = 1 << LARGEST_BITS;
    return dividend < 0 ? -size : size;
}
