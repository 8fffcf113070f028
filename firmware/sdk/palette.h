// The 512 colours, each 0xAARRGGBB. Alpha counts only where a pixel is blended (see mixer.h).
// Colour 0 is the backdrop. They start as the program links them
// with IN_PALETTE, and black beyond that. An index out of range does nothing, and nothing blocks.
#ifndef SDK_PALETTE_H
#define SDK_PALETTE_H

#include <stdint.h>

// Each part is held to 0..255.
uint32_t gpu_rgb(int red, int green, int blue);

// A colour with another alpha, held to 0..255: 0 is clear, and 255 solid.
uint32_t gpu_with_alpha(uint32_t colour, int alpha);

// The colour and alpha `part` of the way from one to the other, where `part` is held to 0..256.
uint32_t gpu_colour_mix(uint32_t from, uint32_t to, int part);

// These show from the next commit (see display.h). The copy takes 2 KiB of RAM if they are used.
void gpu_colour_set(int index, uint32_t colour);
void gpu_colours_set(int first, const uint32_t *colours, int count);

// For raster handlers: shows from the next row, and lasts until that colour is next changed.
void gpu_colour_set_now(int index, uint32_t colour);

// Reads colours as they now show, whether linked, packed or set; one out of range reads as 0.
// Unlike the rest it waits for the GPU, up to a row for each, except in vertical blank.
void gpu_colours_get(int first, uint32_t *colours, int count);

// Effects on `count` entries from `first`. Each works from the caller's own `colours`, so no error
// builds up. gpu_fade_set fades the whole picture with no table.
//
// fade: `part` of the way to the colour `to`, where `part` is held to 0..256. Alpha stays.
// mix: the same, to a second table, alpha and all: from day to night, say.
// cycle: moved `step` entries up, and round; any step will do, such as gpu_frame_count() / 8.
void gpu_colours_fade(int first, const uint32_t *colours, int count, uint32_t to, int part);
void gpu_colours_mix(int first, const uint32_t *colours, int count, const uint32_t *to, int part);
void gpu_colours_cycle(int first, const uint32_t *colours, int count, int step);

// The same with no copy in RAM. They show from the next row, so call them after gpu_wait_frame.
void gpu_colours_fade_now(int first, const uint32_t *colours, int count, uint32_t to, int part);
void gpu_colours_mix_now(int first, const uint32_t *colours, int count, const uint32_t *to,
                         int part);
void gpu_colours_cycle_now(int first, const uint32_t *colours, int count, int step);

#endif
