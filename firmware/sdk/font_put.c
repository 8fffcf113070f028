#include "firmware/sdk/text.h"

unsigned font_put(const struct text_panel *panel, unsigned left, unsigned top, unsigned character) {
    const struct font *font = panel->font;
    unsigned glyph = character - font->first, cell = glyph * font->rows * font->columns;
    for (unsigned row = top; row != top + font->rows; row++)
        for (unsigned column = left; column != left + font->columns; column++, cell++)
            if (column < panel->columns && row < panel->rows)
                panel->cells[row * panel->columns + column] =
                    glyph < font->count ? font->tiles[cell] : 0;
    return font->columns;
}
