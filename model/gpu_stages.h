// What the stages of the GPU's model offer each other. Not for its users.
#ifndef KAKEL_MODEL_GPU_STAGES_H
#define KAKEL_MODEL_GPU_STAGES_H

#include <stddef.h>

#include "model/gpu.h"
#include "model/hints.h"

// `condition ? a : b`, in a form that never becomes a branch.
MODEL_INLINE uint16_t gpu_choose(uint16_t condition, uint16_t a, uint16_t b) {
    uint16_t zero = (uint16_t) - (condition == 0);
    return (uint16_t)(a ^ ((a ^ b) & zero));
}

// `feature` is the mask of a one-bit field of GPU_FEATURES.
static inline bool gpu_has(const struct gpu *gpu, uint32_t feature) {
    return gpu->config.features & feature;
}

static inline void gpu_tell(const struct gpu *gpu, enum gpu_deed deed, uint64_t clock,
                            uint32_t address, uint32_t data) {
    if (gpu->output.deed)
        gpu->output.deed(gpu->output.context, deed, clock, address, data);
}

// Timing: which clock is what.

void gpu_timing_reset(struct gpu_timing *timing);
// Enters the next phase, and returns the events that are set for its first clock.
uint32_t gpu_timing_advance(struct gpu_state *state);
// The next clock, or an earlier one, for which a new phase can set one of `events`; GPU_NEVER for
// none.
uint64_t gpu_timing_next_event(const struct gpu_state *state, uint32_t events);

// The next beat that is not the copper's, if the present phase went on for ever; or GPU_NEVER.
static inline uint64_t gpu_timing_next_beat(const struct gpu_state *state) {
    enum gpu_phase phase = state->timing.phase;
    if (phase != GPU_PHASE_BLANK && phase != GPU_PHASE_WINDOW && phase != GPU_PHASE_CUTOFF)
        return GPU_NEVER;
    uint64_t from = state->clock < state->copper.done_at ? state->copper.done_at : state->clock;
    return (from + GPU_BEAT_CLOCKS - 1) / GPU_BEAT_CLOCKS * GPU_BEAT_CLOCKS;
}

static inline unsigned gpu_width(const struct gpu_timing *timing) {
    return timing->low_res ? GPU_WIDTH / 2 : GPU_WIDTH;
}

static inline int gpu_height(const struct gpu_timing *timing) {
    return timing->low_res ? GPU_HEIGHT / 2 : GPU_HEIGHT;
}

// The host's side: the direct registers, the queue and what it leads to.

uint32_t gpu_events_read(const struct gpu *gpu, uint32_t address);
// Sets `events` for `clock`, which must be the next that the model stops in.
void gpu_events_set(struct gpu_state *state, uint64_t clock, uint32_t events);
// To be called in the clock from which the write holds.
void gpu_events_write(struct gpu_state *state, uint32_t address, uint32_t data);

static inline bool gpu_in_sprite_table(uint32_t address) {
    return address - GPU_SPRITE_TABLE < GPU_SPRITE_COUNT * GPU_SPRITE_BYTES;
}

// Accepts the access on the bus in the present clock, if there is room.
void gpu_queue_accept(struct gpu *gpu);
// Runs the beats from `beat`, the next, that are before `until` and within the present phase, but
// stops after one that changes a queue or ends a blit. Returns the clock that it has reached.
uint64_t gpu_queue_run(struct gpu *gpu, uint64_t beat, uint64_t until);
// The queued register or matrix word at a bus address, or NULL if none is built there.
uint32_t *gpu_registers_at(struct gpu *gpu, uint32_t address);
// A write by the queue or the copper, to anything but the blitter. It lands in clock `lands`.
void gpu_registers_write(struct gpu *gpu, const struct gpu_access *access, uint64_t lands);
// As gpu_poke, but leaves the journal alone.
void gpu_memories_write(struct gpu *gpu, uint32_t address, unsigned write_mask,
                        uint32_t write_data);

// To be called before the word at `address` is changed by a write that lands in clock `lands`.
void gpu_journal_note(struct gpu *gpu, uint32_t address, uint64_t lands);
// Takes back the writes that have not landed by the present clock.
void gpu_journal_take_back(struct gpu *gpu);

// Runs a whole turn, in the first clock of a window that follows a draw span.
void gpu_copper_turn(struct gpu *gpu);

static inline bool gpu_blitter_wants(const struct gpu *gpu, const struct gpu_access *access) {
    return access->address - GPU_BLITTER < GPU_BLITTER_BYTES && access->write_mask &&
           gpu_has(gpu, GPU_FEATURES_BLITTER_MASK);
}

// Adds a write to the blitter's queue, which has had room kept for it.
void gpu_blitter_push(struct gpu_blitter *blitter, const struct gpu_access *access);
// Takes the oldest write from that queue, while no blit is running.
void gpu_blitter_take(struct gpu_blitter *blitter);
// A step of the running blit, in two halves, between which a beat can carry an access.
uint32_t gpu_blitter_read(struct gpu *gpu);
void gpu_blitter_write(struct gpu *gpu, uint32_t texel, uint64_t lands);
// Whole steps, no more than are left. A reset can take back only the last, which lands in `lands`.
void gpu_blitter_run(struct gpu *gpu, uint32_t steps, uint64_t lands);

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

enum { GPU_PERSPECTIVE_LAYER = 0, GPU_WARP_TABLE_LAYER = 2, GPU_WARPED_LAYER = 3 };

struct gpu_points {
    int16_t u[GPU_ROW_ROOM], v[GPU_ROW_ROOM];
    gpu_pixel outside[GPU_ROW_ROOM];  // GPU_PIXEL_CLEAR past a CLEAR edge or the horizon, else 0
};

static inline uint32_t gpu_axis_at(struct gpu_axis axis, int x, unsigned y) {
    return axis.origin + (uint32_t)x * axis.d_dx + y * axis.d_dy;
}

// Of the screen pixels (x + k * spacing, y), for k below `count`.
void gpu_coordinates(const struct gpu_layer *layer, int x, int spacing, unsigned y, size_t count,
                     struct gpu_points *points);
// If u rises by one for each pixel of row y and v stays the same, gives u at x = 0.
bool gpu_coordinates_scroll(const struct gpu_layer *layer, unsigned y, int16_t *u);
// Adds the quotients to the points of the first `count` pixels of row y.
void gpu_perspective(const struct gpu_perspective *perspective, unsigned y, size_t count,
                     struct gpu_points *points);
void gpu_edge(const struct gpu_layer *layer, size_t count, struct gpu_points *points);
// False if gpu_edge keeps together any `length` values of u from a multiple of that power of two.
bool gpu_edge_can_break(const struct gpu_layer *layer, unsigned length);
// Says which points gpu_edge would mirror, with GPU_FLIP_X and GPU_FLIP_Y.
void gpu_edge_mirrored(const struct gpu_layer *layer, size_t count,
                       const struct gpu_points *restrict points, uint16_t *restrict mirrored);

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

// Where in MAP the cell of a point is, if a cell covers n x n texels.
MODEL_INLINE uint32_t gpu_cell_address(const struct gpu_sampler *sampler, uint16_t u, uint16_t v,
                                       unsigned cells, uint16_t n) {
    uint16_t column = u / n, line = v / n;
    uint32_t number = (uint32_t)line * sampler->stride + column;
    return (sampler->first_cell + (number << cells)) & sampler->memories->map.address_mask;
}

// Where the points of a batch have their texels.
struct gpu_samples {
    uint32_t address[GPU_ROW_ROOM];
    uint16_t orientation[GPU_ROW_ROOM];
};

// Also gives each point's `base`: the pixel for a texel of 0, were the layer opaque.
void gpu_cells(const struct gpu_sampler *restrict sampler, size_t count,
               const struct gpu_points *restrict points, struct gpu_samples *restrict samples,
               gpu_pixel *restrict base);
// Reads the cells themselves, in halves. Only 32-bit cells have a `high`, and what lies beyond an
// 8-bit cell means nothing.
void gpu_cells_read(const struct gpu_sampler *restrict sampler, size_t count,
                    const struct gpu_points *restrict points, uint16_t *restrict low,
                    uint16_t *restrict high);
// Adds the cells of `table` to the points of the first `count` pixels of its row.
void gpu_warp(const struct gpu_sampler *table, uint32_t warp, size_t count,
              struct gpu_points *restrict points);
struct gpu_sampler gpu_sampler_set_up(const struct gpu *gpu, unsigned number);
// The present row's points, with perspective or warp if the layer has either, ahead of gpu_edge.
void gpu_sampler_points(const struct gpu *gpu, unsigned number, struct gpu_points *points);
// Draws layer `number`'s part of the present row.
void gpu_sampler(const struct gpu *gpu, unsigned number, gpu_pixel *restrict pixels);

// Sprites.

// The part of a sprite that is on screen in one row.
struct gpu_sprite_run {
    uint32_t size, image, style;  // From the sprite table
    uint16_t i, j;                // Of its first pixel in the box, before any flip
    int16_t length;
};

// The sprites that are on a row, in order. The first `drawn` of them fit in the budget.
struct gpu_sprite_row {
    uint8_t sprites[GPU_SPRITE_COUNT];
    unsigned count, drawn, cost, budget;
};

// One sprite's part of a row, from screen pixel `left` on.
struct gpu_sprite_alone {
    int left, length;
    gpu_pixel pixels[GPU_ROW_ROOM];
    uint32_t address[GPU_WIDTH];  // Of each texel, where `inside` the image is not 0
    uint8_t inside[GPU_WIDTH];
};

void gpu_sprites_on_row(struct gpu *gpu, unsigned y, struct gpu_sprite_row *row);
// `sprite` must be on row y.
void gpu_sprites_alone(const struct gpu *gpu, unsigned sprite, unsigned y,
                       struct gpu_sprite_alone *alone);
// Draws the sprite plane for row y, in the span of the row before.
void gpu_sprites_draw(struct gpu *gpu, unsigned y);
// Finds a transformed sprite's texels, in whole blocks. `inside` is 0xff within its image, else 0.
void gpu_sprite_transform_locate(const struct gpu *gpu, const struct gpu_sprite_run *run,
                                 uint32_t *restrict address, uint8_t *restrict inside);
// Reads a transformed sprite's texels, in whole blocks. They are 0 outside its image.
void gpu_sprite_transform(const struct gpu *gpu, const struct gpu_sprite_run *run,
                          uint8_t *restrict texels);

// Collisions.

void gpu_collisions_clear_plane(struct gpu_collisions *collisions);
// Adds a sprite that has a pixel at x + k wherever texel k is not 0, for k below `length`.
void gpu_collisions_sprite(struct gpu_collisions *restrict collisions, unsigned class_number,
                           size_t x, int16_t length, const uint8_t *restrict texels);
// Tests the plane against layer `number`'s row.
void gpu_collisions_layer(struct gpu_collisions *collisions, unsigned number, size_t width,
                          const gpu_pixel *pixels);
// Ends a frame, and returns the events that this sets.
uint32_t gpu_collisions_latch(struct gpu_collisions *collisions);

// The rest of the picture.

// Clears what the windows hide of one source's pixels on the present row.
void gpu_windows(const struct gpu_state *state, unsigned source, gpu_pixel *pixels);
// Looks up the front pixels' colours and blends them. `under` is not read if `modes` is 0.
void gpu_blend(const uint32_t *restrict palette, uint32_t modes, size_t width,
               const gpu_pixel *restrict front, const gpu_pixel *restrict under,
               uint32_t *restrict colours);
void gpu_blend_fade(uint32_t fade, size_t width, uint32_t *colours);
// The GPU_BLEND_ value for a front pixel.
unsigned gpu_blend_mode(uint32_t modes, gpu_pixel pixel);
bool gpu_mixer_draws(const struct gpu_state *state, unsigned number);
// Fills in state.colours for the present row.
void gpu_mixer(struct gpu *gpu);
// Hands visible line y to output.line.
void gpu_scanout(const struct gpu *gpu, unsigned y);
void gpu_dither(uint32_t line[GPU_WIDTH], unsigned y, unsigned dac_bits, bool no_dither);

#endif
