// Fits blocks of true colour (tiles, sprite frames) into the palette and as few bits as will do.
#ifndef ART_COLOURS_H
#define ART_COLOURS_H

#include <stdbool.h>
#include <stdint.h>

#include "defs/kakel_defs.h"

// Shared by all that is packed together. Entry 0 is the backdrop.
typedef struct {
    uint32_t colours[512];
    bool taken[512];
} Palette;

typedef struct {
    const uint32_t *pixels;  // 0xAARRGGBB
    unsigned pixel_count;
    unsigned uses;  // how often it is shown, to weigh its errors
    // The result:
    uint8_t *texels;  // a byte each
    unsigned sub_palette;
} ColourBlock;

// Blocks that are drawn with one first colour and one number of bits: a layer's, or a sheet's.
typedef struct {
    ColourBlock *blocks;
    unsigned block_count;
    bool opaque;                   // texel 0 may be a colour
    bool aligned;                  // sprites: the first colour is a multiple of 2^bpp
    unsigned max_bpp;              // what memory allows
    unsigned max_sub_palettes;     // what a cell allows
    const uint32_t *kept_colours;  // an indexed picture's: its texels are given, and stay
    unsigned kept_count;
    // The result:
    unsigned bpp, first_colour;
    double psnr;  // INFINITY if nothing was lost
} ColourGroup;

// Fits all the groups at once, sharing entries, and reduces colours only if they cannot fit.
bool colours_fit(Palette *palette, ColourGroup *groups, unsigned group_count);

#endif
