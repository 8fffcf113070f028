// Private to the SDK: how its parts take their turn in vertical blank. A part signs up when it is
// first used, so the linker drops the code and the copy of a part that a program never uses.
#ifndef SDK_COMMIT_H
#define SDK_COMMIT_H

#include <stdbool.h>
#include <stdint.h>

enum commit_part {
    COMMIT_LAYERS,
    COMMIT_SPRITES,
    COMMIT_CROWD,
    COMMIT_MATRICES,
    COMMIT_COLOURS,
    COMMIT_REGISTERS,
    COMMIT_PARTS,
};

// Called in each vertical blank. `commit` is false while the program is still making its frame.
extern void (*commit_hooks[COMMIT_PARTS])(bool commit);

// Called as gpu_wait_frame returns, for work that is too long for a handler.
extern void (*commit_after_wait)(void);

// What the GPU's interrupt calls.
extern void (*gpu_interrupt)(void);
// The events that interrupt, besides raster and vertical blank.
extern uint32_t commit_other_events;

// Bits of GPU_DISPLAY, from the next commit.
void commit_display_bits(uint32_t mask, bool on);

// Bits of any other picture register, from the next commit.
void commit_register(uint32_t offset, uint32_t mask, uint32_t value);
// Several whole ones. Call it with interrupts off.
void commit_registers(uint32_t offset, const void *values, unsigned bytes);
// Such a register as it is to be committed, and as it last was.
uint32_t commit_register_staged(uint32_t offset);
uint32_t commit_register_shown(uint32_t offset);

// Whether vertical blank commits without waiting for a call of gpu_wait_frame.
bool commit_is_automatic(void);

// Sleeps until the next vertical blank that the SDK is in time for, and asks for no commit.
void commit_wait_blank(void);
// Counts those vertical blanks.
extern volatile uint32_t commit_blanks;

// Scrolls a layer down in the next vertical blank, commit or no commit.
void commit_layer_v(int layer, int v);

// Sets bits of a layer's GPU_LAYER_CONTROL, from the next commit. Call it with interrupts off.
void commit_layer_control(int layer, uint32_t bits);

// Gives a layer whose steps are all 0 a texel a pixel, likewise.
void commit_layer_restore_steps(int layer);

// Makes gpu_copper_end refuse the list that is being built.
void commit_copper_refuse(void);

// A bit for each entry of a copy that has changed since the last commit.
static inline void dirty_mark(uint32_t *dirty, unsigned index) {
    dirty[index / 32] |= 1U << index % 32;
}

// Always inlined, so that `write` is too: a call for each entry would not fit in vertical blank.
__attribute__((always_inline)) static inline void dirty_flush(uint32_t *dirty, unsigned count,
                                                              void (*write)(unsigned index)) {
    for (unsigned first = 0; first < count; first += 32, dirty++) {
        for (uint32_t bits = *dirty, index = first; bits; bits >>= 1, index++)
            if (bits & 1)
                write(index);
        *dirty = 0;
    }
}

#endif
