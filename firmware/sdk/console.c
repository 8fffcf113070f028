// The console's map is a ring of lines, a few more than the screen shows. To scroll, it empties a
// hidden line and moves the layer in the next vertical blank, so no text is copied and none tears.
#include "firmware/sdk/commit.h"
#include "firmware/sdk/glyph.h"
#include "firmware/sdk/kakel.h"
#include "firmware/sdk/runtime.h"

enum { STRIDE = GPU_WIDTH / GLYPH_SIZE, RING_LINES = 64, TAB = 8 };

static union {
    uint8_t cells[STRIDE];
    uint32_t words[STRIDE / 4];
} ring[RING_LINES] ZEROED_IN_MAP;

static int columns, rows;
static int cursor_column, cursor_row;
static unsigned top;  // the line of the ring at the top of the screen

static void empty_line(unsigned line) {
    for (int word = 0; word < STRIDE / 4; word++)
        ring[line % RING_LINES].words[word] = 0;
}

static void empty_screen(void) {
    for (int row = 0; row < rows; row++)
        empty_line(top + row);
    cursor_column = cursor_row = 0;
}

static void scroll(void) {
    static uint32_t blank;
    static int scrolls;  // since that vertical blank
    bool may_block = CSR_READ(CSR_MSTATUS) & CSR_MSTATUS_MIE_MASK;
    if (blank == commit_blanks && scrolls >= RING_LINES - rows && may_block)
        commit_wait_blank();
    empty_line(top + rows);

    bool enabled = critical_begin();
    scrolls = blank == commit_blanks ? scrolls + 1 : 1;
    blank = commit_blanks;
    top = (top + 1) % RING_LINES;
    commit_layer_v(CONSOLE_LAYER, top * GLYPH_SIZE);
    critical_end(enabled);
}

static void new_line(void) {
    cursor_column = 0;
    if (cursor_row + 1 < rows)
        cursor_row++;
    else
        scroll();
}

// A full line wraps only when more follows, so that its own \n adds no empty line.
static void put_glyph(int glyph) {
    int column = cursor_column;  // read once: a handler may print too
    if (column >= columns) {
        new_line();
        column = 0;
    }
    ring[(top + cursor_row) % RING_LINES].cells[column] = glyph;
    cursor_column = column + 1;
}

static void put(char character) {
    if (glyph_of(character) != NO_GLYPH)
        put_glyph(glyph_of(character));
    else if (character == '\n')
        new_line();
    else if (character == '\r')
        cursor_column = 0;
    else if (character == '\t')
        cursor_column = clamp(cursor_column / TAB * TAB + TAB, 0, columns);
    else if (character == '\b')
        cursor_column = clamp(cursor_column - 1, 0, columns);
    else if (character == '\f')
        empty_screen();
}

void console_open(uint32_t colour) {
    static const struct gpu_layer setup = {
        .texels = text_font,
        .map = ring,
        .width = STRIDE * GLYPH_SIZE,
        .height = RING_LINES * GLYPH_SIZE,
        .bpp = 1,
        .edge_v = GPU_EDGE_REPEAT,
        .palette = CONSOLE_COLOUR - 1,
    };
    columns = gpu_width() / GLYPH_SIZE;
    rows = gpu_height() / GLYPH_SIZE;
    for (int line = 0; line < RING_LINES; line++)
        empty_line(line);
    cursor_column = cursor_row = top = 0;
    gpu_colour_set_now(CONSOLE_COLOUR, colour);
    gpu_layer_set(CONSOLE_LAYER, &setup);
    commit_layer_v(CONSOLE_LAYER, 0);
    kakel_stdout_copy_to(put);
}

void console_move(int column, int row) {
    cursor_column = clamp(column, 0, columns - 1);
    cursor_row = clamp(row, 0, rows - 1);
}
