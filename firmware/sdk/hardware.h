// The lowest layer: the registers under the manual's names, and data in video memory.
#ifndef SDK_HARDWARE_H
#define SDK_HARDWARE_H

#include <stdbool.h>
#include <stdint.h>

#include "defs/kakel_defs.h"

// Put one of these after an array's name to link it straight into video memory, where it takes no
// RAM. It is loaded with the program, and the reset button does not load it again.
#define IN_MAP IN_SECTION(".map.", __COUNTER__)
#define IN_TILE IN_SECTION(".tile.", __COUNTER__)
#define IN_SPRITE IN_SECTION(".sprite.", __COUNTER__)
// For one array of uint32_t in a program: the colours from 0 on. The compiler hands the section's
// name to the assembler as it is, so each use also defines a label, and a second fails to build.
#define IN_PALETTE                                                                                 \
    __attribute__((used)) IN_SECTION(".palette, \"a\"\n.globl only_one_IN_PALETTE_array\n"         \
                                     "only_one_IN_PALETTE_array: # ",                              \
                                     __COUNTER__)

// For an array with no initialiser, which is zeroed before main. In a section named .bss, the
// compiler refuses any other value.
#define ZEROED_IN_MAP IN_SECTION(".bss.zeroed.map.", __COUNTER__)
#define ZEROED_IN_TILE IN_SECTION(".bss.zeroed.tile.", __COUNTER__)
#define ZEROED_IN_SPRITE IN_SECTION(".bss.zeroed.sprite.", __COUNTER__)

// Each array has a section to itself, so that the linker drops it if nothing uses it. The line
// keeps apart those of two files, which link-time optimisation compiles as one.
#define IN_SECTION(prefix, number) IN_SECTION_AT(prefix, number, __LINE__)
#define IN_SECTION_AT(prefix, number, line) IN_SECTION_NAMED(prefix, number, line)
// NOLINTBEGIN(bugprone-macro-parentheses): strings are joined
#define IN_SECTION_NAMED(prefix, number, line)                                                     \
    __attribute__((section(prefix #number "." #line), aligned(4)))
// NOLINTEND(bugprone-macro-parentheses)

// Every register access passes through these two.
static inline uint32_t bus_read(uint32_t address) {
    return *(volatile uint32_t *)address;
}

static inline void bus_write(uint32_t address, uint32_t value) {
    *(volatile uint32_t *)address = value;
}

// Offsets are the GPU_ names. A write shows from the next row, and waits only if the queue is
// full. A read of anything but a direct register waits for the queue, up to one draw span.
static inline uint32_t gpu_read(uint32_t offset) {
    return bus_read(SYS_GPU + offset);
}

static inline void gpu_write(uint32_t offset, uint32_t value) {
    bus_write(SYS_GPU + offset, value);
}

// Whether this GPU was built with all of these parts: GPU_FEATURES_COPPER_MASK and the like, ORed.
// docs/reference/parameters.md says how one that is missing acts.
static inline bool gpu_has(uint32_t features) {
    return (gpu_read(GPU_FEATURES) & features) == features;
}

// How many layers and sprites it was built with.
static inline int gpu_layer_count(void) {
    return GPU_FEATURES_LAYERS_OF(gpu_read(GPU_FEATURES));
}

static inline int gpu_sprite_count(void) {
    return GPU_FEATURES_SPRITES_OF(gpu_read(GPU_FEATURES));
}

// Offsets are the SYS_ names. These never wait.
static inline uint32_t sys_read(uint32_t offset) {
    return bus_read(SYS_IO + offset);
}

static inline void sys_write(uint32_t offset, uint32_t value) {
    bus_write(SYS_IO + offset, value);
}

#endif
