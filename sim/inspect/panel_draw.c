// How the panel looks.
#include "sim/inspect/panel_layout.h"

enum { MARGIN = CANVAS_GLYPH, SCROLL_BAR = 3, MARK = 4, PROGRESS_MS = 200 };

static const char HELP[] =
    "Click the picture to explain a pixel. Point at anything to describe it.\n"
    "\n"
    "Tab, Shift+Tab      Next view, previous view\n"
    "Wheel, PgUp, PgDn   Scroll the view; the wheel, a long explanation too\n"
    "[ ]                 Stop a row earlier or later; with Shift, 16 rows\n"
    "0 1 2 3, 4          Hide a layer, or the sprites\n"
    "P, N                Pause or go on, step a frame\n"
    "F1                  Close the inspector\n";
enum { HELP_HEIGHT = 9 * CANVAS_LINE };

static void stop_timer(Panel *panel) {
    if (panel->timer)
        SDL_RemoveTimer(panel->timer);
    panel->timer = 0;
}

void panel_forget(Panel *panel) {
    stop_timer(panel);
    canvas_free(&panel->drawn);
    canvas_free(&panel->picture);
    g_clear_pointer(&panel->explanation, g_free);
    g_clear_pointer(&panel->description, g_free);
}

// Fills `box`, which is as wide as the source, with its lines from `top` on.
static void paste(Canvas *canvas, Box box, const uint32_t *source, int source_height, int top) {
    for (int y = 0; y < box.height && top + y < source_height; y++)
        memcpy(&canvas->pixels[(size_t)(box.y + y) * canvas->width + box.x],
               &source[(size_t)(top + y) * box.width], box.width * sizeof *source);
}

// Of something `length` long, of which `box` shows `shown` from `top` on.
static void draw_scroll_bar(Canvas *canvas, Box box, int top, int shown, int length) {
    if (length > shown)
        canvas_fill(canvas,
                    (Box){box.x + box.width - SCROLL_BAR, box.y + top * box.height / length,
                          SCROLL_BAR, box.height * shown / length + 1},
                    INK_DIM);
}

// A long line is broken at a space, and goes on further in than it began.
static GPtrArray *wrap(const char *text, int columns) {
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    for (int indent = 0; *text;) {
        int whole = (int)strcspn(text, "\n"), length = MIN(whole, columns - indent);
        const char *space = length < whole ? g_strrstr_len(text, length + 1, " ") : NULL;
        if (space)
            length = (int)(space - text);
        g_ptr_array_add(lines, g_strdup_printf("%*s%.*s", indent, "", length, text));
        if (length == whole)
            indent = 0;
        else if (!indent)
            indent = MIN((int)strspn(text, " ") + 2, columns / 2);
        text += length + (text[length] == '\n' || text[length] == ' ');
    }
    return lines;
}

// Starts as near to line `top` as fills the box, and returns that line.
static int draw_paragraphs(Canvas *canvas, Box box, uint32_t colour, const char *text, int top) {
    g_autoptr(GPtrArray) lines = wrap(text, (box.width - 2 * MARGIN) / CANVAS_GLYPH);
    int count = (int)lines->len, shown = MIN(count, (box.height - MARGIN / 2) / CANVAS_LINE);
    top = CLAMP(top, 0, count - shown);
    for (int i = 0; i < shown; i++)
        canvas_text(canvas, box.x + MARGIN, box.y + MARGIN / 2 + i * CANVAS_LINE, colour, "%s",
                    (const char *)lines->pdata[top + i]);
    draw_scroll_bar(canvas, box, top, shown, count);
    return top;
}

static void draw_button(Canvas *canvas, Box box, bool lit, const char *label) {
    canvas_fill(canvas, box, lit ? INK_RULE : INK_PANEL);
    canvas_text(canvas, box.x + (box.width - CANVAS_GLYPH * (int)strlen(label)) / 2,
                box.y + (box.height - CANVAS_GLYPH) / 2, lit ? INK_YELLOW : INK_DIM, "%s", label);
}

static int line_of_row(const Panel *panel) {
    return panel_row(panel) * GPU_HEIGHT / panel_rows(panel);
}

static void draw_picture(Panel *panel, const Picture *shown, Canvas *canvas) {
    const uint32_t *pixels = shown->pixels[0];
    if (panel->subject.hidden && panel->subject.probe) {
        if (!panel->picture.pixels)
            panel->picture = view_draw(VIEW_PICTURE, &panel->subject);
        pixels = panel->picture.pixels;
    }
    paste(canvas, PICTURE_BOX, pixels, GPU_HEIGHT, 0);
    for (int x = 0; x < GPU_WIDTH && panel_row(panel) < panel_rows(panel) - 1; x += 2 * MARK)
        canvas_fill(canvas, (Box){x, line_of_row(panel), 2, 1},
                    x / (2 * MARK) % 2 ? INK_PAPER : INK_YELLOW);
    if (!panel->has_pixel)
        return;
    SDL_Point at = panel->pixel;
    canvas_plot(canvas, at.x, at.y, pixels[at.y * GPU_WIDTH + at.x]);
    for (int reach = MARK - 1; reach <= MARK; reach++)
        canvas_outline(canvas, (Box){at.x - reach, at.y - reach, 2 * reach + 1, 2 * reach + 1},
                       reach == MARK ? INK_PAPER : INK_YELLOW);
}

static void draw_controls(const Panel *panel, Canvas *canvas) {
    for (unsigned bit = 0; bit < SWITCH_COUNT; bit++) {
        bool is_shown = !(panel->subject.hidden >> bit & 1);
        char label[24];
        g_snprintf(label, sizeof label, "[%c] sprites", is_shown ? 'x' : ' ');
        if (bit)
            g_snprintf(label + 4, sizeof label - 4, "layer %u", bit - 1);
        draw_button(canvas, switch_box(bit), is_shown, label);
    }
    Box box = SLIDER_BOX;
    canvas_text(canvas, MARGIN, box.y + MARGIN, INK_TEXT, "State at row %d", panel_row(panel));
    canvas_fill(canvas, (Box){box.x, box.y + box.height / 2 - 1, box.width, 2}, INK_RULE);
    canvas_fill(canvas, (Box){box.x + line_of_row(panel) - 2, box.y + 4, 5, box.height - 8},
                INK_YELLOW);
}

// A terminal may be out of sight, so they are here too.
static void draw_warnings(const Probe *probe, Canvas *canvas, Box box) {
    g_autoptr(GString) text = g_string_new("");
    for (const char *const *line = probe_warnings(probe); *line; line++)
        g_string_append_printf(text, "Warning: %s\n", *line);
    draw_paragraphs(canvas, box, INK_ORANGE, text->str, 0);
}

static void draw_explanation(Panel *panel, Canvas *canvas) {
    int top = SLIDER_BOX.y + SLIDER_BOX.height;
    Box box = {0, top, GPU_WIDTH, canvas->height - top};
    if (!panel->has_pixel || !panel->subject.probe) {
        draw_paragraphs(canvas, box, INK_DIM, HELP, 0);
        box.y += HELP_HEIGHT;
        box.height -= HELP_HEIGHT;
        if (panel->subject.probe)
            draw_warnings(panel->subject.probe, canvas, box);
        return;
    }
    if (!panel->explanation) {
        GString *text = g_string_new("");
        probe_explain(panel->subject.probe, panel->pixel.x, panel->pixel.y, text);
        panel->explanation = g_string_free(text, FALSE);
    }
    panel->notes_scroll =
        draw_paragraphs(canvas, box, INK_TEXT, panel->explanation, panel->notes_scroll);
}

static void draw_view(Panel *panel, Canvas *canvas) {
    for (View view = (View)FIRST_TAB; view < VIEW_COUNT; view++)
        draw_button(canvas, tab_box(view), view == panel->view, tab_label(view));
    Box box = view_box(panel);
    if (!panel->subject.probe) {
        draw_paragraphs(canvas, box, INK_DIM, "No whole frame has been drawn yet.", 0);
        return;
    }
    if (!panel->drawn.pixels)
        panel->drawn = view_draw(panel->view, &panel->subject);
    int height = panel->drawn.height, *top = &panel->scrolls[panel->view];
    *top = MAX(0, MIN(*top, height - box.height));
    paste(canvas, box, panel->drawn.pixels, height, *top);
    draw_scroll_bar(canvas, box, *top, box.height, height);
}

static void draw_hover(Panel *panel, Canvas *canvas) {
    Box box = {GPU_WIDTH, canvas->height - HOVER_HEIGHT, VIEW_WIDTH, HOVER_HEIGHT};
    canvas_fill(canvas, box, INK_PANEL);
    if (!panel->has_pointer)
        return;
    if (!panel->description) {
        GString *text = g_string_new("");
        panel_describe(panel, panel->pointer, text);
        panel->description = g_string_free(text, FALSE);
    }
    draw_paragraphs(canvas, box, INK_TEXT, panel->description, 0);
}

static Uint32 ask_for_drawing(Uint32 interval, void *unused) {
    (void)interval, (void)unused;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    return 0;
}

// A paused window is drawn only after an event, so it is sent one until the search is over.
static void draw_progress(Panel *panel, Canvas *canvas) {
    const Probe *probe = panel->subject.probe;
    if (!probe || probe_progress(probe) < 0)
        return;
    Box box = {GPU_WIDTH, canvas->height - CANVAS_LINE, VIEW_WIDTH, CANVAS_LINE};
    canvas_fill(canvas, box, INK_ORANGE);
    canvas_text(canvas, box.x + MARGIN, box.y + 2, INK_PAPER,
                "Going through the run for older writers: frame %d of %u", probe_progress(probe),
                probe_frame(probe)->number);
    stop_timer(panel);
    if (SDL_InitSubSystem(SDL_INIT_TIMER & ~SDL_WasInit(SDL_INIT_TIMER)) == 0)
        panel->timer = SDL_AddTimer(PROGRESS_MS, ask_for_drawing, NULL);
}

void panel_draw(Panel *panel, const Picture *shown, Canvas *canvas) {
    if (panel->subject.probe && probe_catch_up(panel->subject.probe, false))
        panel_forget(panel);
    panel->height = canvas->height;
    draw_picture(panel, shown, canvas);
    draw_controls(panel, canvas);
    draw_explanation(panel, canvas);
    draw_view(panel, canvas);
    draw_hover(panel, canvas);
    draw_progress(panel, canvas);
}
