#include "firmware/sdk/fixed.h"

#include "firmware/sdk/wide.h"

// Long division for the fraction, since the library's 64-bit divide is over 1 KiB of code.
fixed fixed_div(fixed a, fixed b) {
    uint32_t dividend = a < 0 ? -(uint32_t)a : (uint32_t)a;
    uint32_t divisor = b < 0 ? -(uint32_t)b : (uint32_t)b;
    fixed sign = (a ^ b) < 0 ? -1 : 1;
    if (divisor == 0 || dividend / divisor > INT16_MAX)
        return sign < 0 ? INT32_MIN : INT32_MAX;
    uint32_t quotient = dividend / divisor, rest = dividend % divisor;
    for (int bit = 0; bit < 16; bit++) {
        rest *= 2;
        quotient *= 2;
        if (rest >= divisor) {
            rest -= divisor;
            quotient++;
        }
    }
    return sign * (fixed)quotient;
}

fixed fixed_ease(fixed part) {
    part = clamp(part, 0, FIXED_ONE);
    return (fixed)((int64_t)part * part * (3 * FIXED_ONE - 2 * part) >> 32);
}

// A bit of the root for each two of the value, and then of the zeros that follow it.
static uint32_t root(uint32_t value, int bits) {
    uint32_t found = 0, rest = 0;
    for (; bits > 0; bits--, value <<= 2) {
        rest = rest << 2 | value >> 30;
        found *= 2;
        if (rest > 2 * found) {
            rest -= 2 * found + 1;
            found++;
        }
    }
    return found;
}

fixed fixed_sqrt(fixed value) {
    return value < 0 ? 0 : (fixed)root(value, 24);
}

uint32_t int_sqrt(uint32_t value) {
    return root(value, 16);
}

// The Taylor series of sin(x pi / 2), with 28 bits of fraction, highest power first.
static const int32_t terms[] = {15, -966, 43068, -1256749, 21392326, -173399667, 421657428};

// Leaves out the series' first terms if there are few bits to fill.
static inline __attribute__((always_inline)) int32_t sine(uint32_t angle, int fraction_bits) {
    uint32_t in_half = angle % (2 * ANGLE_QUARTER);
    int32_t x = in_half > ANGLE_QUARTER ? 2 * ANGLE_QUARTER - in_half : in_half;
    int32_t square = x * x, sum = 0;
    for (unsigned i = fraction_bits > 16 ? 0 : 2; i < sizeof terms / sizeof *terms; i++)
        sum = terms[i] + (int32_t)((int64_t)sum * square >> 28);
    int spare_bits = 28 + 14 - fraction_bits;
    int32_t size = (int32_t)(((int64_t)sum * x + (1 << (spare_bits - 1))) >> spare_bits);
    return angle & 2 * ANGLE_QUARTER ? -size : size;
}

fixed fixed_sin(int angle) {
    return sine(angle, 16);
}

fixed fixed_cos(int angle) {
    return fixed_sin((uint32_t)angle + ANGLE_QUARTER);
}

int32_t fine_sin(int angle) {
    return sine(angle, FINE_BITS);
}

int32_t fine_cos(int angle) {
    return fine_sin((uint32_t)angle + ANGLE_QUARTER);
}

// CORDIC: turns the vector onto the x axis by ever smaller angles, whose tangents are 2^-i.
struct polar polar_of(int32_t x, int32_t y) {
    static const int32_t turns[] = {2097152, 1238021, 654136, 332050, 166669, 83416,
                                    41718,   20860,   10430,  5215,   2608,   1304,
                                    652,     326,     163,    81};  // 2^24 to a turn
    const uint64_t shrink = 2608131497;  // 2^32 over how much those turns lengthen a vector
    if (!x && !y)
        return (struct polar){0};
    int spare_bits = 29 - wide_bits(wide_abs(x) | wide_abs(y));
    int32_t along = wide_shift(wide_abs(x), spare_bits), across = wide_shift(y, spare_bits);
    int32_t angle = 0;
    for (unsigned i = 0; i < sizeof turns / sizeof *turns; i++) {
        int32_t sign = across < 0 ? -1 : 1, step = sign * (along >> i);
        along += sign * (across >> i);
        across -= step;
        angle += sign * turns[i];
    }
    angle = (angle + 128) >> 8;
    if (x < 0)
        angle = (y < 0 ? -ANGLE_TURN : ANGLE_TURN) / 2 - angle;
    return (struct polar){(wide_shift(along * shrink, -31 - spare_bits) + 1) / 2, angle};
}
