// Roots, easing, random numbers and the palette's effects check themselves.
#include <string.h>

#include "firmware/sdk/kakel.h"
#include "tests/firmware/sdk_check.h"

const uint32_t linked[] IN_PALETTE = {0, 0x80ff0000, 0x0000ff00, 0xff0000ff, 0x00123456};

static void check_root(uint32_t value) {
    uint64_t root = int_sqrt(value);
    CHECK(root * root <= value && (root + 1) * (root + 1) > value);
    uint64_t wide = (uint64_t)(value / 2) << 16;
    root = fixed_sqrt((fixed)(value / 2));
    CHECK(root * root <= wide && (root + 1) * (root + 1) > wide);
}

static void check_maths(void) {
    for (uint32_t i = 0; i < 1000; i++) {
        check_root(i);
        check_root(UINT32_MAX - i);
        check_root(random_bits() >> i % 32);
    }
    CHECK(fixed_sqrt(-1) == 0 && fixed_sqrt(FIXED(6.25)) == FIXED(2.5));
    CHECK(fixed_round(FIXED(2.5)) == 3 && fixed_round(FIXED(-2.5)) == -2);
    CHECK(fixed_round(FIXED(2.5) - 1) == 2 && fixed_round(INT32_MAX) == 32768);
    CHECK(fixed_lerp(10, -10, FIXED(0.25)) == 5);
    CHECK(fixed_lerp(INT32_MIN, INT32_MAX, FIXED_ONE) == INT32_MAX);
    CHECK(fixed_ease(-1) == 0 && fixed_ease(FIXED(2)) == FIXED_ONE);
    CHECK(fixed_ease(FIXED(0.25)) == FIXED(0.15625));
    CHECK(approach(0, 10, 3) == 3 && approach(9, 10, 3) == 10 && approach(0, -10, 3) == -3);
    CHECK(approach(INT32_MAX, INT32_MIN, 1) == INT32_MAX - 1);
    CHECK(ANGLE_DEGREES(-450) == -ANGLE_QUARTER);
}

static void check_random(void) {
    random_seed(0);
    uint32_t first = random_bits();
    CHECK(random_bits() != first);
    random_seed(0);
    CHECK(random_bits() == first);
    int counts[6] = {0};
    for (int i = 0; i < 6000; i++) {
        int face = random_range(-2, 3);
        CHECK(face >= -2 && face <= 3);
        counts[face + 2]++;
    }
    for (int i = 0; i < 6; i++)
        CHECK(counts[i] > 880 && counts[i] < 1120);
    CHECK(random_under(0) == 0 && random_range(5, 4) == 5);
    int32_t any = random_range(INT32_MIN, INT32_MAX);
    CHECK(random_range(INT32_MIN, INT32_MAX) != any);
}

static bool shows(uint32_t one, uint32_t two, uint32_t three) {
    uint32_t read[5], wanted[] = {0, one, two, three, 0x00123456};
    gpu_colours_get(0, read, 5);
    return memcmp(read, wanted, sizeof read) == 0;
}

static void check_palette(void) {
    static const uint32_t night[3] = {0};
    uint32_t day[3];
    gpu_colours_get(1, day, 3);
    gpu_colours_cycle_now(1, day, 3, -4);
    CHECK(shows(0x0000ff00, 0xff0000ff, 0x80ff0000));
    gpu_colours_fade_now(1, day, 3, 0xffffff, 128);
    CHECK(shows(0x80ff7f7f, 0x007fff7f, 0xff7f7fff));
    gpu_colours_mix_now(1, day, 3, night, 128);
    CHECK(shows(0x407f0000, 0x00007f00, 0x7f00007f));

    gpu_wait_frame();
    gpu_colours_cycle(1, day, 3, 1);
    CHECK(shows(0x407f0000, 0x00007f00, 0x7f00007f));
    gpu_wait_frame();
    CHECK(shows(0xff0000ff, 0x80ff0000, 0x0000ff00));
    gpu_colours_fade(1, day, 3, 0, 999);
    gpu_wait_frame();
    CHECK(shows(0x80000000, 0, 0xff000000));
    gpu_colours_mix(1, day, 3, night, 0);
    gpu_wait_frame();
    CHECK(shows(0x80ff0000, 0x0000ff00, 0xff0000ff));

    gpu_colours_get(GPU_COLOUR_COUNT, day, 1);
    CHECK(day[0] == 0);
}

int main(void) {
    check_maths();
    check_random();
    check_palette();
}
