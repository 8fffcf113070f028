#include "sim/inspect/canvas.h"

#include <stdarg.h>

#include "sim/picture.h"

// examples/font.mem: two words for each ASCII character, and a bit for each of its pixels.
extern const uint32_t CANVAS_FONT[];

Canvas canvas_new(int width, int height) {
    Canvas canvas = {width, height, g_new(uint32_t, (size_t)width * height)};
    canvas_fill(&canvas, (Box){0, 0, width, height}, INK_PAPER);
    return canvas;
}

void canvas_free(Canvas *canvas) {
    g_free(canvas->pixels);
    *canvas = (Canvas){0};
}

void canvas_plot(Canvas *canvas, int x, int y, uint32_t colour) {
    canvas_fill(canvas, (Box){x, y, 1, 1}, colour);
}

void canvas_fill(Canvas *canvas, Box box, uint32_t colour) {
    int right = MIN(box.x + box.width, canvas->width);
    int bottom = MIN(box.y + box.height, canvas->height);
    for (int y = MAX(box.y, 0); y < bottom; y++)
        for (int x = MAX(box.x, 0); x < right; x++)
            canvas->pixels[(size_t)y * canvas->width + x] = colour & 0xffffff;
}

void canvas_outline(Canvas *canvas, Box box, uint32_t colour) {
    canvas_fill(canvas, (Box){box.x, box.y, box.width, 1}, colour);
    canvas_fill(canvas, (Box){box.x, box.y + box.height - 1, box.width, 1}, colour);
    canvas_fill(canvas, (Box){box.x, box.y, 1, box.height}, colour);
    canvas_fill(canvas, (Box){box.x + box.width - 1, box.y, 1, box.height}, colour);
}

int canvas_text(Canvas *canvas, int x, int y, uint32_t colour, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    for (const char *next = text; *next; next++, x += CANVAS_GLYPH) {
        const uint32_t *glyph = &CANVAS_FONT[2 * (g_ascii_isprint(*next) ? *next : '?')];
        for (int bit = 0; bit < CANVAS_GLYPH * CANVAS_GLYPH; bit++)
            if (glyph[bit / 32] >> bit % 32 & 1)
                canvas_plot(canvas, x + bit % CANVAS_GLYPH, y + bit / CANVAS_GLYPH, colour);
    }
    g_free(text);
    return x;
}

bool canvas_save(const Canvas *canvas, const char *path) {
    return pixels_save(canvas->pixels, canvas->width, canvas->height, path);
}
