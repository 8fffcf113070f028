// Talks to tests/firmware/sdk_geometry.c, and reads back which texel each pixel shows.
#ifndef TESTS_SUPPORT_GEOMETRY_H
#define TESTS_SUPPORT_GEOMETRY_H

#include <math.h>

#include "sim/random.h"
#include "tests/firmware/sdk_geometry.h"
#include "tests/support/guest.h"

enum { UNIT = 0x10000, TURN = 0x10000 };  // of the SDK's fixed point and angles

typedef struct {
    int width, height;  // of the mode
    bool taken;
    int clocks, results[5];
    // Each pixel's colour in the frames for u and v, less RULER_BASE. The backdrop is below 0.
    int16_t marks[GPU_HEIGHT][GPU_WIDTH][2];
} Geometry;

void geometry_open(GuestConfig config);
const Geometry *geometry_do(int command, bool low_res, const int arguments[ARGUMENTS]);

static inline double radians_of(int angle) {
    return angle * 2.0 * M_PI / TURN;
}

// Spread evenly, and evenly in the logarithm.
static inline double random_real(Random *random, double low, double high) {
    return low + (high - low) * random_word(random) / UINT32_MAX;
}

static inline double random_size(Random *random, double low, double high) {
    return exp(random_real(random, log(low), log(high)));
}

#endif
