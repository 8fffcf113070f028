// Keeps MAP filled with the part of each plane that is on the screen.
#include <string.h>

#include "firmware/sdk/scene_state.h"

enum { LONGEST_RUN = 44 };

// What scene_stream can write in each part of a frame, with some time left for handlers.
enum { CELLS_IN_BLANK = 500, CELLS_IN_PICTURE = 5000 };

unsigned scene_grid_entry(const struct scene_grid *grid, unsigned x, unsigned y) {
    if (!grid->index)
        return y * grid->columns + x;
    unsigned shift = grid->block_shift, mask = (1U << shift) - 1;
    unsigned block = scene_entry(grid->index, grid->index_bits,
                                 (y >> shift) * grid->index_columns + (x >> shift));
    return (((block << shift) + (y & mask)) << shift) + (x & mask);
}

const struct scene_edit *scene_edit_from(uint32_t cell) {
    const struct scene_edit *edit = scene_state.edits;
    for (unsigned count = scene_state.edit_count; count; count /= 2) {
        if (edit[count / 2].cell < cell) {
            edit += count / 2 + 1;
            count--;
        }
    }
    return edit;
}

static void read_kinds(const struct scene_grid *grid, unsigned x, unsigned y, unsigned count,
                       uint16_t *kinds) {
    uint32_t first = scene_cell_number(grid, x, y);
    const uint32_t *blocks = grid->blocks;
    unsigned bits = grid->kind_bits, in_block = (1U << grid->block_shift) - 1;
    for (uint16_t *kind = kinds, *end = kinds + count; kind < end;) {
        unsigned entry = scene_grid_entry(grid, x, y);
        do
            *kind++ = scene_entry(blocks, bits, entry++);
        while (++x & in_block && kind < end);
    }
    for (const struct scene_edit *edit = scene_edit_from(first); edit->cell < first + count; edit++)
        kinds[edit->cell - first] = edit->kind;
}

static int wrapped(const struct scene_axis *axis, int cell) {
    if (!axis->repeats)
        return cell;
    cell %= axis->cells;
    return cell < 0 ? cell + axis->cells : cell;
}

// Starts at cell (across, down) of the first kind's metatile.
static void write_cells(const struct scene_plane *plane, int row, int column, int end,
                        const uint16_t *kinds, unsigned across, unsigned down) {
    uintptr_t metatiles = (uintptr_t)plane->metatiles;
    unsigned bytes = plane->setup.cell_bits / 8, mask = plane->x.mask, span = plane->x.span;
    unsigned size = span * plane->y.span * bytes;
    uintptr_t line =
        (uintptr_t)plane->setup.map + (row & plane->y.mask) * plane->setup.stride * bytes;
    metatiles += down * span * bytes;
    for (; column < end; column++) {
        uintptr_t from = metatiles + *kinds * size;
        if (bytes == 1)
            ((volatile uint8_t *)line)[column & mask] = ((const uint8_t *)from)[across];
        else if (bytes == 2)
            ((volatile uint16_t *)line)[column & mask] = ((const uint16_t *)from)[across];
        else
            ((volatile uint32_t *)line)[column & mask] = ((const uint32_t *)from)[across];
        if (++across == span) {
            across = 0;
            kinds++;
        }
    }
}

// A division takes 37 clocks, and most metatiles are one cell.
static inline __attribute__((always_inline)) unsigned in_spans(unsigned cells, unsigned span) {
    return span > 1 ? cells / span : cells;
}

void scene_draw_run(const struct scene_plane *plane, int row, int from, int to) {
    unsigned y = wrapped(&plane->y, row), span = plane->x.span, grid_y = in_spans(y, plane->y.span);
    bool row_exists = y < (unsigned)plane->y.cells;
    // MAP has no cells past an edge that the GPU clears by itself.
    if (plane->setup.edge_v == GPU_EDGE_CLEAR && !row_exists)
        return;
    if (plane->setup.edge_u == GPU_EDGE_CLEAR) {
        from = clamp(from, 0, plane->x.cells);
        to = clamp(to, 0, plane->x.cells);
    }
    while (from < to) {
        uint16_t kinds[LONGEST_RUN];
        int x = wrapped(&plane->x, from), count = to - from < LONGEST_RUN ? to - from : LONGEST_RUN;
        int to_edge = x < 0 ? -x : plane->x.cells - x;
        if (to_edge > 0 && to_edge < count)
            count = to_edge;
        unsigned grid_x = in_spans(x, span), across = x - grid_x * span;
        if (row_exists && (unsigned)x < (unsigned)plane->x.cells)
            read_kinds(plane->grid, grid_x, grid_y, in_spans(across + count - 1, span) + 1, kinds);
        else
            memset(kinds, 0, count * sizeof *kinds);
        write_cells(plane, row, from, from + count, kinds, across, y - grid_y * plane->y.span);
        from += count;
    }
}

static void stream_row(const struct scene_plane *plane, const struct scene_corner *held, int left,
                       int row) {
    int from = left, to = left + plane->x.drawn;
    if ((unsigned)(row - held->row) < plane->y.drawn) {
        if (left < held->column)
            to = clamp(held->column, from, to);
        else
            from = clamp(held->column + plane->x.drawn, from, to);
    }
    if (from < to)
        scene_draw_run(plane, row, from, to);
}

// Every plane's row is written before any plane's next, so that all stay ahead of the beam.
void scene_stream(void) {
    const struct scene_parts *parts = &scene_state.scene->parts;
    for (int y = 0, busy = 1; busy; y += 8) {
        busy = 0;
        for (int i = 0; i < parts->plane_count; i++) {
            const struct scene_plane *plane = &parts->planes[i];
            struct scene_corner *held = &scene_state.held[i], *wanted = &scene_state.wanted[i];
            if (held->column == wanted->column && held->row == wanted->row)
                continue;
            int row = y >> plane->tile_shift;
            busy = 1;
            if (row >= plane->y.drawn)
                *held = *wanted;
            else if (row << plane->tile_shift == y)
                stream_row(plane, held, wanted->column, wanted->row + row);
        }
    }
}

// How many of `count` cells from `first` are among `length` from `held`.
static int overlap(int first, int count, int held, int length) {
    return clamp(held + length - first, 0, count) - clamp(held - first, 0, count);
}

// How many cells scene_stream must write before the beam reaches row y of the screen.
static int cells_above(int y) {
    const struct scene_parts *parts = &scene_state.scene->parts;
    int cells = 0;
    for (int i = 0; i < parts->plane_count; i++) {
        const struct scene_plane *plane = &parts->planes[i];
        const struct scene_corner *held = &scene_state.held[i], *wanted = &scene_state.wanted[i];
        int across = plane->x.drawn,
            down = clamp(((y - 1) >> plane->tile_shift) + 2, 0, plane->y.drawn);
        cells += across * down - overlap(wanted->column, across, held->column, across) *
                                     overlap(wanted->row, down, held->row, plane->y.drawn);
    }
    return cells;
}

bool scene_beats_beam(int screen_height) {
    if (cells_above(screen_height) <= CELLS_IN_BLANK)
        return true;
    for (int y = 8; y <= screen_height; y += 8)
        if (cells_above(y) > CELLS_IN_BLANK + CELLS_IN_PICTURE * y / screen_height)
            return false;
    return true;
}
