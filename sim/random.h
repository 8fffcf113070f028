// Seeded random numbers (SplitMix64), the same on every machine: `Random random = {seed};`
#ifndef SIM_RANDOM_H
#define SIM_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint32_t random_word(Random *random) {
    uint64_t mixed = random->state += 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebU;
    return (uint32_t)((mixed ^ mixed >> 31) >> 32);
}

// From 0 to limit - 1.
static inline uint32_t random_below(Random *random, uint32_t limit) {
    return (uint32_t)((uint64_t)random_word(random) * limit >> 32);
}

// From low to high, both included.
static inline int32_t random_between(Random *random, int32_t low, int32_t high) {
    return (int32_t)(low + (int64_t)random_below(random, (uint32_t)high - (uint32_t)low + 1));
}

#endif
