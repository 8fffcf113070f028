// Shares out MAP. A layer is either linked there whole, or is drawn when its scene is loaded into
// room that the scenes take turns in: whole if it is small, and else a screen's worth at a time.
#include "sim/cli.h"
#include "tools/art/gpu_format.h"
#include "tools/art/scene_writer.h"

enum { MOST_TEXELS = GPU_LAYER_SIZE_LAST_U_MASK + 1 };

typedef struct {
    SceneWriter *writer;
    PackInput *const *inputs;
    const FittedScene *scenes;
    unsigned count;
    MapPlaces *places;
    GHashTable *linked;  // the name of each map's array
} Planner;

bool scene_keeps_cells(const Drawing *drawing, const DrawnLayer *layer) {
    if (layer->image)
        return false;
    bool wanted = layer->parallax_x == 1 && layer->parallax_y == 1;
    for (size_t i = 0; !wanted && i < (size_t)layer->columns * layer->rows; i++) {
        const DrawnTile *tile =
            layer->cells[i] ? &drawing->tiles[(layer->cells[i] >> 3) - 1] : NULL;
        wanted = tile && (*tile->class_name || tile->properties.count);
    }
    return drawing_flag(&layer->properties, "cells", wanted);
}

static size_t map_bytes(const FittedLayer *layer, unsigned columns, unsigned rows) {
    return ((size_t)columns * rows * layer->cell_bits + 31) / 32 * 4;
}

static bool axis_can_be_whole(unsigned cells, unsigned tile_size, bool repeats) {
    return cells <= MOST_TEXELS / tile_size && !(repeats && cells & (cells - 1));
}

static bool can_be_whole(const FittedLayer *layer) {
    return axis_can_be_whole(layer->columns, layer->tile_size, layer->repeat_x) &&
           axis_can_be_whole(layer->rows, layer->tile_size, layer->repeat_y);
}

// Only the GPU's own edge can clip an opaque layer, which has no clear tile.
static bool must_be_whole(const Drawing *drawing, const FittedLayer *layer) {
    bool covers = layer->parallax_x == 1 && layer->parallax_y == 1 && layer->x <= 0 &&
                  layer->y <= 0 && layer->x + (int64_t)layer->width >= drawing->width &&
                  layer->y + (int64_t)layer->height >= drawing->height;
    return layer->whole || drawing_flag(&drawing->layers[layer->first_drawn].properties, "whole",
                                        layer->opaque && !covers && can_be_whole(layer));
}

static MapPlace least_place(SceneWriter *writer, const Drawing *drawing, const FittedLayer *layer) {
    if (must_be_whole(drawing, layer)) {
        if (!can_be_whole(layer))
            scene_refuse(writer,
                         "layer '%s' cannot be whole: the limit is %d pixels a side, and a side "
                         "that repeats must be a power of two",
                         layer->name, MOST_TEXELS);
        return (MapPlace){.columns = layer->columns, .rows = layer->rows};
    }
    MapPlace place = {.columns = fitted_cells_held(layer->columns, layer->tile_size,
                                                   writer->pack->screen_width, layer->repeat_x),
                      .rows = fitted_cells_held(layer->rows, layer->tile_size,
                                                writer->pack->screen_height, layer->repeat_y)};
    place.streams = place.columns != layer->columns || place.rows != layer->rows;
    return place;
}

// Lays out the room that the scenes take turns in, and returns its size.
static size_t lay_out_turns(const Planner *planner) {
    size_t most = 0;
    for (unsigned i = 0; i < planner->count; i++) {
        size_t bytes = 0;
        for (unsigned j = 0; j < planner->scenes[i].layer_count; j++) {
            MapPlace *place = &planner->places[i][j];
            place->offset = place->linked ? 0 : bytes;
            if (!place->linked)
                bytes += map_bytes(&planner->scenes[i].layers[j], place->columns, place->rows);
        }
        most = MAX(most, bytes);
    }
    return most;
}

static GBytes *whole_map(const FittedLayer *layer) {
    size_t count = (size_t)layer->columns * layer->rows;
    g_autofree uint32_t *cells = allocate(count * sizeof *cells);
    for (size_t i = 0; i < count; i++)
        cells[i] = cell_narrow(layer->cells[i], layer->cell_bits);
    return scene_packed_bits(cells, count, layer->cell_bits);
}

// Links a layer if that takes no more MAP, or leaves `spare` bytes for the game. Equal maps that
// never change are linked once.
static void try_to_link(Planner *planner, unsigned scene, unsigned number, bool changes,
                        size_t spare) {
    const FittedLayer *layer = &planner->scenes[scene].layers[number];
    MapPlace *place = &planner->places[scene][number];
    size_t room = pack_room(planner->writer->pack, MEMORY_MAP);
    if (!can_be_whole(layer))
        return;
    g_autoptr(GBytes) map = whole_map(layer);
    const char *name = changes ? NULL : g_hash_table_lookup(planner->linked, map);
    size_t before = lay_out_turns(planner), bytes = g_bytes_get_size(map);
    place->linked = true;
    size_t after = lay_out_turns(planner) + bytes;
    if (!name && (after > room || (after > before && after + spare > room))) {
        place->linked = false;
        return;
    }
    if (!name)
        name = pack_place(planner->writer->pack, planner->inputs[scene], "map", MEMORY_MAP,
                          g_bytes_get_data(map, NULL), bytes, NULL);
    if (!changes)
        g_hash_table_insert(planner->linked, g_bytes_ref(map), (char *)name);
    *place = (MapPlace){layer->columns, layer->rows, .linked = true, .name = name};
}

// Linking a layer that never changes saves RAM. Linking one that can only saves streaming it.
static void link_layers(Planner *planner, bool changing, size_t spare) {
    for (unsigned i = 0; i < planner->count; i++) {
        const FittedScene *scene = &planner->scenes[i];
        for (unsigned j = 0; j < scene->layer_count && !planner->inputs[i]->loaded; j++) {
            const FittedLayer *layer = &scene->layers[j];
            if (changing ==
                (layer->tile_cells &&
                 scene_keeps_cells(scene->drawing, &scene->drawing->layers[layer->first_drawn])))
                try_to_link(planner, i, j, changing, spare);
        }
    }
}

bool scenes_place_maps(SceneWriter *writer, PackInput *const *inputs, const FittedScene *scenes,
                       unsigned count, MapPlaces *places) {
    for (unsigned i = 0; i < count; i++) {
        writer->input = inputs[i];
        for (unsigned j = 0; j < scenes[i].layer_count; j++)
            places[i][j] = least_place(writer, scenes[i].drawing, &scenes[i].layers[j]);
    }
    if (writer->failed)
        return false;
    g_autoptr(GHashTable) linked =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    Planner planner = {writer, inputs, scenes, count, places, linked};
    size_t spare = pack_room(writer->pack, MEMORY_MAP) / 4;
    link_layers(&planner, false, spare);
    if (count == 1)
        link_layers(&planner, true, spare);

    size_t bytes = lay_out_turns(&planner);
    const char *turns =
        !bytes ? ""
               : pack_place(writer->pack, count == 1 ? inputs[0] : NULL, "maps", MEMORY_MAP, NULL,
                            bytes, "use larger tiles, or fewer layers that are whole");
    for (unsigned i = 0; i < count; i++)
        for (unsigned j = 0; j < scenes[i].layer_count; j++)
            if (!places[i][j].linked)
                places[i][j].name = turns;
    return turns != NULL;
}
