// Random numbers for games: a few dozen clocks each, and the same on every run until seeded. Not
// for secrets, nor for use from a handler and the main loop at once.
#ifndef SDK_RANDOM_H
#define SDK_RANDOM_H

#include <stdint.h>

// Any seed will do. For a new game each time, use gpu_frame_count() when the player first presses.
void random_seed(uint32_t seed);

// 32 bits, all equally good. They repeat after 2^32 calls.
uint32_t random_bits(void);

// From 0 to count - 1; 0 if count is 0.
uint32_t random_under(uint32_t count);

// From low to high, both included, in any unit; `low` if high is below it.
int32_t random_range(int32_t low, int32_t high);

#endif
