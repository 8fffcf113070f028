#include "firmware/sdk/fixed.h"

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

static fixed sine(uint32_t angle) {
    // The Taylor series of sin(x pi / 2), with 28 bits of fraction, highest power first.
    static const int32_t terms[] = {43068, -1256749, 21392326, -173399667, 421657428};
    uint32_t in_half = angle % (2 * ANGLE_QUARTER);
    int32_t x = in_half > ANGLE_QUARTER ? 2 * ANGLE_QUARTER - in_half : in_half;
    int32_t square = x * x, sum = 0;
    for (unsigned i = 0; i < sizeof terms / sizeof *terms; i++)
        sum = terms[i] + (int32_t)((int64_t)sum * square >> 28);
    fixed size = (fixed)(((int64_t)sum * x + (1 << 25)) >> 26);
    return angle & 2 * ANGLE_QUARTER ? -size : size;
}

fixed fixed_sin(int angle) {
    return sine(angle);
}

fixed fixed_cos(int angle) {
    return sine((uint32_t)angle + ANGLE_QUARTER);
}
