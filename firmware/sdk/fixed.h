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

// For angles in whole degrees, rounded towards 0.
#define ANGLE_DEGREES(degrees) ((degrees) % 360 * ANGLE_TURN / 360)

// Wraps outside -32,768..32,767.
static inline fixed fixed_from_int(int value) {
    return (fixed)((uint32_t)value << 16);
}

// Rounds down.
static inline int fixed_to_int(fixed value) {
    return value >> 16;
}

// Rounds to the nearest, and halves up.
static inline int fixed_round(fixed value) {
    return ((value >> 15) + 1) >> 1;
}

// Rounds down, and wraps if the product does not fit.
static inline fixed fixed_mul(fixed a, fixed b) {
    return (fixed)((int64_t)a * b >> 16);
}

// Rounds towards 0. A quotient that does not fit, as when b is 0, gives the largest of its sign.
fixed fixed_div(fixed a, fixed b);

// `part` of the way from one value to another, in any unit: `from` at 0, and `to` at FIXED_ONE.
// Rounds down.
static inline int32_t fixed_lerp(int32_t from, int32_t to, fixed part) {
    return (int32_t)(from + (((int64_t)to - from) * part >> 16));
}

// Eases a `part`, which is held to 0..FIXED_ONE, so that it starts and stops gently (smoothstep).
fixed fixed_ease(fixed part);

// Square roots, rounded down. A negative value gives 0.
fixed fixed_sqrt(fixed value);
uint32_t int_sqrt(uint32_t value);

// Within 1/65,536 of the true value, and exact at each quarter turn.
fixed fixed_sin(int angle);
fixed fixed_cos(int angle);

// The same for a camera, which needs more: 28 bits of fraction, within 2^-25 of the true value.
enum { FINE_BITS = 28 };
int32_t fine_sin(int angle);
int32_t fine_cos(int angle);

// The length and direction of a vector in any unit. The angle turns from +x towards +y, runs from
// -ANGLE_TURN / 2 to ANGLE_TURN / 2, and is within 1 of the true one. The length is within 1 and a
// millionth of itself.
struct polar {
    uint32_t length;
    int angle;
};
struct polar polar_of(int32_t x, int32_t y);

static inline int clamp(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

// Moves a value towards a target by at most `step`, which must not be negative: a speed under
// friction, say.
static inline int approach(int value, int target, int step) {
    if (value < target)
        return (uint32_t)target - value > (uint32_t)step ? value + step : target;
    return (uint32_t)value - target > (uint32_t)step ? value - step : target;
}

#endif
