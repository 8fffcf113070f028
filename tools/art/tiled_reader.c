// The reader's errors, limits, memory and files.
#include "sim/cli.h"
#include "tools/art/tiled.h"

static const struct {
    size_t most;
    const char *name;
} LIMITS[TILED_COUNTS] = {
    [TILED_CELLS] = {1 << 26, "cells in all its layers"},
    [TILED_PIXELS] = {1 << 28, "pixels in all its pictures"},
    [TILED_TILES] = {1 << 20, "tiles"},
    [TILED_LAYERS] = {1 << 12, "layers"},
    [TILED_OBJECTS] = {1 << 20, "objects"},
    [TILED_PROPERTIES] = {1 << 20, "properties"},
    [TILED_POINTS] = {1 << 22, "points in polygons and polylines"},
};

static void free_bitmap(void *bitmap) {
    bitmap_free(bitmap);
    g_free(bitmap);
}

static void free_tree(void *tree) {
    json_decref(tree);
}

static void free_tileset(void *tileset) {
    g_hash_table_unref(((Tileset *)tileset)->tiles);
    g_free(tileset);
}

static void clear_chunk(void *chunk) {
    g_free(((TiledChunk *)chunk)->cells);
}

static int highest_first(const void *a, const void *b) {
    return GPOINTER_TO_INT(b) - GPOINTER_TO_INT(a);
}

void tiled_reader_open(TiledReader *reader, Drawing *drawing, const char *path) {
    TiledStorage *storage = g_new(TiledStorage, 1);
    *storage = (TiledStorage){.tiles = g_array_new(false, true, sizeof(DrawnTile)),
                              .layers = g_array_new(false, true, sizeof(DrawnLayer)),
                              .objects = g_array_new(false, true, sizeof(DrawnObject)),
                              .files = g_ptr_array_new_with_free_func(g_free),
                              .blocks = g_ptr_array_new_with_free_func(g_free),
                              .bitmaps = g_ptr_array_new_with_free_func(free_bitmap),
                              .trees = g_ptr_array_new_with_free_func(free_tree)};
    *reader =
        (TiledReader){.drawing = drawing,
                      .storage = storage,
                      .file = path,
                      .trees = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                      .pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                      .tilesets = g_hash_table_new_full(NULL, NULL, NULL, free_tileset),
                      .first_gids = g_tree_new(highest_first),
                      .chunks = g_array_new(false, false, sizeof(TiledChunk))};
    g_array_set_clear_func(reader->chunks, clear_chunk);
    *drawing =
        (Drawing){.path = tiled_keep(reader, g_strdup(path)), .class_name = "", .storage = storage};
}

void tiled_reader_close(TiledReader *reader) {
    g_hash_table_unref(reader->trees);
    g_hash_table_unref(reader->pictures);
    g_hash_table_unref(reader->tilesets);
    g_tree_unref(reader->first_gids);
    g_array_unref(reader->chunks);
}

void tiled_storage_free(TiledStorage *storage) {
    g_array_unref(storage->tiles);
    g_array_unref(storage->layers);
    g_array_unref(storage->objects);
    g_ptr_array_unref(storage->files);
    g_ptr_array_unref(storage->blocks);
    g_ptr_array_unref(storage->bitmaps);
    g_ptr_array_unref(storage->trees);
    g_free(storage);
}

bool tiled_fail(TiledReader *reader, const char *format, ...) {
    if (reader->failed)
        return false;
    reader->failed = true;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *why = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return complain("%s: %s%s%s", reader->file, reader->place, *reader->place ? ": " : "", why);
}

void tiled_at(TiledReader *reader, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(reader->place, sizeof reader->place, format, arguments);
    va_end(arguments);
}

bool tiled_count(TiledReader *reader, TiledCount what, size_t more) {
    reader->counts[what] += more;
    if (reader->counts[what] > LIMITS[what].most)
        tiled_fail(reader, "the map is past the limit of %zu %s", LIMITS[what].most,
                   LIMITS[what].name);
    return !reader->failed;
}

void *tiled_keep(TiledReader *reader, void *block) {
    g_ptr_array_add(reader->storage->blocks, block);
    return block;
}

Bitmap *tiled_new_bitmap(TiledReader *reader) {
    Bitmap *bitmap = g_new0(Bitmap, 1);
    g_ptr_array_add(reader->storage->bitmaps, bitmap);
    return bitmap;
}

static const char *note_file(TiledReader *reader, const char *path) {
    char *copy = g_strdup(path);
    g_ptr_array_add(reader->storage->files, copy);
    return copy;
}

static bool is_json(const char *path) {
    static const char *const EXTENSIONS[] = {".json", ".tmj", ".tsj", ".tj"};
    for (size_t i = 0; i < G_N_ELEMENTS(EXTENSIONS); i++) {
        if (art_file_is(path, EXTENSIONS[i]))
            return true;
    }
    return false;
}

// Before its version 1.0, Tiled gave no type in JSON.
static bool holds(json_t *root, const char *kind) {
    const char *type = json_string_value(json_object_get(root, "type"));
    if (type)
        return g_str_equal(type, kind);
    if (tiled_has(root, "object"))
        return g_str_equal(kind, "template");
    return tiled_has(root, "tilewidth") &&
           g_str_equal(kind, tiled_has(root, "layers") ? "map" : "tileset");
}

typedef struct {
    const char *path;
    json_t *root;
} Tree;

json_t *tiled_tree(TiledReader *reader, const char **path, const char *kind) {
    if (reader->failed)
        return NULL;
    // So that a file is read once, however its name is spelt.
    g_autofree char *key = g_canonicalize_filename(*path, NULL);
    Tree *tree = g_hash_table_lookup(reader->trees, key);
    if (!tree) {
        if (*reader->place && !g_file_test(*path, G_FILE_TEST_EXISTS)) {
            tiled_fail(reader, "cannot find the %s %s", kind, *path);
            return NULL;
        }
        tree = tiled_keep(reader, g_new(Tree, 1));
        tree->path = note_file(reader, *path);
        tree->root = is_json(*path) ? art_file_read_json(*path) : tiled_read_xml(*path);
        reader->failed = !tree->root;
        g_ptr_array_add(reader->storage->trees, tree->root);
        g_hash_table_insert(reader->trees, g_steal_pointer(&key), tree);
    }
    *path = tree->path;
    if (!reader->failed && !holds(tree->root, kind)) {
        if (*reader->place)
            tiled_fail(reader, "%s is not a Tiled %s", *path, kind);
        else
            tiled_fail(reader, "this is not a Tiled %s", kind);
    }
    return reader->failed ? NULL : tree->root;
}

static void clear_colour(uint32_t *colours, size_t count, uint32_t key) {
    for (size_t i = 0; i < count; i++) {
        if (colours[i] == key)
            colours[i] = 0;
    }
}

const Bitmap *tiled_read_png(TiledReader *reader, const char *path, uint32_t colour_key) {
    Bitmap read;
    if (reader->failed || !bitmap_read_png(&read, path)) {
        reader->failed = true;
        return NULL;
    }
    note_file(reader, path);
    Bitmap *bitmap = tiled_new_bitmap(reader);
    *bitmap = read;
    size_t pixel_count = (size_t)bitmap->width * bitmap->height;
    clear_colour(bitmap->pixels, pixel_count, colour_key);
    clear_colour(bitmap->colours, bitmap->colour_count, colour_key);
    return tiled_count(reader, TILED_PIXELS, pixel_count) ? bitmap : NULL;
}

static char *picture_fault(json_t *node, const char *name, const char *path) {
    if (tiled_has(node, "imagedata") || g_str_has_prefix(name, "data:"))
        return g_strdup("embedded pictures are not supported; save it as a PNG file");
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return g_strdup_printf("cannot find the picture %s", path);
    if (!art_file_is(path, ".png"))
        return g_strdup_printf("only PNG pictures are supported, not %s", path);
    return NULL;
}

const Bitmap *tiled_picture(TiledReader *reader, json_t *node, const char **fault) {
    const char *name = tiled_text(reader, node, "image");
    if (!*name && !tiled_has(node, "imagedata"))
        return NULL;
    g_autofree char *path = art_file_beside(reader->file, name);
    char *why = picture_fault(node, name, path);
    if (why) {
        *fault = tiled_keep(reader, why);
        return NULL;
    }
    uint32_t colour_key = tiled_colour(reader, node, "transparentcolor", 0);
    g_autofree char *full_path = g_canonicalize_filename(path, NULL);
    char *key = g_strdup_printf("%08x%s", colour_key, full_path);
    const Bitmap *bitmap = g_hash_table_lookup(reader->pictures, key);
    if (!bitmap)
        bitmap = tiled_read_png(reader, path, colour_key);
    g_hash_table_insert(reader->pictures, key, (void *)bitmap);
    return bitmap;
}
