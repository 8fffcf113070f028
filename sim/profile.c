#include "sim/profile.h"

#include "defs/kakel_defs.h"
#include "model/profile.h"

static const char *const PROFILE_NAMES[PROFILE_COUNT] = {
    [PROFILE_SMALL] = "small", [PROFILE_MEDIUM] = "medium", [PROFILE_LARGE] = "large"};

static const unsigned DAC_BITS[PROFILE_COUNT] = {
    [PROFILE_SMALL] = 0x332, [PROFILE_MEDIUM] = 0x444, [PROFILE_LARGE] = 0x888};

// `span` is the room that a memory has in the address space, whatever its size.
static const struct {
    const char *name;
    uint32_t address, span;
} MEMORIES[MEMORY_COUNT] = {
    [MEMORY_RAM] = {"RAM", SYS_RAM, 0U - SYS_RAM},
    [MEMORY_MAP] = {"MAP", SYS_GPU + GPU_MAP_MEMORY, GPU_MEMORY_SPAN},
    [MEMORY_TILE] = {"TILE", SYS_GPU + GPU_TILE_MEMORY, GPU_MEMORY_SPAN},
    [MEMORY_SPRITE] = {"SPRITE", SYS_GPU + GPU_SPRITE_MEMORY, GPU_MEMORY_SPAN},
    [MEMORY_PALETTE] = {"the palette", SYS_GPU + GPU_PALETTE, GPU_SPRITE_TABLE - GPU_PALETTE},
    [MEMORY_SPRITE_TABLE] = {"the sprite table", SYS_GPU + GPU_SPRITE_TABLE,
                             (GPU_SPRITE_COUNT * GPU_SPRITE_BYTES)},
};

const char *profile_name(unsigned profile) {
    return PROFILE_NAMES[profile];
}

unsigned profile_dac_bits(unsigned profile) {
    return DAC_BITS[profile];
}

const char *memory_name(Memory memory) {
    return MEMORIES[memory].name;
}

uint32_t memory_address(Memory memory) {
    return MEMORIES[memory].address;
}

uint32_t memory_bytes(Memory memory, unsigned profile) {
    const struct profile *sizes = profile_by_number(profile);
    const uint32_t bytes[MEMORY_COUNT] = {
        [MEMORY_RAM] = sizes->ram_bytes,
        [MEMORY_MAP] = sizes->map_bytes,
        [MEMORY_TILE] = sizes->tile_bytes,
        [MEMORY_SPRITE] = sizes->sprite_bytes,
        [MEMORY_PALETTE] = GPU_COLOUR_COUNT * 4,
        [MEMORY_SPRITE_TABLE] = GPU_SPRITE_COUNT * GPU_SPRITE_BYTES,
    };
    return bytes[memory];
}

Memory memory_at(uint32_t address) {
    Memory memory = 0;
    while (memory < MEMORY_COUNT && address - MEMORIES[memory].address >= MEMORIES[memory].span)
        memory++;
    return memory;
}
