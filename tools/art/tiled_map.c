// A whole map: its grid, its tilesets, and where Tiled's rendering of it starts and ends.
#include <limits.h>
#include <string.h>

#include "tools/art/tiled.h"

enum { BLOCK = 16 };  // Tiled crops an infinite map to the blocks of this side that hold tiles

typedef struct {
    int left, top, right, bottom;  // in cells; right and bottom are just outside
} Bounds;

static void read_grid(TiledReader *reader, json_t *map) {
    Drawing *drawing = reader->drawing;
    const char *orientation = tiled_text(reader, map, "orientation");
    if (*orientation && !g_str_equal(orientation, "orthogonal"))
        tiled_fail(reader, "%.20s%s maps are not supported, only orthogonal ones", orientation,
                   g_str_equal(orientation, "staggered") ? " isometric" : "");
    drawing->cell_width = tiled_whole(reader, map, "tilewidth", 1, TILED_MAX_TILE_SIDE);
    drawing->cell_height = tiled_whole(reader, map, "tileheight", 1, TILED_MAX_TILE_SIDE);
    const char *order = tiled_text(reader, map, "renderorder");
    drawing->draws_leftwards = g_str_has_prefix(order, "left");
    drawing->draws_upwards = g_str_has_suffix(order, "up");
}

static void read_tilesets(TiledReader *reader, json_t *map) {
    json_t *references = json_object_get(map, "tilesets");
    for (size_t i = 0; i < json_array_size(references) && !reader->failed; i++) {
        json_t *reference = json_array_get(references, i);
        tiled_at(reader, "tileset %zu", i + 1);
        int first_gid = tiled_whole(reader, reference, "firstgid", 1, INT32_MAX);
        g_tree_insert(reader->first_gids, GINT_TO_POINTER(first_gid),
                      tiled_tileset(reader, reference));
    }
}

static Bounds blocks_with_tiles(const GArray *chunks) {
    Bounds bounds = {INT_MAX, INT_MAX, INT_MIN, INT_MIN};
    for (unsigned i = 0; i < chunks->len; i++) {
        const TiledChunk *chunk = &g_array_index(chunks, TiledChunk, i);
        const uint32_t *cell = chunk->cells;
        for (int y = chunk->y; y < chunk->y + chunk->rows; y++) {
            for (int x = chunk->x; x < chunk->x + chunk->columns; x++) {
                int left = x & -BLOCK, top = y & -BLOCK;
                if (*cell++)
                    bounds =
                        (Bounds){MIN(bounds.left, left), MIN(bounds.top, top),
                                 MAX(bounds.right, left + BLOCK), MAX(bounds.bottom, top + BLOCK)};
            }
        }
    }
    return bounds.left < bounds.right ? bounds : (Bounds){0, 0, 1, 1};
}

static void copy_chunk(DrawnLayer *layer, const TiledChunk *chunk, Bounds bounds) {
    int left = MAX(chunk->x, bounds.left), right = MIN(chunk->x + chunk->columns, bounds.right);
    int top = MAX(chunk->y, bounds.top), bottom = MIN(chunk->y + chunk->rows, bounds.bottom);
    for (int y = top; y < bottom && left < right; y++)
        memcpy(&layer->cells[(y - bounds.top) * layer->columns + left - bounds.left],
               &chunk->cells[(y - chunk->y) * chunk->columns + left - chunk->x],
               (right - left) * sizeof *layer->cells);
}

static void fill_layers(TiledReader *reader, Bounds bounds) {
    unsigned columns = bounds.right - bounds.left, rows = bounds.bottom - bounds.top;
    tiled_at(reader, "its tiles span %ux%u cells from column %d, row %d", columns, rows,
             bounds.left, bounds.top);
    if (MAX(columns, rows) > TILED_MAX_SIDE)
        tiled_fail(reader, "that is past the limit of %d a side", TILED_MAX_SIDE);
    GArray *layers = reader->storage->layers;
    reader->counts[TILED_CELLS] = 0;
    for (unsigned i = 0; i < layers->len; i++) {
        DrawnLayer *layer = &g_array_index(layers, DrawnLayer, i);
        if (layer->image || !tiled_count(reader, TILED_CELLS, (size_t)columns * rows))
            continue;
        layer->columns = columns;
        layer->rows = rows;
        layer->cells = tiled_keep(reader, g_new0(uint32_t, (size_t)columns * rows));
    }
    for (unsigned i = 0; i < reader->chunks->len && !reader->failed; i++) {
        const TiledChunk *chunk = &g_array_index(reader->chunks, TiledChunk, i);
        copy_chunk(&g_array_index(layers, DrawnLayer, chunk->layer), chunk, bounds);
    }
}

// Moves everything from the map's origin to the rendering's.
static void frame_rendering(TiledReader *reader, Bounds bounds) {
    Drawing *drawing = reader->drawing;
    int64_t left = (int64_t)bounds.left * drawing->cell_width;
    int64_t top = (int64_t)bounds.top * drawing->cell_height;
    if (MAX(ABS(left), ABS(top)) > TILED_MAX_PLACE)
        tiled_fail(reader, "that is past the limit of %d pixels from the origin", TILED_MAX_PLACE);
    if (reader->failed)
        return;
    drawing->width =
        reader->left + (bounds.right - bounds.left) * drawing->cell_width + reader->right;
    drawing->height =
        reader->top + (bounds.bottom - bounds.top) * drawing->cell_height + reader->bottom;
    for (unsigned i = 0; i < reader->storage->layers->len; i++) {
        DrawnLayer *layer = &g_array_index(reader->storage->layers, DrawnLayer, i);
        layer->x += reader->left - (layer->image ? left : 0);
        layer->y += reader->top - (layer->image ? top : 0);
    }
    for (unsigned i = 0; i < reader->storage->objects->len; i++) {
        DrawnObject *object = &g_array_index(reader->storage->objects, DrawnObject, i);
        object->x += reader->left - left;
        object->y += reader->top - top;
    }
}

void tiled_read_map(TiledReader *reader) {
    json_t *map = tiled_tree(reader, &reader->file, "map");
    if (!map)
        return;
    read_grid(reader, map);
    bool infinite = tiled_flag(reader, map, "infinite", false);
    if (!infinite) {
        reader->columns = tiled_whole(reader, map, "width", 1, TILED_MAX_SIDE);
        reader->rows = tiled_whole(reader, map, "height", 1, TILED_MAX_SIDE);
    }
    reader->drawing->class_name = tiled_text(reader, map, "class");
    reader->drawing->background = tiled_colour(reader, map, "backgroundcolor", 0);
    reader->drawing->properties = tiled_properties(reader, map, (Properties){0});
    read_tilesets(reader, map);
    tiled_read_layers(reader, map);
    if (reader->failed)
        return;
    Bounds bounds = infinite ? blocks_with_tiles(reader->chunks)
                             : (Bounds){0, 0, reader->columns, reader->rows};
    fill_layers(reader, bounds);
    frame_rendering(reader, bounds);
}
