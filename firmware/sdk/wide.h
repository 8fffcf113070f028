// Private to the SDK: 64-bit numbers, kept in range by scaling them with powers of two.
#ifndef SDK_WIDE_H
#define SDK_WIDE_H

#include <stdint.h>

static inline int64_t wide_abs(int64_t value) {
    return value < 0 ? -value : value;
}

// How many bits a number takes: 0 for 0, and 3 for 4 to 7.
int wide_bits(uint64_t value);

// value * 2^shift, rounded down. The result must fit.
int64_t wide_shift(int64_t value, int shift);

// dividend * 2^shift / divisor, good to 14 bits and rounded towards 0. Its size is held to 2^30.
// The divisor must be above 0.
int32_t wide_ratio(int64_t dividend, int64_t divisor, int shift);

#endif
