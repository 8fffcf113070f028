// A font, as `kakel pack` writes it.
#ifndef SDK_FONT_H
#define SDK_FONT_H

#include <stdint.h>

struct text_panel;

// For packed art: a font's `put`. Writes a glyph's cells, and gives how many columns they are.
typedef unsigned font_putter(const struct text_panel *panel, unsigned left, unsigned top,
                             unsigned character);
font_putter font_put;

// For a text panel (see text.h). Small letters that it lacks show as capitals, and any other
// character that it lacks as a space.
struct font {
    const void *texels;    // in TILE. Tile 0 is clear
    const uint8_t *tiles;  // of each glyph, row by row
    uint16_t palette;
    uint8_t bpp, tile_size;
    uint8_t first, count;   // characters
    uint8_t columns, rows;  // the cells that a glyph takes
    font_putter *put;       // so that only a program with a packed font links it
};

#endif
