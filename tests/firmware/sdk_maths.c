// The SDK's arithmetic against the C library's and the compiler's.
#include <math.h>
#include <string.h>

#include "kakel.h"
#include "tests/firmware/sdk_check.h"

static void check_sine(void) {
    for (int angle = -ANGLE_TURN; angle < ANGLE_TURN; angle += 199) {
        double radians = angle * 6.283185307179586 / ANGLE_TURN;
        CHECK(fabs(fixed_sin(angle) - sin(radians) * FIXED_ONE) <= 1);
        CHECK(fabs(fixed_cos(angle) - cos(radians) * FIXED_ONE) <= 1);
        CHECK(fabs(fine_sin(angle) - sin(radians) * (1 << FINE_BITS)) <= 8);
    }
    CHECK(fixed_sin(0) == 0 && fixed_sin(ANGLE_QUARTER) == FIXED_ONE);
    CHECK(fixed_cos(ANGLE_QUARTER) == 0 && fixed_cos(2 * ANGLE_QUARTER) == -FIXED_ONE);
    CHECK(fixed_cos(INT32_MAX) == FIXED_ONE && fixed_sin(INT32_MIN) == 0);
}

static void check_polar(void) {
    static const int32_t values[] = {INT32_MIN, -7654321, -300, -1, 0, 2, 4000, 99999, INT32_MAX};
    for (int i = 0; i < 9 * 9; i++) {
        int32_t x = values[i / 9], y = values[i % 9];
        struct polar polar = polar_of(x, y);
        CHECK(fabs(polar.length - hypot(x, y)) <= 1 + polar.length / 1e6);
        CHECK(fabs(polar.angle - atan2(y, x) * ANGLE_TURN / 6.283185307179586) <= 1);
    }
}

static void check_division(void) {
    static const fixed values[] = {INT32_MIN, -0x7654321, -FIXED_ONE, -3,        -1,       0, 1,
                                   0x8000,    FIXED_ONE,  0x30000,    0x1234567, INT32_MAX};
    enum { COUNT = sizeof values / sizeof *values };
    for (int i = 0; i < COUNT * COUNT; i++) {
        fixed a = values[i / COUNT], b = values[i % COUNT];
        int64_t exact = b ? (int64_t)a * FIXED_ONE / b : a < 0 ? INT64_MIN : INT64_MAX;
        CHECK(fixed_div(a, b) == (exact < INT32_MIN   ? INT32_MIN
                                  : exact > INT32_MAX ? INT32_MAX
                                                      : exact));
    }
    CHECK(fixed_mul(FIXED(-1.5), FIXED(200.25)) == FIXED(-300.375));
    CHECK(fixed_to_int(FIXED(-0.25)) == -1);
}

static void check_matrix(void) {
    // A quarter turn clockwise brings what was above the pivot to its right.
    struct gpu_matrix matrix =
        gpu_matrix_turned(FIXED(7), FIXED(9), 100, 50, ANGLE_QUARTER, FIXED(2));
    CHECK(matrix.u + 101 * matrix.du_dx + 50 * matrix.du_dy == FIXED(7));
    CHECK(matrix.v + 101 * matrix.dv_dx + 50 * matrix.dv_dy == FIXED(7));
    CHECK(matrix.u + 100 * matrix.du_dx + 51 * matrix.du_dy == FIXED(9));
}

static void check_colours(void) {
    CHECK(gpu_rgb(300, -1, 0x12) == 0xff0012);
    CHECK(gpu_colour_mix(0xff0040, 0x00ff80, 64) == 0xbf3f50);
    CHECK(gpu_colour_mix(0xff0040, 0x00ff80, 1000) == 0x00ff80);
    CHECK(gpu_colour_mix(gpu_with_alpha(0x11223344, 300), 0x223344, 128) == 0x7f223344);
}

// Every alignment and length, with the bytes on both sides watched.
static void check_memory(void) {
    static _Alignas(4) unsigned char from[24], to[24];
    for (volatile int i = 0; i < 4 * 4 * 13; i++) {
        int in = i % 4, out = 4 + i / 4 % 4, count = i / 16;
        for (int j = 0; j < 24; j++)
            from[j] = 100 + j, to[j] = j;
        memcpy(to + out, from + in, count);
        memset(from + out, -2, count);
        for (int j = 0; j < 24; j++) {
            bool inside = j >= out && j < out + count;
            CHECK(to[j] == (inside ? 100 + in + j - out : j));
            CHECK(from[j] == (inside ? 0xfe : 100 + j));
        }
    }
}

int main(void) {
    check_sine();
    check_polar();
    check_division();
    check_matrix();
    check_colours();
    check_memory();
    return 0;
}
