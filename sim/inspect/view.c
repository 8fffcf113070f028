#include "sim/inspect/view.h"

#include <stdarg.h>

#include "sim/inspect/view_parts.h"

const char *const VIEW_NAMES[] = {
    "picture", "palette",   "tiles",  "layer0",   "layer1",      "layer2",        "layer3",
    "sprites", "registers", "copper", "timeline", "tile_memory", "sprite_memory", NULL,
};

static void (*const LAY_OUT[VIEW_COUNT])(Look *look) = {
    view_picture, view_palette,   view_tiles,  view_layer,    view_layer,  view_layer,  view_layer,
    view_sprites, view_registers, view_copper, view_timeline, view_memory, view_memory,
};

static Look take(View view, const Subject *subject, Look look) {
    look.probe = subject->probe;
    look.hidden = subject->hidden;
    look.formats = subject->formats;
    look.view = view;
    look.layer = view - VIEW_LAYER_0;
    look.row_at = -1;
    const Frame *frame = probe_frame(look.probe);
    look.width = GPU_WIDTH >> frame->low_res;
    look.height = (int)frame->rows;
    look.row = look.shown_row = MIN(subject->row, (unsigned)look.height - 1);
    look.gpu = g_memdup2(probe_gpu_at(look.probe, look.row), sizeof *look.gpu);
    look_reach(&look, GPU_HEIGHT);
    LAY_OUT[view](&look);
    g_free(look.gpu);
    return look;
}

Canvas view_draw(View view, const Subject *subject) {
    return take(view, subject, (Look){.drawing = true}).canvas;
}

void view_write(View view, const Subject *subject, GString *text) {
    take(view, subject, (Look){.text = text});
}

int view_describe(View view, const Subject *subject, int x, int y, GString *text) {
    return take(view, subject, (Look){.about = text, .x = x, .y = y}).row_at;
}

void view_press(View view, Subject *subject, int x, int y) {
    g_autoptr(GString) unused = g_string_new("");
    if (view >= VIEW_TILE_MEMORY)
        subject->formats[view - VIEW_TILE_MEMORY] =
            take(view, subject, (Look){.about = unused, .x = x, .y = y}).format_at;
}

void look_reach(Look *look, int height) {
    Canvas *canvas = &look->canvas;
    int old = canvas->height;
    if (!look->drawing || height <= old)
        return;
    *canvas = (Canvas){VIEW_WIDTH, height,
                       g_renew(uint32_t, canvas->pixels, (size_t)VIEW_WIDTH * height)};
    canvas_fill(canvas, (Box){0, old, VIEW_WIDTH, height - old}, INK_PAPER);
}

int look_heading(Look *look, int y, const char *title, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *rest = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    look_reach(look, y + HEADING);
    canvas_fill(&look->canvas, (Box){0, y, VIEW_WIDTH, HEADING - 6}, INK_PANEL);
    int x = canvas_text(&look->canvas, MARGIN, y + 5, INK_YELLOW, "%s", title);
    canvas_text(&look->canvas, x + 2 * CANVAS_GLYPH, y + 5, INK_TEXT, "%s", rest);
    look_print(look, "%s%s%s%s\n", y ? "\n" : "", title, *rest ? ": " : "", rest);
    g_free(rest);
    return y + HEADING;
}

void look_print(Look *look, const char *format, ...) {
    if (!look->text)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(look->text, format, arguments);
    va_end(arguments);
}

bool look_points_at(const Look *look, Box box) {
    return look->about && box_holds(box, look->x, look->y);
}

void look_cite(Look *look, const char *what, Writer writer) {
    g_string_append_printf(look->about, "%s: ", what);
    probe_describe_writer(look->probe, writer, look->about);
    g_string_append_c(look->about, '\n');
}

void look_writer(Look *look, const char *what, uint32_t address) {
    probe_gpu_at(look->probe, look->shown_row);
    look_cite(look, what, probe_writer(look->probe, address));
}
