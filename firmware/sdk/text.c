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

// Gives the next column.
static unsigned put(const struct text_panel *panel, unsigned column, unsigned row, char character) {
    int glyph = glyph_of(character);
    if (glyph == NO_GLYPH)
        return column;
    if (panel->font)
        return column + panel->font->put(panel, column, row, glyph + ' ');
    if (column < panel->columns && row < panel->rows)
        panel->cells[row * panel->columns + column] = glyph;
    return column + 1;
}

int text_put(const struct text_panel *panel, int column, int row, const char *text) {
    for (; *text; text++)
        column = put(panel, column, row, *text);
    return column;
}

int text_number(const struct text_panel *panel, int column, int row, uint32_t number, int width,
                char padding) {
    char text[sizeof "4294967295"], *end = text + sizeof text - 1, *first = end;
    *end = 0;
    do {
        *--first = '0' + number % 10;
        number /= 10;
    } while (number);
    for (; width > end - first; width--)
        column = put(panel, column, row, padding);
    return text_put(panel, column, row, first);
}

static int put_in_stream(char character, FILE *stream) {
    struct pen *pen = (struct pen *)stream;
    pen->column = put(pen->panel, pen->column, pen->row, character);
    return (unsigned char)character;
}

void text_printf(const struct text_panel *panel, int column, int row, const char *format, ...) {
    struct pen pen = {FDEV_SETUP_STREAM(put_in_stream, NULL, NULL, _FDEV_SETUP_WRITE), panel,
                      column, row};
    va_list arguments;
    va_start(arguments, format);
    vfprintf(&pen.stream, format, arguments);
    va_end(arguments);
}
