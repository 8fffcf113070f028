// Copper lists: changes between rows that take no CPU time. Build a list from the top of the screen
// down, between gpu_copper_begin and gpu_copper_end. It then runs in every frame until another
// takes its place.
//
// Layers and picture registers go back to their committed state for each new frame. Colours and
// sprites stay as the list left them. Build lists in one place: the main loop, or a vertical-blank
// handler.
#ifndef SDK_COPPER_H
#define SDK_COPPER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "firmware/sdk/layer.h"
#include "firmware/sdk/sprite.h"

enum { GPU_COPPER_ROW_WRITES = 64, GPU_COPPER_STREAMS = 16 };

// Starts a list at row 0. `memory` is an array of `bytes` in MAP. The list goes in the half of it
// that is not on screen, and needs a word for each wait, two for each write, and one to end.
// Streams need one each, and two more, from each row at which one starts or ends or a wait ends.
//
// An earlier list in that half, not yet committed, is dropped. But a program that does not call
// gpu_wait_frame would then never show one, so there this blocks until vertical blank instead.
void gpu_copper_begin(uint32_t *memory, size_t bytes);

// What follows shows from this row, 0 to 480. Rows must not go back up.
void gpu_copper_wait(int row);

// Writes a picture or layer register, a colour, or a word of a sprite or matrix. `target` is an
// offset, as for gpu_write.
void gpu_copper_write(uint32_t target, uint32_t value);

// One write.
void gpu_copper_colour(int index, uint32_t colour);
// Four writes, which show one row later than others do.
void gpu_copper_sprite(int index, const struct gpu_sprite *sprite);
// Eleven writes: as gpu_layer_set and then gpu_layer_scroll.
void gpu_copper_layer(int layer, const struct gpu_layer *setup, int u, int v);

// From the present row, writes the next word of a table in MAP to `target` on each of `rows` rows.
// The list stays at the present row, and the stream carries on through later waits. Up to
// GPU_COPPER_STREAMS can run at once, and each counts as a write on each of its rows.
void gpu_copper_stream(uint32_t target, const uint32_t *table, int rows);

// The same, with the table inside the list, so that it is swapped with the list. Fill it before
// gpu_copper_end. NULL if the list has failed.
uint32_t *gpu_copper_table(uint32_t target, int rows);

// Runs the list from the next commit. False, and the list is not used, if it did not fit, if a row
// has more than GPU_COPPER_ROW_WRITES writes, or if any argument since gpu_copper_begin was bad.
bool gpu_copper_end(void);

// Runs no list from the next commit.
void gpu_copper_off(void);

#endif
