// The frame as the beam goes through it: a line of pixels for each VGA line, with clocks across.
#include <stdlib.h>

#include "sim/inspect/view_parts.h"

enum { LINES = GPU_BLANK_LINES + GPU_HEIGHT, CLOCKS_A_PIXEL = 4, TOP = HEADING + 30 };
enum { REACH = 4 };  // A point this near to a moment is about it

static const Box CHART = {48, TOP, GPU_LINE_CLOCKS / CLOCKS_A_PIXEL, LINES};
static const Box LOAD = {456, TOP, 96, LINES}, IDLE = {560, TOP, 72, LINES};
enum { BUDGET_WIDTH = 72 };  // Of LOAD; the rest shows overflow

typedef enum { REGISTER, COLOUR, SPRITE, MEMORY, COPPER, BLIT, INTERRUPT, SORT_COUNT } Sort;
static const struct {
    const char *name;
    uint32_t ink;
} SORTS[SORT_COUNT] = {
    {"register", INK_BLUE}, {"colour", INK_PINK}, {"sprite", INK_GREEN},  {"memory", INK_TEXT},
    {"copper", INK_ORANGE}, {"blit", 0x9678f0},   {"interrupt", INK_RED},
};

static Sort sort_of(const Moment *moment) {
    if (moment->kind != MOMENT_WRITE)
        return moment->kind == MOMENT_COPPER ? COPPER
               : moment->kind == MOMENT_BLIT ? BLIT
                                             : INTERRUPT;
    return moment->address < GPU_PALETTE        ? REGISTER
           : moment->address < GPU_SPRITE_TABLE ? COLOUR
           : moment->address < GPU_MAP_MEMORY   ? SPRITE
                                                : MEMORY;
}

// The row that is drawn in a line, or -1 in vertical blank.
static int row_of(const Frame *frame, int line) {
    return line < GPU_BLANK_LINES ? -1 : (line - GPU_BLANK_LINES) >> frame->low_res;
}

static Box place_of(uint32_t clock) {
    return (Box){CHART.x + (int)(clock % GPU_LINE_CLOCKS / CLOCKS_A_PIXEL),
                 CHART.y + (int)(clock / GPU_LINE_CLOCKS), 1, 1};
}

static void fill_clocks(Canvas *canvas, uint32_t from, uint32_t to, uint32_t ink) {
    for (uint32_t clock = from; clock < MIN(to, GPU_FRAME_CLOCKS); clock += CLOCKS_A_PIXEL)
        canvas_fill(canvas, place_of(clock), ink);
}

static void draw_axes(Look *look, const Frame *frame) {
    Canvas *canvas = &look->canvas;
    int x = MARGIN, y = TOP - CANVAS_LINE;
    for (Sort sort = 0; sort < SORT_COUNT; sort++) {
        canvas_fill(canvas, (Box){x, HEADING + 1, 6, 6}, SORTS[sort].ink);
        x = canvas_text(canvas, x + 10, HEADING, INK_DIM, "%s  ", SORTS[sort].name);
    }
    canvas_fill(canvas, CHART, 0x2a3145);
    canvas_fill(canvas, LOAD, INK_PANEL);
    canvas_fill(canvas, IDLE, INK_PANEL);
    for (int row = -1; row < look->height; row++) {
        uint32_t start = (GPU_BLANK_LINES + row * (1 + frame->low_res)) * GPU_LINE_CLOCKS;
        fill_clocks(canvas, start,
                    start + (frame->low_res ? GPU_DRAW_CLOCKS_LOW_RES : GPU_DRAW_CLOCKS), 0x1a1e29);
        if (row >= 0 && row % (look->height / 12) == 0)
            canvas_text(canvas, MARGIN, place_of(start).y - 3, INK_DIM, "%3d -", row);
    }
    canvas_text(canvas, 4, TOP + GPU_BLANK_LINES / 2 - 4, INK_DIM, "blank");
    for (int clock = 0; clock < GPU_LINE_CLOCKS; clock += 400)
        canvas_text(canvas, place_of(clock).x, y, INK_DIM, "%s%d", clock ? "|" : "clock ", clock);
    canvas_text(canvas, LOAD.x, y, INK_DIM, "sprite load");
    canvas_text(canvas, IDLE.x, y, INK_DIM, "%s", frame->has_cpu ? "CPU idle" : "no CPU");
    canvas_text(canvas, CHART.x, TOP + LINES + 6, INK_DIM,
                "Dark: draw spans.  Light: host windows.");
}

static void draw_bars(Canvas *canvas, const Frame *frame) {
    canvas_fill(canvas, (Box){LOAD.x + BUDGET_WIDTH, TOP, 1, LINES}, INK_RULE);
    for (int line = 0; line < LINES; line++) {
        int idle = frame->has_cpu ? frame->idle[line] * IDLE.width / GPU_LINE_CLOCKS : 0;
        canvas_fill(canvas, (Box){IDLE.x, TOP + line, idle, 1}, canvas_mix(INK_BLUE, INK_RULE));
        if (row_of(frame, line) < 0)
            continue;
        RowLoad load = frame->loads[row_of(frame, line)];
        int width = (int)((load.sprite_cost * BUDGET_WIDTH + frame->sprite_budget - 1) /
                          frame->sprite_budget);
        canvas_fill(canvas, (Box){LOAD.x, TOP + line, MIN(width, LOAD.width), 1},
                    load.first_dropped < 0 ? INK_GREEN : INK_RED);
    }
}

static void draw_moments(Look *look, const Frame *frame) {
    Canvas *canvas = &look->canvas;
    for (size_t k = 0; k < frame->moment_count; k++) {
        const Moment *moment = &frame->moments[k];
        fill_clocks(canvas, moment->clock, moment->end,
                    canvas_mix(SORTS[sort_of(moment)].ink, INK_PAPER));
    }
    int chosen = TOP + GPU_BLANK_LINES + (int)(look->row << frame->low_res);
    for (int x = CHART.x; x < IDLE.x + IDLE.width; x += 2)
        canvas_plot(canvas, x, chosen, INK_CYAN);
    // Rare sorts go over common ones.
    for (Sort sort = 0; sort < SORT_COUNT; sort++) {
        for (size_t k = 0; k < frame->moment_count; k++) {
            Box at = place_of(frame->moments[k].clock);
            int side = sort == INTERRUPT ? 4 : 2;
            if (sort_of(&frame->moments[k]) == sort)
                canvas_fill(canvas, (Box){at.x + 1 - side / 2, at.y + 1 - side / 2, side, side},
                            SORTS[sort].ink);
        }
    }
}

static void tell_of_moment(const Look *look, const Moment *moment, GString *text) {
    int line = (int)(moment->clock / GPU_LINE_CLOCKS), row = row_of(probe_frame(look->probe), line);
    if (row < 0)
        g_string_append_printf(text, "blank %2d", line);
    else
        g_string_append_printf(text, "row %4d", row);
    g_string_append_printf(text, " clock %6u: ", moment->clock);
    if (moment->kind == MOMENT_INTERRUPT) {
        g_string_append_printf(text, "interrupt for %u clocks:", moment->end - moment->clock);
        view_name_fields(text, "GPU_EVENTS", moment->data);
    } else {
        if (moment->kind == MOMENT_BLIT)
            g_string_append_printf(
                text, "%s blit of %u clocks to ",
                view_name_constant("GPU_OPERATION_", GPU_BLIT_MODE_OPERATION_OF(moment->data)),
                moment->end - moment->clock);
        view_name_address(text, moment->address);
        if (moment->kind != MOMENT_BLIT)
            g_string_append_printf(text, " = %08x", moment->data);
        g_string_append(text, ", by ");
        probe_name_writer(look->probe, moment->writer, text);
    }
    g_string_append_c(text, '\n');
}

static void tell_of_row(const Frame *frame, int row, GString *text) {
    RowLoad load = frame->loads[row];
    g_string_append_printf(text, "row %4d: %u sprite%s, cost %u of %u", row, load.sprites,
                           load.sprites == 1 ? "" : "s", load.sprite_cost, frame->sprite_budget);
    if (load.first_dropped >= 0)
        g_string_append_printf(text, ", dropped from sprite %d on", load.first_dropped);
    const uint16_t *idle = &frame->idle[GPU_BLANK_LINES + (row << frame->low_res)];
    if (frame->has_cpu)
        g_string_append_printf(text, "; CPU idle %d%%",
                               (idle[0] + idle[frame->low_res]) * 50 / GPU_LINE_CLOCKS);
    g_string_append_c(text, '\n');
}

static void describe(Look *look, const Frame *frame) {
    look->row_at = row_of(frame, look->y - TOP);
    const Moment *nearest = NULL;
    int least = REACH + 1;
    for (size_t k = 0; k < frame->moment_count; k++) {
        Box at = place_of(frame->moments[k].clock);
        int distance = abs(at.x - look->x) + abs(at.y - look->y);
        if (distance < least)
            least = distance, nearest = &frame->moments[k];
    }
    if (nearest)
        tell_of_moment(look, nearest, look->about);
    if (look->row_at >= 0)
        tell_of_row(frame, look->row_at, look->about);
}

void view_timeline(Look *look) {
    const Frame *frame = probe_frame(look->probe);
    unsigned idle = 0, most = 0;
    for (int line = 0; line < LINES; line++)
        idle += frame->idle[line];
    for (int row = 0; row < look->height; row++)
        most = MAX(most, frame->loads[row].sprite_cost);
    g_autofree char *cpu = g_strdup_printf(", CPU idle %u%%", idle * 100 / GPU_FRAME_CLOCKS);
    look_heading(look, 0, "Timeline", "frame %u: %zu events, sprite load up to %u%%%s",
                 frame->number, frame->moment_count, most * 100 / frame->sprite_budget,
                 frame->has_cpu ? cpu : "");
    if (look->drawing) {
        look_reach(look, TOP + LINES + CANVAS_LINE + MARGIN);
        draw_axes(look, frame);
        draw_bars(&look->canvas, frame);
        draw_moments(look, frame);
    }
    for (size_t k = 0; look->text && k < frame->moment_count; k++)
        tell_of_moment(look, &frame->moments[k], look->text);
    look_print(look, "\n");
    for (int row = 0; look->text && row < look->height; row++)
        tell_of_row(frame, row, look->text);
    if (look_points_at(look, (Box){0, TOP, VIEW_WIDTH, LINES}))
        describe(look, frame);
}
