// Finds the layers that show, and which of them to flatten when there are too many.
#include "tools/art/fit.h"

Box fit_cell_box(const Drawing *drawing, uint32_t cell) {
    const DrawnTile *tile = &drawing->tiles[(cell >> 3) - 1];
    int64_t width = cell & GPU_TRANSPOSE ? tile->height : tile->width;
    int64_t height = cell & GPU_TRANSPOSE ? tile->width : tile->height;
    int64_t bottom = (int64_t)drawing->cell_height + tile->offset_y;
    return (Box){tile->offset_x, bottom - height, tile->offset_x + width, bottom};
}

bool fit_scroll_together(const DrawnLayer *a, const DrawnLayer *b) {
    return a->parallax_x == b->parallax_x && a->parallax_y == b->parallax_y;
}

static bool is_whole(const DrawnLayer *drawn) {
    return drawing_flag(&drawn->properties, "whole", false);
}

// A game means to change or turn this layer by itself.
static bool is_handled(const DrawnLayer *drawn) {
    return drawing_flag(&drawn->properties, "keep", false) || is_whole(drawn);
}

static Slice slice_of(const Drawing *drawing, const DrawnLayer *drawn) {
    Slice slice = {.drawn = drawn,
                   .reach = {0, 0, drawing->cell_width, drawing->cell_height},
                   .empty = !drawn->image};
    for (size_t i = 0; !drawn->image && i < (size_t)drawn->columns * drawn->rows; i++) {
        if (!drawn->cells[i])
            continue;
        Box box = fit_cell_box(drawing, drawn->cells[i]);
        Box reach = slice.empty ? box : slice.reach;
        slice.reach = (Box){MIN(reach.left, box.left), MIN(reach.top, box.top),
                            MAX(reach.right, box.right), MAX(reach.bottom, box.bottom)};
        slice.empty = false;
    }
    return slice;
}

static void find_slices(Fitting *fitting) {
    const Drawing *drawing = fitting->drawing;
    Slice *slices = g_new0(Slice, drawing->layer_count + 1);
    unsigned count = 0;
    for (unsigned i = 0; i < drawing->layer_count; i++) {
        const DrawnLayer *drawn = &drawing->layers[i];
        if (drawn->visible && (drawn->image || (drawn->columns && drawn->rows)))
            slices[count++] = slice_of(drawing, drawn);
    }
    // A game may fill an empty layer, so it stays while there is room.
    unsigned spare = count - MIN(count, fitting->room->layers);
    fitting->slices = slices;
    fitting->slice_count = 0;
    for (unsigned i = 0; i < count; i++) {
        if (spare && slices[i].empty && !is_handled(slices[i].drawn))
            spare--;
        else
            slices[fitting->slice_count++] = slices[i];
    }
}

// From 0 towards 1, by the distinct pairs of cells, each of which would be a new tile.
static double overlap(const DrawnLayer *a, const DrawnLayer *b) {
    enum { ENOUGH = 4096 };
    g_autoptr(GHashTable) pairs = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < (size_t)a->columns * a->rows && g_hash_table_size(pairs) < ENOUGH; i++)
        if (a->cells[i] && b->cells[i])
            g_hash_table_add(pairs, GUINT_TO_POINTER(a->cells[i] * 65599 + b->cells[i]));
    return g_hash_table_size(pairs) / (ENOUGH + 1.0);
}

// What is lost by flattening two neighbours. Each kind of loss outweighs all those after it.
static double flattening_cost(const Drawing *drawing, const DrawnLayer *a, const DrawnLayer *b) {
    double cost = 0;
    if (!fit_scroll_together(a, b))
        cost += 16 + MIN(ABS(a->parallax_x - b->parallax_x), 1e6) * 1000 +
                MIN(ABS(a->parallax_y - b->parallax_y), 1e6) * 1000;
    if (is_handled(a) || is_handled(b))
        cost += 8;
    if (a->adds || b->adds)
        cost += 4;
    // Art on different grids makes many new tiles.
    if (a->image || b->image)
        cost += 2;
    else if ((a->x - b->x) % (int)drawing->cell_width || (a->y - b->y) % (int)drawing->cell_height)
        cost += 1;
    else
        cost += overlap(a, b);
    return cost;
}

// Marks the slices that start a sandwich. Among equals the front ones stay apart, since sprites
// most often pass behind those.
static void part_slices(const Fitting *fitting, bool *starts) {
    double *costs = g_new0(double, fitting->slice_count + 1);
    unsigned room = MIN(fitting->room->layers, GPU_LAYER_COUNT);
    for (unsigned i = 1; i < fitting->slice_count && fitting->slice_count > room; i++)
        costs[i] = flattening_cost(fitting->drawing, fitting->slices[i - 1].drawn,
                                   fitting->slices[i].drawn);
    starts[0] = true;
    for (unsigned parts = 1; parts < room; parts++) {
        unsigned best = 0;
        for (unsigned i = 1; i < fitting->slice_count; i++)
            if (!starts[i] && costs[i] >= costs[best])
                best = i;
        starts[best] = true;
    }
    g_free(costs);
}

static void name_sandwich(Fitting *fitting, Sandwich *sandwich) {
    const DrawnLayer *back = fitting->slices[sandwich->first].drawn;
    GString *name = g_string_new(back->name);
    bool together = true;
    for (unsigned i = sandwich->first + 1; i <= sandwich->last; i++) {
        g_string_append_printf(name, " + %s", fitting->slices[i].drawn->name);
        together &= fit_scroll_together(back, fitting->slices[i].drawn);
    }
    sandwich->name = g_string_free(name, false);
    if (sandwich->first != sandwich->last)
        g_string_append_printf(fitting->notes,
                               "layers '%s' were flattened into one, as there is room for %u%s\n",
                               sandwich->name, fitting->room->layers,
                               together ? "" : "; all now have the parallax of the first");
}

void fit_gather(Fitting *fitting) {
    find_slices(fitting);
    bool *starts = g_new0(bool, fitting->slice_count + 1);
    part_slices(fitting, starts);
    fitting->sandwich_count = 0;
    for (unsigned i = 0; i < fitting->slice_count; i++) {
        if (starts[i])
            fitting->sandwiches[fitting->sandwich_count++] = (Sandwich){.first = i, .adds = true};
        Sandwich *sandwich = &fitting->sandwiches[fitting->sandwich_count - 1];
        sandwich->last = i;
        sandwich->adds &= fitting->slices[i].drawn->adds;
        sandwich->whole |= is_whole(fitting->slices[i].drawn);
    }
    g_free(starts);
    for (unsigned i = 0; i < fitting->sandwich_count; i++)
        name_sandwich(fitting, &fitting->sandwiches[i]);
}
