#include "firmware/sdk/text.h"

#include <stdarg.h>
#include <stdio.h>

#include "firmware/sdk/commit.h"
#include "firmware/sdk/glyph.h"
#include "firmware/sdk/layer.h"
#include "firmware/sdk/pack.h"

struct pen {
    FILE stream;  // first, so that a pointer to it is a pointer to the pen
    const struct text_panel *panel;
    unsigned column, row;
};

bool text_show(int layer, const struct text_panel *panel, int x, int y, int colour) {
    static const struct font own = {text_font, .bpp = 1, .tile_size = GLYPH_SIZE};
    const struct font *font = panel->font ? panel->font : &own;
    struct gpu_layer setup = {
        .texels = font->texels,
        .map = panel->cells,
        .width = panel->columns * font->tile_size,
        .height = panel->rows * font->tile_size,
        .bpp = font->bpp,
        .tile_size = font->tile_size,
        .palette = (colour - 1U) % GPU_COLOUR_COUNT,  // ink is texel 1
    };
    if (panel->font && !colour)
        setup.palette = font->palette;
    if ((unsigned)layer >= GPU_LAYER_COUNT || (unsigned)colour >= GPU_COLOUR_COUNT ||
        !pack_is_in(panel->cells, GPU_MAP_MEMORY))
        return false;
    for (int cell = 0; cell < panel->columns * panel->rows; cell++)
        panel->cells[cell] = 0;
    bool valid = gpu_layer_set(layer, &setup);
    gpu_layer_scroll(layer, -clamp(x, INT16_MIN, INT16_MAX), -clamp(y, INT16_MIN, INT16_MAX));
    return valid;
}

static int put(char character, FILE *stream) {
    struct pen *pen = (struct pen *)stream;
    const struct text_panel *panel = pen->panel;
    int glyph = glyph_of(character);
    if (glyph != NO_GLYPH && panel->font) {
        pen->column += panel->font->put(panel, pen->column, pen->row, glyph + ' ');
    } else if (glyph != NO_GLYPH) {
        if (pen->column < panel->columns && pen->row < panel->rows)
            panel->cells[pen->row * panel->columns + pen->column] = glyph;
        pen->column++;
    }
    return (unsigned char)character;
}

void text_printf(const struct text_panel *panel, int column, int row, const char *format, ...) {
    struct pen pen = {FDEV_SETUP_STREAM(put, NULL, NULL, _FDEV_SETUP_WRITE), panel, column, row};
    va_list arguments;
    va_start(arguments, format);
    vfprintf(&pen.stream, format, arguments);
    va_end(arguments);
}
