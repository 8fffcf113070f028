// What the parts of scenes_pack share: the tables and the named constants written so far.
#ifndef ART_SCENE_WRITER_H
#define ART_SCENE_WRITER_H

#include "firmware/sdk/scene_format.h"
#include "tools/art/scene.h"

// The size of the SDK's types on its own CPU. The generated C asserts them.
enum {
    PROPERTY_BYTES = 8,
    TILE_TYPE_BYTES = 12,
    POINT_BYTES = 4,
    OBJECT_BYTES = 40,
    GRID_BYTES = 28,
    PLANE_BYTES = 80,
    LAYER_BYTES = 24,
    FRAME_BYTES = 8,
    ANIMATION_BYTES = 12,
    SCENE_BYTES = 88,
};

typedef enum {
    NAMES_LAYER,
    NAMES_CLASS,
    NAMES_PROPERTY,
    NAMES_FLAG,
    NAMES_TILE,
    NAMES_KIND_COUNT
} NameKind;

typedef struct {
    Pack *pack;
    PackInput *input;  // the scene being written
    size_t ram_bytes;  // that it has added
    bool failed;       // and the reason has been printed
    GHashTable *tables;
    GHashTable *names[NAMES_KIND_COUNT];
    GHashTable *tilesets;  // the number of each one's tile 0
    GPtrArray *owned;      // freed with the writer
} SceneWriter;

void scene_writer_init(SceneWriter *writer, Pack *pack);
void scene_writer_clear(SceneWriter *writer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SceneWriter, scene_writer_clear)

// Gives the writer memory to free.
void *scene_own(SceneWriter *writer, void *memory);

// Prints the reason after the scene's path, unless the writer has failed already.
G_GNUC_PRINTF(2, 3) void scene_refuse(SceneWriter *writer, const char *format, ...);

// Defines an array in RAM, unless an equal one has been, and returns its name; "0" if it is empty.
const char *scene_table(SceneWriter *writer, const char *part, const char *type, const char *items,
                        size_t count, size_t item_bytes);
// The same for numbers, packed into words at so many bits each.
const char *scene_numbers(SceneWriter *writer, const char *part, const uint32_t *numbers,
                          size_t count, unsigned bits);
GBytes *scene_packed_bits(const uint32_t *numbers, size_t count, unsigned bits);

// A name's number among those of its kind, from 0. The first use defines its constant.
unsigned scene_name(SceneWriter *writer, NameKind kind, const char *name);

// A drawing's tile and flips as the SDK numbers them, once scene_number_tiles has seen every scene.
void scene_number_tiles(SceneWriter *writer, const FittedScene *scenes, unsigned count);
uint32_t scene_cell(const SceneWriter *writer, const Drawing *drawing, uint32_t cell);

// scene_grid.c. Returns the name of a struct scene_grid of these kinds.
const char *scene_grid(SceneWriter *writer, const uint32_t *kinds, unsigned kind_count,
                       unsigned columns, unsigned rows, uint32_t first_cell);

// scene_objects.c. The first two return a table's name.
const char *scene_properties(SceneWriter *writer, const Properties *properties);
const char *scene_objects(SceneWriter *writer, const Drawing *drawing);
// The initialiser of a tile's struct scene_tile; NULL if it has no class or properties.
char *scene_tile_type(SceneWriter *writer, const DrawnTile *tile);
// Defines constants for all tiles, so that a game still builds when a map stops using one.
void scene_name_tiles(SceneWriter *writer, const Drawing *drawing);

// scene_texels.c. Copies of the scenes that have one set of texels, with each tile in it once.
const FittedScene *scenes_share_texels(SceneWriter *writer, const FittedScene *scenes,
                                       unsigned count);

// scene_compress.c. What scene_unpack reads.
GBytes *scene_compress(const uint8_t *bytes, size_t count);

// scene_maps.c. Where in MAP each fitted layer goes.
typedef struct {
    unsigned columns, rows;  // that MAP holds
    bool streams;
    bool linked;       // it has MAP to itself, and starts with its cells there
    const char *name;  // of the array that it is in
    size_t offset;
} MapPlace;

typedef MapPlace MapPlaces[GPU_LAYER_COUNT];
bool scenes_place_maps(SceneWriter *writer, PackInput *const *inputs, const FittedScene *scenes,
                       unsigned count, MapPlaces *places);
// Whether a game can read a drawn layer's cells.
bool scene_keeps_cells(const Drawing *drawing, const DrawnLayer *layer);

// scene_layers.c. Appends the scene's planes, layers and tile types, as members of its parts.
void scene_write_layers(SceneWriter *writer, const FittedScene *scene, const MapPlace *places,
                        const char *texels, GString *parts);

#endif
