// A scene's layers: Tiled's, which the game reads, and the GPU's planes. A plain layer is both, and
// has one grid: each kind of cell in it is a tile of Tiled's and a metatile of the GPU's.
#include <math.h>

#include "sim/cli.h"
#include "tools/art/gpu_format.h"
#include "tools/art/scene_writer.h"

enum { MOST_TYPES = 1 << (32 - SCENE_TYPE_SHIFT) };

// The different values of a map's cells. Kind 0 is the value 0.
typedef struct {
    GArray *values, *firsts;  // the cell that each is first in; SIZE_MAX if it is in none
    GHashTable *numbers;
} Kinds;

typedef struct {
    SceneWriter *writer;
    const FittedScene *scene;
    uint64_t cell_count;  // in the grids so far
    GHashTable *type_numbers;
    GString *types;
    const char *grids[GPU_LAYER_COUNT], *metatiles[GPU_LAYER_COUNT];
} Layers;

static void kinds_clear(Kinds *kinds) {
    g_array_unref(kinds->values);
    g_array_unref(kinds->firsts);
    g_hash_table_unref(kinds->numbers);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Kinds, kinds_clear)

static uint32_t kind_of(Kinds *kinds, uint32_t value, size_t cell) {
    uint32_t number =
        GPOINTER_TO_UINT(g_hash_table_lookup(kinds->numbers, GUINT_TO_POINTER(value)));
    if (!number) {
        g_array_append_val(kinds->values, value);
        g_array_append_val(kinds->firsts, cell);
        number = kinds->values->len;
        g_hash_table_insert(kinds->numbers, GUINT_TO_POINTER(value), GUINT_TO_POINTER(number));
    }
    return number - 1;
}

static Kinds kinds_new(void) {
    Kinds kinds = {.values = g_array_new(FALSE, FALSE, sizeof(uint32_t)),
                   .firsts = g_array_new(FALSE, FALSE, sizeof(size_t)),
                   .numbers = g_hash_table_new(NULL, NULL)};
    kind_of(&kinds, 0, SIZE_MAX);
    return kinds;
}

// Adds the kinds that a map has. write_grid then takes the result, once any others are added.
static uint32_t *classify(Kinds *kinds, const uint32_t *cells, size_t count) {
    uint32_t *map = allocate(count * sizeof *map);
    for (size_t i = 0; i < count; i++)
        map[i] = kind_of(kinds, cells[i], i);
    return map;
}

static const char *write_grid(Layers *layers, const Kinds *kinds, const uint32_t *map,
                              unsigned columns, unsigned rows) {
    uint64_t first = layers->cell_count;
    layers->cell_count += (uint64_t)columns * rows;
    if (layers->cell_count >= UINT32_MAX)
        scene_refuse(layers->writer, "its layers have more than %u cells in all", UINT32_MAX - 1);
    return scene_grid(layers->writer, map, kinds->values->len, columns, rows, first);
}

// The grid of a plane that is not one of Tiled's layers: each kind is one of the GPU's cells.
static void write_cell_grid(Layers *layers, unsigned plane) {
    const FittedLayer *layer = &layers->scene->layers[plane];
    g_auto(Kinds) kinds = kinds_new();
    g_autofree uint32_t *map = classify(&kinds, layer->cells, (size_t)layer->columns * layer->rows);
    layers->grids[plane] = write_grid(layers, &kinds, map, layer->columns, layer->rows);
    uint32_t *cells = &g_array_index(kinds.values, uint32_t, 0);
    for (unsigned i = 0; i < kinds.values->len; i++)
        cells[i] = cell_narrow(cells[i], layer->cell_bits);
    layers->metatiles[plane] =
        scene_numbers(layers->writer, "metatiles", cells, kinds.values->len, layer->cell_bits);
}

static const char *write_metatiles(Layers *layers, const FittedLayer *layer, const Kinds *kinds) {
    size_t size = (size_t)layer->span_x * layer->span_y, columns = layer->columns / layer->span_x;
    g_autofree uint32_t *cells = allocate(kinds->values->len * size * sizeof *cells);
    for (size_t kind = 1; kind < kinds->values->len; kind++) {
        size_t first = g_array_index(kinds->firsts, size_t, kind), stride = layer->span_x;
        size_t tile = (g_array_index(kinds->values, uint32_t, kind) >> 3) - 1;
        const uint32_t *from = layer->tile_cells + tile * size;
        if (first != SIZE_MAX) {
            stride = layer->columns;
            from = layer->cells + first / columns * layer->span_y * stride +
                   first % columns * layer->span_x;
        }
        for (size_t i = 0; i < size; i++)
            cells[kind * size + i] =
                cell_narrow(from[i / layer->span_x * stride + i % layer->span_x], layer->cell_bits);
    }
    return scene_numbers(layers->writer, "metatiles", cells, kinds->values->len * size,
                         layer->cell_bits);
}

static uint32_t type_number(Layers *layers, uint32_t cell) {
    const DrawnTile *tiles = layers->scene->drawing->tiles;
    char *type = cell ? scene_tile_type(layers->writer, &tiles[(cell >> 3) - 1]) : NULL;
    if (!type)
        return 0;
    unsigned number = GPOINTER_TO_UINT(g_hash_table_lookup(layers->type_numbers, type));
    if (!number) {
        number = g_hash_table_size(layers->type_numbers) + 1;
        g_hash_table_insert(layers->type_numbers, type, GUINT_TO_POINTER(number));
        g_string_append_printf(layers->types, "    %s,\n", type);
    }
    if (number >= MOST_TYPES)
        scene_refuse(layers->writer, "its tiles have more than %d different sets of properties",
                     MOST_TYPES - 1);
    return number;
}

// The plane that shows a drawn layer, from 1; 0 if none does.
static unsigned plane_of(const FittedScene *scene, unsigned drawn) {
    for (unsigned i = 0; i < scene->layer_count && scene->drawing->layers[drawn].visible; i++)
        if (drawn >= scene->layers[i].first_drawn && drawn <= scene->layers[i].last_drawn)
            return i + 1;
    return 0;
}

// `plain` is the fitted layer that shows it cell for cell, if there is one.
static void write_cells(Layers *layers, const DrawnLayer *drawn, const FittedLayer *plain,
                        bool kept, GString *out) {
    const Drawing *drawing = layers->scene->drawing;
    g_auto(Kinds) kinds = kinds_new();
    g_autofree uint32_t *map = classify(&kinds, drawn->cells, (size_t)drawn->columns * drawn->rows);
    for (size_t tile = 0; kept && tile < drawing->tile_count; tile++)
        if (plain ? plain->tile_cells[tile * plain->span_x * plain->span_y] != FITTED_ABSENT
                  : drawing_flag(&drawing->tiles[tile].properties, "keep", false))
            kind_of(&kinds, (tile + 1) << 3, SIZE_MAX);
    const char *grid = write_grid(layers, &kinds, map, drawn->columns, drawn->rows);
    if (plain) {
        layers->grids[plain - layers->scene->layers] = grid;
        layers->metatiles[plain - layers->scene->layers] = write_metatiles(layers, plain, &kinds);
    }
    if (!kept)
        return;
    unsigned count = kinds.values->len;
    if (count > UINT16_MAX)
        scene_refuse(layers->writer, "layer '%s' has more than %u different cells", drawn->name,
                     UINT16_MAX);
    uint32_t *cells = &g_array_index(kinds.values, uint32_t, 0);
    for (unsigned i = 0; i < count; i++)
        cells[i] = scene_cell(layers->writer, drawing, cells[i]) | type_number(layers, cells[i])
                                                                       << SCENE_TYPE_SHIFT;
    g_string_append_printf(out, ",\n        .grid = %s, .kinds = %s, .kind_count = %u", grid,
                           scene_numbers(layers->writer, "kinds", cells, count, 32), count);
}

// A second layer called "ground" is "ground 2".
static unsigned layer_number(SceneWriter *writer, GHashTable *taken, const char *name) {
    unsigned number = scene_name(writer, NAMES_LAYER, name);
    for (unsigned n = 2; !g_hash_table_add(taken, GUINT_TO_POINTER(number)); n++) {
        g_autofree char *next = g_strdup_printf("%s %u", name, n);
        number = scene_name(writer, NAMES_LAYER, next);
    }
    return number;
}

static void write_drawn_layers(Layers *layers, const MapPlace *places, GString *parts) {
    const FittedScene *scene = layers->scene;
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    g_autoptr(GString) items = g_string_new("{\n");
    unsigned count = 0;
    for (unsigned i = 0; i < scene->drawing->layer_count; i++) {
        const DrawnLayer *drawn = &scene->drawing->layers[i];
        unsigned number = layer_number(layers->writer, taken, drawn->name),
                 plane = plane_of(scene, i);
        count = MAX(count, number + 1);
        g_string_append_printf(items, "    [%u] = {.x = %d, .y = %d, .plane = %u, .properties = %s",
                               number, drawn->x, drawn->y, plane,
                               scene_properties(layers->writer, &drawn->properties));
        const FittedLayer *plain =
            plane && scene->layers[plane - 1].tile_cells ? &scene->layers[plane - 1] : NULL;
        bool kept = scene_keeps_cells(scene->drawing, drawn);
        if (kept || (plain && !places[plane - 1].linked))
            write_cells(layers, drawn, plain, kept, items);
        g_string_append(items, "},\n");
    }
    g_string_append_c(items, '}');
    g_string_append_printf(
        parts, "        .layers = %s, .layer_count = %u,\n",
        scene_table(layers->writer, "layers", "struct scene_layer", items->str, count, LAYER_BYTES),
        count);
}

// One axis of a plane.
typedef struct {
    char name, edge;
    const char *size;
    int origin;
    double parallax;
    unsigned cells, pixels, held, span, screen, most_margin;
    bool repeats;
} Axis;

static void append_axis(GString *out, const Axis *axis, unsigned tile_size, bool streams) {
    bool wraps = axis->repeats || axis->held != axis->cells;
    unsigned shown = (axis->screen + tile_size - 2) / tile_size + 1;
    unsigned margin =
        streams && axis->held >= shown + 2 * axis->most_margin ? axis->most_margin : 0;
    g_string_append_printf(
        out,
        "     .setup.%s = %u, .setup.edge_%c = %s,\n"
        "     .%c = {.origin = %d, .parallax = %ld, .cells = %u, .drawn = %u, .mask = %u,\n"
        "           .margin = %u, .span = %u, .streams = %d, .repeats = %d},\n",
        axis->size, wraps ? axis->held * tile_size : MIN(axis->pixels, axis->cells * tile_size),
        axis->edge, wraps ? "GPU_EDGE_REPEAT" : "GPU_EDGE_CLEAR", axis->name, axis->origin,
        lround(CLAMP(axis->parallax, -INT16_MAX, INT16_MAX) * FIXED_ONE), axis->cells,
        streams ? shown + 2 * margin : axis->cells, wraps ? axis->held - 1 : UINT16_MAX, margin,
        axis->span, streams, axis->repeats);
}

static void append_plane(Layers *layers, unsigned number, const MapPlace *place, const char *texels,
                         GString *out) {
    const FittedLayer *layer = &layers->scene->layers[number];
    const Pack *pack = layers->writer->pack;
    if (!layers->grids[number] && !place->linked)
        write_cell_grid(layers, number);
    unsigned depth = 2 * (GPU_LAYER_COUNT - number) - 1;
    g_string_append_printf(
        out,
        "    {.setup.texels = %s + %zu, .setup.map = %s + %zu,\n"
        "     .setup.stride = %u, .setup.palette = %u, .setup.bpp = %u, .setup.tile_size = %u,\n"
        "     .setup.cell_bits = %u, .setup.depth = %u, .setup.opaque = %d,\n"
        "     .grid = %s, .metatiles = %s, .tile_shift = %d, .blend = %u,\n",
        texels, layer->texels, place->name, place->offset, place->columns, layer->first_colour,
        layer->bpp, layer->tile_size, layer->cell_bits, depth, layer->opaque,
        layers->grids[number] ? layers->grids[number] : "0",
        layers->metatiles[number] ? layers->metatiles[number] : "0",
        g_bit_nth_lsf(layer->tile_size, -1), layer->blend);

    unsigned span_x = layer->tile_cells ? layer->span_x : 1,
             span_y = layer->tile_cells ? layer->span_y : 1;
    if (MAX(span_x, span_y) > UINT8_MAX)
        scene_refuse(layers->writer, "the cells of layer '%s' are more than %u pixels a side",
                     layer->name, UINT8_MAX * layer->tile_size);
    // The margin lets a raster handler or the copper sway each row sideways.
    append_axis(out,
                &(Axis){'x', 'u', "width", layer->x, layer->parallax_x, layer->columns,
                        layer->width, place->columns, span_x, pack->screen_width, 1,
                        layer->repeat_x},
                layer->tile_size, place->streams);
    append_axis(out,
                &(Axis){'y', 'v', "height", layer->y, layer->parallax_y, layer->rows, layer->height,
                        place->rows, span_y, pack->screen_height, 0, layer->repeat_y},
                layer->tile_size, place->streams);
    g_string_append(out, "    },\n");
}

void scene_write_layers(SceneWriter *writer, const FittedScene *scene, const MapPlace *places,
                        const char *texels, GString *parts) {
    scene_name_tiles(writer, scene->drawing);
    g_autoptr(GHashTable) type_numbers = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GString) types = g_string_new("{\n");
    Layers layers = {writer, scene, .type_numbers = type_numbers, .types = types};
    write_drawn_layers(&layers, places, parts);
    g_string_append_c(types, '}');
    g_string_append_printf(parts, "        .tiles = %s,\n",
                           scene_table(writer, "tiles", "struct scene_tile", types->str,
                                       g_hash_table_size(type_numbers), TILE_TYPE_BYTES));

    g_autoptr(GString) planes = g_string_new("{\n");
    for (unsigned i = 0; i < scene->layer_count; i++)
        append_plane(&layers, i, &places[i], texels, planes);
    g_string_append_c(planes, '}');
    g_string_append_printf(parts, "        .planes = %s, .plane_count = %u,\n",
                           scene_table(writer, "planes", "struct scene_plane", planes->str,
                                       scene->layer_count, PLANE_BYTES),
                           scene->layer_count);
}
