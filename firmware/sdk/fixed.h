// Fixed-point maths in the GPU's own format, signed 16.16. Nothing here blocks.
#ifndef SDK_FIXED_H
#define SDK_FIXED_H

#include <stdint.h>

typedef int32_t fixed;

enum { FIXED_ONE = 0x10000 };

// Angles are in 65,536ths of a turn, and any int is one.
enum { ANGLE_TURN = 0x10000, ANGLE_QUARTER = ANGLE_TURN / 4 };

// For constants, such as FIXED(0.25), rounded towards 0. A variable would need floating point.
#define FIXED(value) ((fixed)((value) * (double)FIXED_ONE))

// Wraps outside -32,768..32,767.
static inline fixed fixed_from_int(int value) {
    return (fixed)((uint32_t)value << 16);
}

// Rounds down.
static inline int fixed_to_int(fixed value) {
    return value >> 16;
}

// Rounds down, and wraps if the product does not fit.
static inline fixed fixed_mul(fixed a, fixed b) {
    return (fixed)((int64_t)a * b >> 16);
}

// Rounds towards 0. A quotient that does not fit, as when b is 0, gives the largest of its sign.
fixed fixed_div(fixed a, fixed b);

// Within 1/65,536 of the true value, and exact at each quarter turn.
fixed fixed_sin(int angle);
fixed fixed_cos(int angle);

static inline int clamp(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

#endif
