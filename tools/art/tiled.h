// What the parts of the Tiled reader share. They all read a tree in the shape of Tiled's JSON;
// tiled_xml.c puts XML into that shape, with its numbers and flags still text.
#ifndef ART_TILED_H
#define ART_TILED_H

#include "tools/art/art_file.h"
#include "tools/art/drawing.h"

enum {
    TILED_MAX_SIDE = 1 << 15,       // of a map, in cells
    TILED_MAX_TILE_SIDE = 1 << 13,  // in pixels
    TILED_MAX_PLACE = 1 << 24,      // in pixels or cells, either way from the origin
    TILED_MAX_NESTING = 32,         // of groups, and of properties
};

// What a map has a limited number of.
typedef enum {
    TILED_CELLS,
    TILED_PIXELS,
    TILED_TILES,
    TILED_LAYERS,
    TILED_OBJECTS,
    TILED_PROPERTIES,
    TILED_POINTS,
    TILED_COUNTS
} TiledCount;

// The `storage` of a Drawing. Its text points into the trees, so is seldom copied.
typedef struct {
    GArray *tiles, *layers, *objects;
    GPtrArray *files, *blocks, *bitmaps, *trees;
} TiledStorage;

typedef struct {
    char *name;
    GHashTable *tiles;          // from an id to its cell
    const char *fault;          // why some tiles are missing, which matters only if one is used
    double anchor_x, anchor_y;  // of a tile object, in parts of its size from its top left
} Tileset;

// A rectangle of a layer's cells, which waits here until the map's bounds are known.
typedef struct {
    unsigned layer;
    int x, y, columns, rows;
    uint32_t *cells;
} TiledChunk;

// After the first error, which alone is printed, every function gives harmless values.
typedef struct {
    Drawing *drawing;
    TiledStorage *storage;
    bool failed;
    const char *file;  // that is being read
    char place[256];   // in it, such as "layer 'Ground'"
    size_t counts[TILED_COUNTS];
    GHashTable *trees, *pictures;  // by path
    GHashTable *tilesets;          // by tree
    GTree *first_gids;             // to tilesets, from the highest
    GArray *chunks;
    int columns, rows;             // as the map gives them
    int left, top, right, bottom;  // what layers' offsets add to the rendering, in pixels
} TiledReader;

// tiled_xml.c. On failure, prints why.
json_t *tiled_read_xml(const char *path);

// tiled_reader.c
void tiled_reader_open(TiledReader *reader, Drawing *drawing, const char *path);
void tiled_reader_close(TiledReader *reader);
void tiled_storage_free(TiledStorage *storage);
__attribute__((format(printf, 2, 3))) bool tiled_fail(TiledReader *reader, const char *format, ...);
__attribute__((format(printf, 2, 3))) void tiled_at(TiledReader *reader, const char *format, ...);
bool tiled_count(TiledReader *reader, TiledCount what, size_t more);
void *tiled_keep(TiledReader *reader, void *block);  // until the drawing is freed
Bitmap *tiled_new_bitmap(TiledReader *reader);
// The root of a file that must hold a `kind`: "map", "tileset" or "template". `*path` becomes a
// string that lasts. NULL on failure.
json_t *tiled_tree(TiledReader *reader, const char **path, const char *kind);
// The picture that `node` names. If there is none that can be read, `*fault` says why.
const Bitmap *tiled_picture(TiledReader *reader, json_t *node, const char **fault);
const Bitmap *tiled_read_png(TiledReader *reader, const char *path, uint32_t colour_key);

// tiled_values.c. A member that is absent has the value `otherwise`, or else 0 or "".
bool tiled_has(json_t *node, const char *key);
char *tiled_text(TiledReader *reader, json_t *node, const char *key);
bool tiled_text_is(TiledReader *reader, json_t *node, const char *key, const char *text);
char *tiled_class(TiledReader *reader, json_t *node);
double tiled_number(TiledReader *reader, json_t *node, const char *key, double otherwise);
double tiled_place(TiledReader *reader, json_t *node, const char *key);
int64_t tiled_whole(TiledReader *reader, json_t *node, const char *key, int64_t least,
                    int64_t most);
bool tiled_flag(TiledReader *reader, json_t *node, const char *key, bool otherwise);
uint32_t tiled_colour(TiledReader *reader, json_t *node, const char *key, uint32_t otherwise);

// tiled_properties.c. Those of `node` replace inherited ones of the same name.
Properties tiled_properties(TiledReader *reader, json_t *node, Properties inherited);

// tiled_tileset.c. `reference` is a member of the file being read.
Tileset *tiled_tileset(TiledReader *reader, json_t *reference);

// tiled_cells.c
const Tileset *tiled_tileset_of(TiledReader *reader, uint32_t gid, uint32_t *first_gid);
// `column_and_row` is for messages, and may be NULL.
uint32_t tiled_cell(TiledReader *reader, const Tileset *tileset, uint32_t first_gid, uint32_t gid,
                    const int *column_and_row);
void tiled_read_cells(TiledReader *reader, json_t *layer, unsigned index);

// tiled_layers.c
void tiled_read_layers(TiledReader *reader, json_t *map);

// tiled_objects.c. `x` and `y` are the layer's offset.
void tiled_read_objects(TiledReader *reader, json_t *layer, double x, double y, bool visible);

// tiled_map.c
void tiled_read_map(TiledReader *reader);

#endif
