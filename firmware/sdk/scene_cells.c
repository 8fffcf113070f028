// Tiled's own cells. The packed map never changes: a sorted list holds the cells that differ.
#include <stddef.h>

#include "firmware/sdk/scene_state.h"

enum { CELL_MASK = (1 << SCENE_TYPE_SHIFT) - 1 };

const struct scene_layer *scene_layer_numbered(int layer) {
    static const struct scene_layer none;
    const struct scene *scene = scene_state.scene;
    return scene && (unsigned)layer < scene->parts.layer_count ? &scene->parts.layers[layer]
                                                               : &none;
}

// Turns a pixel into its cell. False if there is none.
static bool locate(const struct scene_layer *layer, unsigned *x, unsigned *y) {
    if (!layer->grid)
        return false;
    *x = (*x - layer->x) / scene_state.scene->cell_width;
    *y = (*y - layer->y) / scene_state.scene->cell_height;
    return *x < layer->grid->columns && *y < layer->grid->rows;
}

static unsigned packed_kind(const struct scene_grid *grid, unsigned x, unsigned y) {
    return scene_entry(grid->blocks, grid->kind_bits, scene_grid_entry(grid, x, y));
}

static uint32_t kind_at(int number, unsigned x, unsigned y) {
    const struct scene_layer *layer = scene_layer_numbered(number);
    if (!locate(layer, &x, &y))
        return 0;
    uint32_t cell = scene_cell_number(layer->grid, x, y);
    const struct scene_edit *edit = scene_edit_from(cell);
    return layer->kinds[edit->cell == cell ? edit->kind : packed_kind(layer->grid, x, y)];
}

uint32_t scene_cell_at(int layer, int x, int y) {
    return kind_at(layer, x, y) & CELL_MASK;
}

const struct scene_tile *scene_tile_at(int layer, int x, int y) {
    static const struct scene_tile plain;
    unsigned type = kind_at(layer, x, y) >> SCENE_TYPE_SHIFT;
    return type ? &scene_state.scene->parts.tiles[type - 1] : &plain;
}

uint32_t scene_flags_in(int layer, int x, int y, int width, int height) {
    const struct scene *scene = scene_state.scene;
    uint32_t flags = 0;
    if (!scene || width <= 0 || height <= 0)
        return 0;
    // Steps of a cell, the last of which is cut short at the box's edge, miss no cell.
    for (int down = 0; down < height - 1 + scene->cell_height; down += scene->cell_height)
        for (int across = 0; across < width - 1 + scene->cell_width; across += scene->cell_width)
            flags |= scene_tile_at(layer, x + clamp(across, 0, width - 1),
                                   y + clamp(down, 0, height - 1))
                         ->flags;
    return flags;
}

// A cell that is set back to its packed kind gives up its place in the list.
static bool record(uint32_t cell, unsigned kind, bool differs) {
    if (!scene_state.edit_count) {
        scene_edits[0].cell = UINT32_MAX;
        scene_state.edits = scene_edits;
    }
    struct scene_edit *edit = scene_edits + (scene_edit_from(cell) - scene_edits);
    struct scene_edit *last = scene_edits + scene_state.edit_count;
    if (edit->cell != cell && differs) {
        if (scene_state.edit_count == scene_edit_limit)
            return false;
        for (; last >= edit; last--)
            last[1] = last[0];
        scene_state.edit_count++;
    } else if (edit->cell == cell && !differs) {
        for (; edit < last; edit++)
            edit[0] = edit[1];
        scene_state.edit_count--;
    }
    if (differs)
        *edit = (struct scene_edit){cell, kind};
    return true;
}

static void redraw(int number, int x, int y) {
    const struct scene_plane *plane = &scene_state.scene->parts.planes[number];
    const struct scene_corner *held = &scene_state.held[number];
    int left = x * plane->x.span, right = held->column + plane->x.drawn;
    for (int row = y * plane->y.span; row < (y + 1) * plane->y.span; row++)
        if ((unsigned)(row - held->row) < plane->y.drawn)
            scene_draw_run(plane, row, clamp(left, held->column, right),
                           clamp(left + plane->x.span, held->column, right));
}

bool scene_set_cell_at(int layer, int x, int y, uint32_t cell) {
    const struct scene_layer *drawn = scene_layer_numbered(layer);
    unsigned column = x, row = y, kind = 0;
    if (!locate(drawn, &column, &row))
        return false;
    // A layer that shares its plane, or whose tiles overlap, has no metatiles to show a change
    // with.
    if (drawn->plane && scene_state.scene->parts.planes[drawn->plane - 1].grid != drawn->grid)
        return false;
    while ((drawn->kinds[kind] & CELL_MASK) != cell)
        if (++kind == drawn->kind_count)
            return false;
    if (!record(scene_cell_number(drawn->grid, column, row), kind,
                kind != packed_kind(drawn->grid, column, row)))
        return false;
    if (drawn->plane)
        redraw(drawn->plane - 1, column, row);
    return true;
}
