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

#endif
