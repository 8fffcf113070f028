// Tilesets: one picture cut by a grid, or a collection with a picture for each tile.
#include <math.h>
#include <string.h>

#include "sim/cli.h"
#include "tools/art/tiled.h"

static uint32_t cell_of(const Tileset *tileset, unsigned id) {
    return GPOINTER_TO_UINT(g_hash_table_lookup(tileset->tiles, GUINT_TO_POINTER(id)));
}

// NULL if there is none. Good until the next tile is added.
static DrawnTile *find_tile(TiledReader *reader, const Tileset *tileset, unsigned id) {
    uint32_t cell = cell_of(tileset, id);
    return cell ? &g_array_index(reader->storage->tiles, DrawnTile, (cell >> 3) - 1) : NULL;
}

static void add_tile(TiledReader *reader, Tileset *tileset, DrawnTile tile) {
    if (!tiled_count(reader, TILED_TILES, 1))
        return;
    tile.tileset = tileset->name;
    tile.class_name = "";
    g_array_append_val(reader->storage->tiles, tile);
    g_hash_table_insert(tileset->tiles, GUINT_TO_POINTER(tile.id),
                        GUINT_TO_POINTER(reader->storage->tiles->len << 3));
}

// As in Tiled, the picture decides how many tiles there are, whatever `columns` says.
static void cut_grid(TiledReader *reader, Tileset *tileset, json_t *node) {
    DrawnTile tile = {.bitmap = tiled_picture(reader, node, &tileset->fault)};
    if (!tile.bitmap)
        return;
    tile.width = tiled_whole(reader, node, "tilewidth", 1, TILED_MAX_TILE_SIDE);
    tile.height = tiled_whole(reader, node, "tileheight", 1, TILED_MAX_TILE_SIDE);
    unsigned margin = tiled_whole(reader, node, "margin", 0, TILED_MAX_PLACE);
    unsigned spacing = tiled_whole(reader, node, "spacing", 0, TILED_MAX_PLACE);
    for (tile.y = margin; tile.y + tile.height <= tile.bitmap->height && !reader->failed;
         tile.y += tile.height + spacing) {
        for (tile.x = margin; tile.x + tile.width <= tile.bitmap->width;
             tile.x += tile.width + spacing, tile.id++)
            add_tile(reader, tileset, tile);
    }
}

static void add_collected_tile(TiledReader *reader, Tileset *tileset, json_t *node, unsigned id) {
    const Bitmap *bitmap = tiled_picture(reader, node, &tileset->fault);
    if (!bitmap)
        return;
    DrawnTile tile = {.bitmap = bitmap, .id = id};
    tile.x = tiled_whole(reader, node, "x", 0, bitmap->width - 1);
    tile.y = tiled_whole(reader, node, "y", 0, bitmap->height - 1);
    unsigned width = tiled_whole(reader, node, "width", 0, bitmap->width - tile.x);
    unsigned height = tiled_whole(reader, node, "height", 0, bitmap->height - tile.y);
    tile.width = width ? width : bitmap->width - tile.x;
    tile.height = height ? height : bitmap->height - tile.y;
    add_tile(reader, tileset, tile);
}

static void read_frames(TiledReader *reader, Tileset *tileset, DrawnTile *tile, json_t *frames) {
    tile->frames = tiled_keep(reader, g_new(DrawnFrame, json_array_size(frames)));
    tile->frame_count = 0;
    size_t index = 0;
    json_t *frame = NULL;
    json_array_foreach(frames, index, frame) {
        unsigned id = tiled_whole(reader, frame, "tileid", 0, INT32_MAX);
        uint32_t cell = cell_of(tileset, id);
        if (!cell) {
            if (!tileset->fault)
                tileset->fault = tiled_keep(
                    reader, g_strdup_printf("tile %u is animated with tile %u, which is missing",
                                            tile->id, id));
            g_hash_table_remove(tileset->tiles, GUINT_TO_POINTER(tile->id));
            return;
        }
        tile->frames[tile->frame_count++] =
            (DrawnFrame){(cell >> 3) - 1, tiled_whole(reader, frame, "duration", 0, INT32_MAX)};
    }
}

static void describe_tile(TiledReader *reader, Tileset *tileset, json_t *node, unsigned id) {
    DrawnTile *tile = find_tile(reader, tileset, id);
    if (!tile)
        return;
    if (*tiled_class(reader, node))
        tile->class_name = tiled_class(reader, node);
    tile->properties = tiled_properties(reader, node, tile->properties);
    if (tiled_has(node, "animation"))
        read_frames(reader, tileset, tile, json_object_get(node, "animation"));
}

// Before its version 1.2, Tiled's JSON kept tiles and their properties in objects, by id.
static json_t *list_tiles(json_t *node) {
    json_t *tiles = json_object_get(node, "tiles");
    json_t *list = json_is_array(tiles) ? json_copy(tiles) : json_array();
    const char *id = NULL;
    json_t *value = NULL;
    json_object_foreach(tiles, id, value) {
        json_object_set_new(value, "id", json_string(id));
        json_array_append(list, value);
    }
    json_t *types = json_object_get(node, "tilepropertytypes");
    json_object_foreach(json_object_get(node, "tileproperties"), id, value) {
        json_array_append_new(list, json_pack("{sssOsO*}", "id", id, "properties", value,
                                              "propertytypes", json_object_get(types, id)));
    }
    return list;
}

static void for_each_tile(TiledReader *reader, Tileset *tileset, json_t *tiles,
                          void (*read)(TiledReader *, Tileset *, json_t *, unsigned)) {
    size_t index = 0;
    json_t *node = NULL;
    json_array_foreach(tiles, index, node) {
        unsigned id = tiled_whole(reader, node, "id", 0, INT32_MAX);
        tiled_at(reader, "tileset '%.100s', tile %u", tileset->name, id);
        read(reader, tileset, node, id);
    }
}

// Gives the tile a picture of its own, of the size of the map's cells.
static void scale_to_cell(TiledReader *reader, DrawnTile *tile, bool keeps_aspect) {
    unsigned width = reader->drawing->cell_width, height = reader->drawing->cell_height;
    if ((tile->width == width && tile->height == height) ||
        !tiled_count(reader, TILED_PIXELS, (size_t)width * height))
        return;
    double scale_x = (double)width / tile->width, scale_y = (double)height / tile->height;
    if (keeps_aspect)
        scale_x = scale_y = fmin(scale_x, scale_y);
    Bitmap *scaled = tiled_new_bitmap(reader);
    *scaled = (Bitmap){
        .width = width, .height = height, .pixels = allocate(sizeof(uint32_t) * width * height)};
    for (unsigned y = 0; y < height; y++) {
        for (unsigned x = 0; x < width; x++) {
            double from_x = (x + 0.5 - width / 2.0) / scale_x + tile->width / 2.0;
            double from_y = (y + 0.5 - height / 2.0) / scale_y + tile->height / 2.0;
            if (from_x >= 0 && from_x < tile->width && from_y >= 0 && from_y < tile->height)
                scaled->pixels[y * width + x] =
                    tile->bitmap->pixels[(tile->y + (size_t)from_y) * tile->bitmap->width +
                                         tile->x + (size_t)from_x];
        }
    }
    tile->bitmap = scaled;
    tile->x = tile->y = 0;
    tile->width = width;
    tile->height = height;
    tile->offset_x = lround(tile->offset_x * scale_x);
    tile->offset_y = lround(tile->offset_y * scale_y);
}

static void place_tiles(TiledReader *reader, json_t *node, unsigned first) {
    json_t *offset = json_object_get(node, "tileoffset");
    int x = tiled_whole(reader, offset, "x", -TILED_MAX_TILE_SIDE, TILED_MAX_TILE_SIDE);
    int y = tiled_whole(reader, offset, "y", -TILED_MAX_TILE_SIDE, TILED_MAX_TILE_SIDE);
    bool fills_cell = tiled_text_is(reader, node, "tilerendersize", "grid");
    bool keeps_aspect = tiled_text_is(reader, node, "fillmode", "preserve-aspect-fit");
    for (unsigned i = first; i < reader->storage->tiles->len; i++) {
        DrawnTile *tile = &g_array_index(reader->storage->tiles, DrawnTile, i);
        tile->offset_x = x;
        tile->offset_y = y;
        if (fills_cell)
            scale_to_cell(reader, tile, keeps_aspect);
    }
}

static void read_anchor(Tileset *tileset, const char *alignment) {
    if (!*alignment || g_str_equal(alignment, "unspecified"))
        alignment = "bottomleft";
    tileset->anchor_x = strstr(alignment, "left") ? 0 : strstr(alignment, "right") ? 1 : 0.5;
    tileset->anchor_y = strstr(alignment, "top") ? 0 : strstr(alignment, "bottom") ? 1 : 0.5;
}

static void read_tileset(TiledReader *reader, Tileset *tileset, json_t *node) {
    tileset->name = tiled_text(reader, node, "name");
    tiled_at(reader, "tileset '%.100s'", tileset->name);
    if (tiled_has(node, "source"))
        tiled_fail(reader, "a tileset's file cannot name another as its source");
    read_anchor(tileset, tiled_text(reader, node, "objectalignment"));
    unsigned first = reader->storage->tiles->len;
    json_auto_t *tiles = list_tiles(node);
    cut_grid(reader, tileset, node);
    for_each_tile(reader, tileset, tiles, add_collected_tile);
    for_each_tile(reader, tileset, tiles, describe_tile);
    tiled_at(reader, "tileset '%.100s'", tileset->name);
    place_tiles(reader, node, first);
}

Tileset *tiled_tileset(TiledReader *reader, json_t *reference) {
    const char *source = tiled_text(reader, reference, "source");
    g_autofree char *beside = art_file_beside(reader->file, source);
    const char *referrer = reader->file, *path = *source ? beside : referrer;
    bool found = !*source || g_file_test(path, G_FILE_TEST_EXISTS);
    json_t *node = *source && found ? tiled_tree(reader, &path, "tileset") : reference;
    Tileset *tileset = g_hash_table_lookup(reader->tilesets, node);
    if (tileset)
        return tileset;

    tileset = g_new(Tileset, 1);
    *tileset = (Tileset){.name = (char *)source, .tiles = g_hash_table_new(NULL, NULL)};
    g_hash_table_insert(reader->tilesets, node, tileset);
    if (!found) {
        tileset->fault = tiled_keep(reader, g_strdup_printf("cannot find the tileset %s", path));
        return tileset;
    }
    g_autofree char *place = g_strdup(reader->place);
    reader->file = path;
    read_tileset(reader, tileset, node);
    reader->file = referrer;
    tiled_at(reader, "%s", place);
    return tileset;
}
