// What the GPU's model holds. It is here so that a caller can own it; use it through model/gpu.h.
#ifndef KAKEL_MODEL_GPU_STATE_H
#define KAKEL_MODEL_GPU_STATE_H

#include <stdbool.h>
#include <stdint.h>

#include "defs/kakel_defs.h"

// The bytes just past a RAM's size repeat its first ones, so that a read of several bytes wraps
// with no test.
#define GPU_RAM_OVERHANG 16

struct gpu_ram {
    uint32_t address_mask;
    uint8_t bytes[GPU_MEMORY_SPAN + GPU_RAM_OVERHANG];
};

struct gpu_sprite_table {
    uint32_t position[GPU_SPRITE_COUNT], size[GPU_SPRITE_COUNT];
    uint32_t image[GPU_SPRITE_COUNT], style[GPU_SPRITE_COUNT];
};

// Everything that reset leaves alone.
struct gpu_memories {
    struct gpu_ram map, tile, sprite;
    uint32_t palette[GPU_COLOUR_COUNT];
    struct gpu_sprite_table sprite_table;
};

// The stretches of a frame in which nothing changes but the queue.
enum gpu_phase {
    GPU_PHASE_RESET,        // The clocks after reset that have no beats
    GPU_PHASE_BLANK,        // From the start of the frame until the mode is read
    GPU_PHASE_WINDOW,       // A host window, up to the cutoff
    GPU_PHASE_CUTOFF,       // From the cutoff to the draw span
    GPU_PHASE_DRAW,         // The draw span, as far as it lies in the row's first line
    GPU_PHASE_SECOND_LINE,  // The rest of it, at 320x240
};

struct gpu_timing {
    enum gpu_phase phase;
    uint64_t phase_start, phase_end, frame_start;  // Clocks
    int row;                                       // Being drawn, or next to be
    uint32_t status_row;
    bool vblank, low_res;
};

struct gpu_access {
    uint32_t address;     // A byte offset, of which bits 19 to 2 count
    unsigned write_mask;  // 0 for a read
    uint32_t write_data;
};

struct gpu_reply {
    uint64_t done;       // The clock in which bus_ready is high
    uint32_t read_data;  // 0 for a write
};

struct gpu_bus {
    struct gpu_access access;
    bool waiting;            // Presented, and not yet accepted
    struct gpu_reply reply;  // `done` is GPU_NEVER until it is known
};

struct gpu_queue {
    struct gpu_access accesses[GPU_QUEUE_LENGTH];
    uint64_t accepted[GPU_QUEUE_LENGTH];
    unsigned oldest, count;
};

struct gpu_events {
    uint32_t events, irq_enable, raster;
    uint32_t just_set;  // The events that were set for `just_set_clock`
    uint64_t just_set_clock;
    bool reported_irq;
};

struct gpu_layer {
    uint32_t control, size, stride, map, texels;
    uint32_t u, v, du_dx, dv_dx, du_dy, dv_dy;
};

// A value that is linear across the screen. Sums wrap at 32 bits.
struct gpu_axis {
    uint32_t origin, d_dx, d_dy;
};

struct gpu_perspective {
    uint32_t control;
    struct gpu_axis u, v, w;
};

struct gpu_windows {
    uint32_t mask, x[2], y[2];
};

struct gpu_matrix {
    uint32_t u, v;
};

struct gpu_copper {
    uint32_t control;
    bool running;      // In this frame
    uint32_t next;     // The byte address in MAP at which the next turn starts
    uint64_t done_at;  // The beats before this clock are the copper's
};

// Where a blit is: the next step's place on the target and in the source.
struct gpu_blit_cursor {
    uint32_t point;  // A GPU_POINT
    uint32_t u, v;
};

struct gpu_blitter {
    uint32_t registers[GPU_BLITTER_BYTES / 4];
    struct gpu_access queue[GPU_BLIT_QUEUE_LENGTH];
    unsigned oldest, count;
    unsigned accepted;    // Writes in its queue, or on their way there
    uint32_t steps_left;  // In the whole blit; 0 if none is running
    uint32_t run_left;    // In the present run
    struct gpu_blit_cursor cursor;
};

// The latest writes to memories, more than a copper turn can make, as a ring.
#define GPU_JOURNAL_LENGTH 128

struct gpu_journal {
    struct gpu_journal_entry {
        uint64_t lands;  // A clock
        uint32_t address, old_word;
    } entries[GPU_JOURNAL_LENGTH];
    unsigned count;  // Of all that have been made
};

// A pixel on its way to the mixer; model/gpu_stages.h has the format.
typedef int16_t gpu_pixel;

// Loops over a row run in whole blocks, so that they vectorise; buffers have room for the excess.
#define GPU_BLOCK 16
#define GPU_ROW_ROOM (GPU_WIDTH + 2 * GPU_BLOCK)

struct gpu_sprites {
    _Alignas(GPU_BLOCK) gpu_pixel plane[GPU_ROW_ROOM];  // For the next row
    bool overflow;                                      // In the latest draw span
    // The sprites that touch the rows just before `nearby_until`, in order. It saves a search of
    // the whole table on every row, and a write to the table voids it.
    uint8_t nearby[GPU_SPRITE_COUNT];
    unsigned nearby_count, nearby_until;
};

struct gpu_hits {
    uint32_t classes, layers;  // As in GPU_CLASS_HITS and GPU_LAYER_HITS
};

struct gpu_collisions {
    uint32_t collide;
    uint8_t plane[GPU_ROW_ROOM];  // Beside the sprites' plane: bit c - 1 where class c has a pixel
    bool plane_used;              // If not, it is all 0
    struct gpu_hits gathered, last_frame;
};

// Everything that reset clears.
struct gpu_state {
    uint64_t clock;
    struct gpu_timing timing;
    struct gpu_bus bus;
    struct gpu_queue queue;
    struct gpu_events events;
    uint32_t display, warp, blend, fade;
    struct gpu_layer layers[GPU_LAYER_COUNT];
    struct gpu_perspective perspective;
    struct gpu_windows windows;
    struct gpu_matrix matrices[GPU_MATRIX_COUNT];
    struct gpu_copper copper;
    struct gpu_blitter blitter;
    struct gpu_journal journal;
    struct gpu_sprites sprites;
    struct gpu_collisions collisions;
    _Alignas(GPU_BLOCK) uint32_t colours[GPU_WIDTH];  // The latest row, from the mixer
};

#endif
