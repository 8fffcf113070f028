// Fits blocks of true colour (tiles, sprite frames) into the palette and as few bits as will do.
#ifndef ART_COLOURS_H
#define ART_COLOURS_H

#include <stdbool.h>
#include <stdint.h>

#include "defs/kakel_defs.h"

// Shared by all that is packed together; copy it to try a fit. Entry 0 is the backdrop, which no
// texel is given. Nor is an entry that is taken and holds 0: that leaves it to the program.
typedef struct {
    uint32_t colours[GPU_COLOUR_COUNT];
    bool taken[GPU_COLOUR_COUNT];
    unsigned held_back;  // so many entries stay free, for art that is fitted later
    bool reduced;        // some group has lost colours
    bool kept;           // some group has kept its indices
    bool frugal;         // indices are given up wherever the same colours then take fewer bits
} Palette;

typedef struct {
    const uint32_t *pixels;  // 0xAARRGGBB
    unsigned pixel_count;
    unsigned uses;  // how often it is shown, to weigh its errors; 0 counts as 1
    // The result:
    uint8_t *texels;  // a byte each, in the caller's memory
    unsigned sub_palette;
} ColourBlock;

// Blocks that are drawn with one first colour and one number of bits: a layer's, or a sheet's.
typedef struct {
    ColourBlock *blocks;
    unsigned block_count;
    bool opaque;                // texel 0 may be a colour; cleared if a pixel is clear
    bool aligned;               // sprites: the first colour is a multiple of 2^bpp
    unsigned max_bpp;           // what memory allows: 1, 2, 4 or 8
    unsigned max_sub_palettes;  // what a cell allows; 0 counts as 1
    const uint32_t
        *kept_colours;  // an indexed picture's: its texels are given, and stay if they can
    unsigned kept_count;
    // The result:
    unsigned bpp, first_colour;
    unsigned sub_palette_count;  // the highest that a block has, and 1
    bool kept;                   // the given texels stayed
    double psnr;                 // INFINITY if nothing was lost
} ColourGroup;

// Fits all the groups at once, sharing entries, and reduces colours only if they cannot fit.
// It fails, and prints why, only if a group can reach no colour at all.
bool colours_fit(Palette *palette, ColourGroup *groups, unsigned group_count);

unsigned palette_free_entries(const Palette *palette);

#endif
