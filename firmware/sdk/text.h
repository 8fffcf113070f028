// Text: a console for printf, and panels for scores and labels, in the SDK's 8x8 font or a packed
// one. Characters are written straight into MAP, so they show from the next row; print just after
// gpu_wait_frame to have a whole message appear at once. A character outside ASCII, in UTF-8, shows
// as '?'.
#ifndef SDK_TEXT_H
#define SDK_TEXT_H

#include <stdbool.h>
#include <stdint.h>

#include "firmware/sdk/font.h"

// In TILE: 96 tiles of 1 bit a pixel. Tile 0 is the space, and the last, "\x7f", a solid block.
extern const uint8_t text_font[96][8];

enum { CONSOLE_LAYER = 0, CONSOLE_COLOUR = 511 };

// From the next commit, shows stdout and stderr on an empty screen, as well as sending them to the
// UART: 80x60 characters, or 40x30 if the mode was set to 320x240. `colour` is 0xRRGGBB. It takes
// the layer and the palette entry above, and 5 KiB of MAP.
//
// Lines wrap, and \n, \r, \t, \b and \f (clear) work. The screen scrolls in vertical blank, by up
// to 4 lines a frame at 640x480; printing faster blocks, unless interrupts are off.
void console_open(uint32_t colour);

// Moves the console's cursor. Both count from 0 and are held to the screen.
void console_move(int column, int row);

struct text_panel {
    uint8_t *cells;           // in MAP, columns x rows of them
    uint8_t columns, rows;    // 1 or more
    const struct font *font;  // NULL for text_font
};

// Empties a panel and, from the next commit, shows it at depth 0 with its top left at pixel (x, y).
// Its ink is palette entry `colour`. For a packed font that is the entry of texel 1, and 0 gives
// the font's own colours. False, with nothing written, if an argument is out of range.
bool text_show(int layer, const struct text_panel *panel, int x, int y, int colour);

// Each of these writes one line into a panel from that cell on, and not to the UART. What falls
// outside the panel is left out. The first two give the next column, and link none of printf.
int text_put(const struct text_panel *panel, int column, int row, const char *text);
// In decimal, after enough `padding`, such as ' ' or '0', to make `width` characters.
int text_number(const struct text_panel *panel, int column, int row, uint32_t number, int width,
                char padding);
__attribute__((format(printf, 4, 5))) void text_printf(const struct text_panel *panel, int column,
                                                       int row, const char *format, ...);

#endif
