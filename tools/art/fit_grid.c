// Lays a grid of blocks over a sandwich, and finds the pieces that reach into each.
#include "tools/art/fit.h"

enum { MAX_BLOCK_SIDE = 512, MAX_CELLS_SEARCHED = 16 };

static int64_t floor_divide(int64_t a, int64_t b) {
    return a / b - (a % b < 0);
}

// An axis of a slice: `count` places at every `pitch` from `start`, whose art lies from `low` to
// `high` past each.
typedef struct {
    int64_t start, pitch, count, low, high;
    bool repeats;
} Axis;

static Axis axis_of(const Fitting *fitting, const Slice *slice, bool down) {
    const DrawnLayer *drawn = slice->drawn;
    int64_t start = down ? drawn->y : drawn->x;
    if (drawn->image) {
        int64_t length = down ? drawn->image->height : drawn->image->width;
        return (Axis){start, length, 1, 0, length, down ? drawn->repeat_y : drawn->repeat_x};
    }
    const Drawing *drawing = fitting->drawing;
    Box reach = slice->reach;
    if (down)
        return (Axis){start, drawing->cell_height, drawn->rows, reach.top, reach.bottom, false};
    return (Axis){start, drawing->cell_width, drawn->columns, reach.left, reach.right, false};
}

// Where the first cell starts, moved with its tiles if they are all offset.
static int64_t grid_start(const Axis *axis, bool down) {
    if (axis->low >= 0 && axis->high <= axis->pitch)
        return axis->start;
    return axis->start + (down ? axis->high - axis->pitch : axis->low);
}

typedef struct {
    int64_t start, count;
    unsigned span;
    bool repeats, plain;
} Ruler;

// The slice whose grid the sandwich takes.
static const Slice *leading_slice(const Fitting *fitting, const Sandwich *sandwich) {
    for (unsigned i = sandwich->first; i <= sandwich->last; i++)
        if (!fitting->slices[i].drawn->image)
            return &fitting->slices[i];
    return &fitting->slices[sandwich->first];
}

static Ruler rule(const Fitting *fitting, const Sandwich *sandwich, unsigned size, bool down) {
    const Slice *leader = leading_slice(fitting, sandwich);
    Axis lead = axis_of(fitting, leader, down);
    bool alone = sandwich->first == sandwich->last;
    bool divides = !leader->drawn->image && lead.pitch % size == 0 && lead.pitch <= MAX_BLOCK_SIDE;
    Ruler ruler = {.start = grid_start(&lead, down), .span = divides ? lead.pitch / size : 1};
    if (alone && !sandwich->colours && divides && lead.high - lead.low <= lead.pitch) {
        ruler.count = lead.count;
        ruler.plain = true;
        return ruler;
    }

    // The map, and what parallax brings into view while the camera stays within it.
    const DrawnLayer *back = fitting->slices[sandwich->first].drawn;
    double parallax = CLAMP(down ? back->parallax_y : back->parallax_x, -64, 64);
    int64_t length = down ? fitting->drawing->height : fitting->drawing->width;
    int64_t screen = down ? fitting->room->screen_height : fitting->room->screen_width;
    int64_t near = 0, far = length;
    if (parallax != 1) {
        int64_t slack = (int64_t)(ABS(1 - parallax) * screen / 2) + 1;
        near = (int64_t)(MIN(parallax, 0) * length) - slack;
        far = MAX((int64_t)(parallax * length) + screen + slack, length);
    }

    if (alone && lead.repeats) {
        int64_t period = lead.pitch;
        while (period % size)
            period *= 2;
        if (period == lead.pitch || period <= far - near) {
            ruler.count = period / size;
            ruler.repeats = true;
            return ruler;
        }
    }
    int64_t low = far, high = near, block = (int64_t)ruler.span * size;
    for (unsigned i = sandwich->first; i <= sandwich->last; i++) {
        Axis axis = axis_of(fitting, &fitting->slices[i], down);
        int64_t end = axis.start + (axis.count - 1) * axis.pitch + axis.high;
        low = MIN(low, axis.repeats ? near : axis.start + axis.low);
        high = MAX(high, axis.repeats ? far : end);
    }
    ruler.start += floor_divide(MAX(low, near) - ruler.start, block) * block;
    ruler.count = MAX(floor_divide(MIN(high, far) - ruler.start + block - 1, block), 1);
    return ruler;
}

bool fit_grid(Cut *cut, const Fitting *fitting, const Sandwich *sandwich, unsigned size) {
    Ruler across = rule(fitting, sandwich, size, false), down = rule(fitting, sandwich, size, true);
    *cut = (Cut){.x = across.start,
                 .y = down.start,
                 .columns = across.count,
                 .rows = down.count,
                 .span_x = across.span,
                 .span_y = down.span,
                 .repeat_x = across.repeats,
                 .repeat_y = down.repeats,
                 .plain = across.plain && down.plain};
    return (double)across.count * across.span * down.count * down.span <= FIT_MAX_CELLS;
}

// The places of an axis whose art reaches between `low` and `high`.
static void places_between(const Axis *axis, int64_t low, int64_t high, int64_t places[2]) {
    places[0] = floor_divide(low - axis->start - axis->high, axis->pitch) + 1;
    places[1] = floor_divide(high - axis->start - axis->low - 1, axis->pitch);
    if (!axis->repeats) {
        places[0] = MAX(places[0], 0);
        places[1] = MIN(places[1], axis->count - 1);
    }
}

static void add_piece(const Fitting *fitting, unsigned slice, int64_t column, int64_t row,
                      const Box *block, GArray *pieces) {
    const Drawing *drawing = fitting->drawing;
    const DrawnLayer *drawn = fitting->slices[slice].drawn;
    int64_t x = drawn->x, y = drawn->y;
    uint32_t cell = 0;
    if (drawn->image) {
        x += column * drawn->image->width;
        y += row * drawn->image->height;
    } else {
        cell = drawn->cells[row * drawn->columns + column];
        if (!cell)
            return;
        Box box = fit_cell_box(drawing, cell);
        x += column * drawing->cell_width + box.left;
        y += row * drawing->cell_height + box.top;
        if (x >= block->right || x + box.right - box.left <= block->left || y >= block->bottom ||
            y + box.bottom - box.top <= block->top)
            return;
    }
    Piece piece = {slice, cell, x - block->left, y - block->top};
    g_array_append_val(pieces, piece);
}

// A district is a square of pixels, from the slice's top left. It lists, in the order of drawing,
// the cells whose tiles can reach a block that starts in it.
static int64_t district_side(const Drawing *drawing) {
    return 2 * (int64_t)MAX(MAX(drawing->cell_width, drawing->cell_height), 32);
}

// The rows are an odd distance apart, as g_int64_hash may look only at the low half.
static gint64 district_key(int64_t column, int64_t row) {
    return row * 0x19e3779b1LL + column;
}

static void list_cell(Slice *slice, const Drawing *drawing, unsigned column, unsigned row) {
    uint32_t number = row * slice->drawn->columns + column;
    if (!slice->drawn->cells[number])
        return;
    Box box = fit_cell_box(drawing, slice->drawn->cells[number]);
    int64_t side = district_side(drawing), largest_block = side / 2;
    int64_t x = (int64_t)column * drawing->cell_width, y = (int64_t)row * drawing->cell_height;
    int64_t left = floor_divide(x + box.left - largest_block, side);
    int64_t top = floor_divide(y + box.top - largest_block, side);
    for (int64_t j = top; j * side < y + box.bottom; j++) {
        for (int64_t i = left; i * side < x + box.right; i++) {
            gint64 key = district_key(i, j);
            GArray *cells = g_hash_table_lookup(slice->districts, &key);
            if (!cells) {
                cells = g_array_new(false, false, sizeof number);
                g_hash_table_insert(slice->districts, g_memdup2(&key, sizeof key), cells);
            }
            g_array_append_val(cells, number);
        }
    }
}

void fit_list_districts(Slice *slice, const Drawing *drawing) {
    const DrawnLayer *drawn = slice->drawn;
    Box reach = slice->reach;
    if ((reach.right - reach.left) / drawing->cell_width *
            ((reach.bottom - reach.top) / drawing->cell_height) <=
        MAX_CELLS_SEARCHED)
        return;
    slice->districts =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, (GDestroyNotify)g_array_unref);
    for (unsigned j = 0; j < drawn->rows; j++)
        for (unsigned i = 0; i < drawn->columns; i++)
            list_cell(slice, drawing, drawing->draws_leftwards ? drawn->columns - 1 - i : i,
                      drawing->draws_upwards ? drawn->rows - 1 - j : j);
}

void fit_find_pieces(const Fitting *fitting, unsigned number, Box block, GArray *pieces) {
    const Drawing *drawing = fitting->drawing;
    const Slice *slice = &fitting->slices[number];
    if (slice->districts) {
        int64_t side = district_side(drawing);
        gint64 key = district_key(floor_divide(block.left - slice->drawn->x, side),
                                  floor_divide(block.top - slice->drawn->y, side));
        const GArray *cells = g_hash_table_lookup(slice->districts, &key);
        for (unsigned i = 0; cells && i < cells->len; i++) {
            uint32_t cell = g_array_index(cells, uint32_t, i), columns = slice->drawn->columns;
            add_piece(fitting, number, cell % columns, cell / columns, &block, pieces);
        }
        return;
    }
    Axis across = axis_of(fitting, slice, false), down = axis_of(fitting, slice, true);
    int64_t columns[2], rows[2];
    places_between(&across, block.left, block.right, columns);
    places_between(&down, block.top, block.bottom, rows);
    for (int64_t j = 0; j <= rows[1] - rows[0]; j++)
        for (int64_t i = 0; i <= columns[1] - columns[0]; i++)
            add_piece(fitting, number, drawing->draws_leftwards ? columns[1] - i : columns[0] + i,
                      drawing->draws_upwards ? rows[1] - j : rows[0] + j, &block, pieces);
}
