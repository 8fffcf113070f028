// The palette: two blocks of 16 lines of 16 colours, so that a line is a sub-palette of 4 bits.
#include "sim/inspect/view_parts.h"

enum { SIDE = 16, BLOCK = SIDE * SIDE, CELL_WIDTH = 17, CELL_HEIGHT = 26, LABEL = 32 };

static Box box_of(int top, int entry) {
    return (Box){MARGIN + LABEL + entry / BLOCK * (VIEW_WIDTH / 2) + entry % SIDE * CELL_WIDTH,
                 top + entry % BLOCK / SIDE * CELL_HEIGHT, CELL_WIDTH - 1, CELL_HEIGHT - 2};
}

static void count_changes(const Look *look, unsigned changes[GPU_COLOUR_COUNT]) {
    uint32_t above[GPU_COLOUR_COUNT];
    for (int row = 0; row < look->height; row++) {
        const uint32_t *palette = probe_gpu_at(look->probe, row)->memories.palette;
        for (int entry = 0; entry < GPU_COLOUR_COUNT; entry++) {
            changes[entry] += row && palette[entry] != above[entry];
            above[entry] = palette[entry];
        }
    }
}

static void draw_swatch(Canvas *canvas, Box box, uint32_t colour, bool changes) {
    canvas_fill(canvas, box, colour);
    Box alpha = {box.x, box.y + box.height - 2, box.width, 2};
    canvas_fill(canvas, alpha, INK_PANEL);
    alpha.width = (int)(GPU_COLOUR_ALPHA_OF(colour) * box.width + 127) / 255;
    canvas_fill(canvas, alpha, INK_DIM);
    if (changes) {
        canvas_fill(canvas, (Box){box.x, box.y, 7, 7}, INK_PAPER);
        canvas_fill(canvas, (Box){box.x, box.y, 5, 5}, INK_YELLOW);
    }
}

void view_palette(Look *look) {
    unsigned changes[GPU_COLOUR_COUNT] = {0};
    count_changes(look, changes);
    Canvas *canvas = &look->canvas;
    int top = look_heading(look, 0, "Palette", "at row %u", look->row) + CANVAS_LINE;
    for (int entry = 0; entry < GPU_COLOUR_COUNT; entry++) {
        uint32_t colour = look->gpu->memories.palette[entry];
        Box box = box_of(top, entry);
        if (entry % BLOCK < SIDE)
            canvas_text(canvas, box.x + 4, top - CANVAS_LINE, INK_DIM, "%x", entry % SIDE);
        if (entry % SIDE == 0)
            canvas_text(canvas, box.x - LABEL, box.y + 8, INK_DIM, "%3d", entry);
        draw_swatch(canvas, box, colour, changes[entry]);

        if (entry % 8 == 0)
            look_print(look, "%3d:", entry);
        look_print(look, " %08x%s%s", colour, changes[entry] ? "*" : "",
                   entry % 8 == 7 ? "\n" : "");
        if (look_points_at(look, box)) {
            g_string_append_printf(look->about, "Colour %d: 0x%08x", entry, colour);
            view_name_fields(look->about, "GPU_COLOUR", colour);
            g_string_append_c(look->about, '\n');
            if (changes[entry])
                g_string_append_printf(look->about, "It changes on %u row%s\n", changes[entry],
                                       changes[entry] == 1 ? "" : "s");
            look_writer(look, "Its word", GPU_PALETTE + 4 * entry);
        }
    }
    int y = top + SIDE * CELL_HEIGHT + MARGIN;
    canvas_fill(canvas, (Box){MARGIN + LABEL, y + 1, 5, 5}, INK_YELLOW);
    canvas_text(canvas, MARGIN + LABEL + 12, y, INK_DIM,
                "changes within the frame.  The bar under a colour is its alpha.");
    look_print(look, "Colours are AARRGGBB, and * marks one that changes within the frame.\n");
}
