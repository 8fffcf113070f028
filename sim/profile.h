// The memory profiles of defs/profiles.def, for choosing one at run time.
#ifndef SIM_PROFILE_H
#define SIM_PROFILE_H

#include <stdint.h>

enum { PROFILE_COUNT = 3 };

typedef enum {
    MEMORY_RAM,
    MEMORY_MAP,
    MEMORY_TILE,
    MEMORY_SPRITE,
    MEMORY_PALETTE,
    MEMORY_SPRITE_TABLE,
    MEMORY_COUNT,
} Memory;

const char *profile_name(unsigned profile);  // "small"
unsigned profile_dac_bits(unsigned profile);

const char *memory_name(Memory memory);
uint32_t memory_address(Memory memory);  // as the CPU sees it
uint32_t memory_bytes(Memory memory, unsigned profile);
// The memory whose part of the CPU's address space holds `address`, or MEMORY_COUNT.
Memory memory_at(uint32_t address);

#endif
