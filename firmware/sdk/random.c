#include "firmware/sdk/random.h"

static uint32_t counter;

void random_seed(uint32_t seed) {
    counter = seed;
}

// SplitMix with MurmurHash3's constants. A scrambled counter has no bad seeds.
uint32_t random_bits(void) {
    uint32_t bits = counter += 0x9e3779b9;
    bits = (bits ^ bits >> 16) * 0x85ebca6b;
    bits = (bits ^ bits >> 13) * 0xc2b2ae35;
    return bits ^ bits >> 16;
}

uint32_t random_under(uint32_t count) {
    return (uint64_t)random_bits() * count >> 32;
}

int32_t random_range(int32_t low, int32_t high) {
    if (high < low)
        return low;
    uint32_t count = (uint32_t)high - low + 1;  // 0 for every value there is
    return (int32_t)(low + (count ? random_under(count) : random_bits()));
}
