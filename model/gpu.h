// The GPU's reference model: exact to the clock in everything that shows at kakel_gpu's ports.
// It draws a row at a time and works out timing by arithmetic. docs/reference/ has the rules.
//
// Clocks count from 0 at reset, and only go forward. The model is always *in* a clock,
// gpu_clock(): what is asked of it is the value in that clock, and every earlier clock is over.
#ifndef KAKEL_MODEL_GPU_H
#define KAKEL_MODEL_GPU_H

#include <stdbool.h>
#include <stdint.h>

#include "defs/kakel_defs.h"
#include "model/gpu_state.h"

#define GPU_NEVER UINT64_MAX

// The default GPU and the minimal one of docs/reference/parameters.md, as GPU_FEATURES words.
#define GPU_FEATURES_FULL                                                                          \
    (GPU_FEATURES_LAYERS(GPU_LAYER_COUNT) | GPU_FEATURES_SPRITES(GPU_SPRITE_COUNT) |               \
     (GPU_FEATURES_BLITTER_MASK * 2 - 1))
#define GPU_FEATURES_MINIMAL (GPU_FEATURES_LAYERS(2) | GPU_FEATURES_SPRITES(GPU_SPRITE_COUNT))

struct gpu_config {
    uint32_t map_bytes, tile_bytes, sprite_bytes;  // Powers of two, from 16 to GPU_MEMORY_SPAN
    unsigned dac_bits;                             // A hex digit a channel, 1 to 8: 0x444
    // What is built, as a GPU_FEATURES word. WARP is dropped if there are fewer than 4 layers.
    uint32_t features;
};

// What a debugger can hear of. Each has a bus address and a word, or 0 for those that it lacks.
enum gpu_deed {
    GPU_DEED_WRITE,       // The oldest in the write queue, which it has yet to leave
    GPU_DEED_COPPER,      // A write by the copper
    GPU_DEED_BLIT_START,  // With the target's address and GPU_BLIT_MODE
    GPU_DEED_BLIT_PIXEL,  // With the pixel's address
    GPU_DEED_BLIT_END,
};

// What the GPU puts out. Any of these may be NULL. Each is called, in order of time, once the clock
// that it belongs to is over, and must not call back into the model. Pixels are 0x00RRGGBB, and are
// good until the call returns.
struct gpu_output {
    void *context;
    // The GPU_WIDTH pixels of visible line y, as the pins carry them. Belongs to the line's first
    // clock.
    void (*line)(void *context, unsigned y, const uint32_t *pixels);
    // The mixer's colours for row y, 640 or 320 of them, ahead of the test pattern, doubling and
    // dither, which cost nothing if `line` is NULL. Belongs to the first clock of the draw span.
    void (*row)(void *context, unsigned y, const uint32_t *pixels, unsigned width);
    // `clock` is the first in which the irq pin has its new level.
    void (*irq)(void *context, uint64_t clock, bool level);

    // For debuggers. These are called as the model does the work, which can be a few clocks early.
    // Blits are many times slower while `deed` is set.
    void (*deed)(void *context, enum gpu_deed deed, uint64_t clock, uint32_t address,
                 uint32_t data);
    // Row y is over its budget, from this sprite on.
    void (*dropped)(void *context, unsigned y, unsigned sprite);
    // Nobody looks at the picture, so only what can collide is drawn.
    bool unseen;
};

// The whole GPU, about 800 KiB. It holds no pointer into itself, so a copy is a snapshot.
struct gpu {
    struct gpu_config config;
    struct gpu_output output;  // May be changed between calls
    struct gpu_memories memories;
    struct gpu_state state;
};

// Powers up, with memories of zeros and no outputs, and resets. False if `config` is out of range.
bool gpu_init(struct gpu *gpu, const struct gpu_config *config);

// Goes back to clock 0, with irq low and no edge reported for that. Outputs stay, and so do
// memories, but for writes that are still on their way to them.
void gpu_reset(struct gpu *gpu);

// A loader's or debugger's way to the word at a bus address in MAP, TILE, SPRITE, the palette or
// the sprite table: at once, and past the queue. Other addresses ignore writes and read as 0.
void gpu_poke(struct gpu *gpu, uint32_t address, unsigned write_mask, uint32_t write_data);
uint32_t gpu_peek(const struct gpu *gpu, uint32_t address);

static inline uint64_t gpu_clock(const struct gpu *gpu) {
    return gpu->state.clock;
}

static inline uint64_t gpu_earlier(uint64_t one, uint64_t other) {
    return one < other ? one : other;
}

// Runs every clock before `until`. Does nothing if they are over already.
void gpu_run(struct gpu *gpu, uint64_t until);

// The irq pin in the present clock.
static inline bool gpu_irq(const struct gpu *gpu) {
    return gpu->state.events.events & gpu->state.events.irq_enable;
}

// A clock after the present one, or GPU_NEVER, before which the irq pin keeps its level unless a
// direct register or the blitter is written. It need not change then: run to that clock and ask
// again.
uint64_t gpu_irq_steady_until(const struct gpu *gpu);

// struct gpu_access and struct gpu_reply are in model/gpu_state.h.

// Runs to `clock` and presents an access from then on. `clock` must be after the last access's
// done clock, and not before the present one.
static inline void gpu_bus_start(struct gpu *gpu, uint64_t clock, struct gpu_access access) {
    gpu_run(gpu, clock);
    struct gpu_bus *bus = &gpu->state.bus;
    bus->access.address = access.address & 0xffffc;
    bus->access.write_mask = access.write_mask & 0xf;
    bus->access.write_data = access.write_data;
    bus->waiting = true;
    bus->reply.done = GPU_NEVER;
    bus->reply.read_data = 0;
}

// If that access is done in a clock before `until`, runs to that clock, fills in `reply` and
// returns true. Otherwise runs to `until` and returns false, and can be called again.
bool gpu_bus_wait(struct gpu *gpu, uint64_t until, struct gpu_reply *reply);

// Both of those, however long it takes.
struct gpu_reply gpu_bus_access(struct gpu *gpu, uint64_t clock, struct gpu_access access);

// Answers a read that would be presented in `clock` and done in the next, without running. False
// unless it is of a direct register that is sure to keep its value until then. `address` is a
// multiple of 4, `clock` is as for gpu_bus_start, and no access may be on the bus.
bool gpu_read_ahead(const struct gpu *gpu, uint64_t clock, uint32_t address, uint32_t *read_data);

#endif
