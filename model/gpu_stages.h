// What the stages of the GPU's model offer each other. Not for its users.
#ifndef KAKEL_MODEL_GPU_STAGES_H
#define KAKEL_MODEL_GPU_STAGES_H

#include <stddef.h>

#include "model/gpu.h"

// Two hints, for compilers that take them. GPU_INLINE is for a function that its constant arguments
// are meant to specialise, and GPU_UNROLL for a short loop body that vectors cannot speed up.
#ifdef __GNUC__
#define GPU_INLINE static inline __attribute__((always_inline))
#define GPU_UNROLL _Pragma("GCC unroll 8")
#else
#define GPU_INLINE static inline
#define GPU_UNROLL
#endif

// `condition ? a : b`, in a form that never becomes a branch.
GPU_INLINE uint16_t gpu_choose(uint16_t condition, uint16_t a, uint16_t b) {
    uint16_t zero = (uint16_t) - (condition == 0);
    return (uint16_t)(a ^ ((a ^ b) & zero));
}

// Timing: which clock is what.

void gpu_timing_reset(struct gpu_timing *timing);
// Enters the next phase, and returns the events that are set for its first clock.
uint32_t gpu_timing_advance(struct gpu_state *state);
// The next clock, or an earlier one, for which one of `events` can be set; GPU_NEVER for none.
uint64_t gpu_timing_next_event(const struct gpu_state *state, uint32_t events);

static inline unsigned gpu_width(const struct gpu_timing *timing) {
    return timing->low_res ? GPU_WIDTH / 2 : GPU_WIDTH;
}

static inline int gpu_height(const struct gpu_timing *timing) {
    return timing->low_res ? GPU_HEIGHT / 2 : GPU_HEIGHT;
}

// The host's side: the direct registers, the queue and what it leads to.

uint32_t gpu_events_read(const struct gpu *gpu, uint32_t address);
// To be called in the clock from which the write holds.
void gpu_events_write(struct gpu_state *state, uint32_t address, uint32_t data);

static inline bool gpu_in_sprite_table(uint32_t address) {
    return address - GPU_SPRITE_TABLE < GPU_SPRITE_COUNT * GPU_SPRITE_BYTES;
}

// Accepts the access on the bus in the present clock, if there is room.
void gpu_queue_accept(struct gpu_state *state);
// Carries out the oldest access if its beat comes before `until`, within the present phase.
// Returns the clock after that beat, or else `until`.
uint64_t gpu_queue_run(struct gpu *gpu, uint64_t until);

// Pixels. One is `depth << 12 | source << 9 | palette entry`, so of two from different sources the
// lesser is in front. The backdrop has the last depth and source, and any pixel with those is
// clear.

enum {
    GPU_PIXEL_ENTRY_MASK = GPU_COLOUR_COUNT - 1,
    GPU_PIXEL_SOURCE_SHIFT = 9,
    GPU_PIXEL_DEPTH_SHIFT = 12,
    GPU_PIXEL_CLEAR = 0x7e00,
    GPU_SOURCE_SPRITES = 0,
    GPU_SOURCE_LAYER_0 = 1,
};

static inline gpu_pixel gpu_pixel_rank(unsigned depth, unsigned source) {
    return (gpu_pixel)(depth << GPU_PIXEL_DEPTH_SHIFT | source << GPU_PIXEL_SOURCE_SHIFT);
}

static inline size_t gpu_whole_blocks(size_t count) {
    return (count + GPU_BLOCK - 1) / GPU_BLOCK * GPU_BLOCK;
}

// Layers. Each stage takes a batch of points along one row.

struct gpu_points {
    int16_t u[GPU_ROW_ROOM], v[GPU_ROW_ROOM];
    gpu_pixel outside[GPU_ROW_ROOM];  // GPU_PIXEL_CLEAR past a CLEAR edge, else 0
};

// Of the screen pixels (x + k * spacing, y), for k below `count`.
void gpu_coordinates(const struct gpu_layer *layer, int x, int spacing, unsigned y, size_t count,
                     struct gpu_points *points);
// If u rises by one for each pixel of row y and v stays the same, gives u at x = 0.
bool gpu_coordinates_scroll(const struct gpu_layer *layer, unsigned y, int16_t *u);
void gpu_edge(const struct gpu_layer *layer, size_t count, struct gpu_points *points);

// A layer's registers, made ready for one row.
struct gpu_sampler {
    const struct gpu_memories *memories;
    const struct gpu_layer *layer;
    unsigned y, tiles, cells;
    uint32_t first_cell;   // In bytes
    uint32_t first_texel;  // See gpu_texel_address
    uint16_t stride, palette, colours;
    gpu_pixel rank, priority_rank;
};

// Where the points of a batch have their texels.
struct gpu_samples {
    uint32_t address[GPU_ROW_ROOM];
    uint16_t orientation[GPU_ROW_ROOM];
};

// Also gives each point's `base`: the pixel for a texel of 0, were the layer opaque.
void gpu_cells(const struct gpu_sampler *restrict sampler, size_t count,
               const struct gpu_points *restrict points, struct gpu_samples *restrict samples,
               gpu_pixel *restrict base);
// Draws layer `number`'s part of the present row.
void gpu_sampler(const struct gpu *gpu, unsigned number, gpu_pixel *restrict pixels);

// The rest of the picture.

// Draws the sprite plane for row y, in the span of the row before.
void gpu_sprites_draw(struct gpu *gpu, unsigned y);
// Fills in state.colours for the present row.
void gpu_mixer(struct gpu *gpu);
// Hands visible line y to output.line.
void gpu_scanout(const struct gpu *gpu, unsigned y);
void gpu_dither(uint32_t line[GPU_WIDTH], unsigned y, unsigned dac_bits, bool no_dither);

#endif
