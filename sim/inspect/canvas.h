// A plain picture to draw on, with boxes, lines and text in the SDK's font. All drawing is clipped.
#ifndef SIM_INSPECT_CANVAS_H
#define SIM_INSPECT_CANVAS_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { CANVAS_GLYPH = 8, CANVAS_LINE = 12 };  // A character's side, and from one line to the next

// The inspector's colours.
enum {
    INK_PAPER = 0x14171f,
    INK_PANEL = 0x1f2430,
    INK_RULE = 0x39415a,
    INK_DIM = 0x8791ab,
    INK_TEXT = 0xe4e8f2,
    INK_YELLOW = 0xffd24a,
    INK_ORANGE = 0xff9a4a,
    INK_RED = 0xff5566,
    INK_PINK = 0xf07ae8,
    INK_BLUE = 0x62a8ff,
    INK_CYAN = 0x4fe0e0,
    INK_GREEN = 0x6fdc7a,
};

typedef struct {
    int width, height;
    uint32_t *pixels;  // 0x00RRGGBB, line after line
} Canvas;

typedef struct {
    int x, y, width, height;
} Box;

static inline bool box_holds(Box box, int x, int y) {
    return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

// Filled with INK_PAPER.
Canvas canvas_new(int width, int height);
void canvas_free(Canvas *canvas);

void canvas_plot(Canvas *canvas, int x, int y, uint32_t colour);
void canvas_fill(Canvas *canvas, Box box, uint32_t colour);
// The box's outermost pixels.
void canvas_outline(Canvas *canvas, Box box, uint32_t colour);
// One line of text, with its top left corner at (x, y). Returns the x after it.
int canvas_text(Canvas *canvas, int x, int y, uint32_t colour, const char *format, ...)
    G_GNUC_PRINTF(5, 6);

// Halfway from one colour to the other.
static inline uint32_t canvas_mix(uint32_t one, uint32_t other) {
    return (one >> 1 & 0x7f7f7f) + (other >> 1 & 0x7f7f7f);
}

// The chequer that stands for a clear pixel.
static inline uint32_t canvas_chequer(int x, int y) {
    return (x ^ y) & 4 ? 0x262b38 : 0x303646;
}

// Writes a PNG. On failure prints why, and leaves an earlier file whole.
bool canvas_save(const Canvas *canvas, const char *path);

#endif
