// A tile layer's data, in every encoding, and the meaning of a global tile id.
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include "defs/kakel_defs.h"
#include "tools/art/tiled.h"

#define GID_FLIP_X 0x80000000u
#define GID_FLIP_Y 0x40000000u
#define GID_TRANSPOSE 0x20000000u
#define GID_NUMBER 0x0fffffffu  // the bit between turns hexagons, and may be left set

static const char SPACES[] = " \t\r\n";

const Tileset *tiled_tileset_of(TiledReader *reader, uint32_t gid, uint32_t *first_gid) {
    GTreeNode *node = g_tree_lower_bound(reader->first_gids, GUINT_TO_POINTER(gid & GID_NUMBER));
    *first_gid = node ? GPOINTER_TO_UINT(g_tree_node_key(node)) : 0;
    return node ? g_tree_node_value(node) : NULL;
}

uint32_t tiled_cell(TiledReader *reader, const Tileset *tileset, uint32_t first_gid, uint32_t gid,
                    const int *column_and_row) {
    if (!(gid & GID_NUMBER))
        return 0;
    uint32_t id = (gid & GID_NUMBER) - first_gid;
    uint32_t cell =
        tileset ? GPOINTER_TO_UINT(g_hash_table_lookup(tileset->tiles, GUINT_TO_POINTER(id))) : 0;
    if (cell)
        return cell | (gid & GID_FLIP_X ? GPU_FLIP_X : 0) | (gid & GID_FLIP_Y ? GPU_FLIP_Y : 0) |
               (gid & GID_TRANSPOSE ? GPU_TRANSPOSE : 0);

    g_autofree char *where =
        column_and_row
            ? g_strdup_printf("column %d, row %d: ", column_and_row[0], column_and_row[1])
            : g_strdup("");
    if (tileset)
        tiled_fail(reader, "%stile %u of tileset '%.100s': %s", where, id, tileset->name,
                   tileset->fault ? tileset->fault : "there is no such tile");
    else
        tiled_fail(reader, "%stile %u is in no tileset", where, gid & GID_NUMBER);
    return 0;
}

// Each decoder fills at most `count` gids and returns how many the data holds, or any more than
// `count` if there are too many.

static size_t decode_csv(TiledReader *reader, const char *text, uint32_t *gids, size_t count) {
    size_t found = 0;
    for (text += strspn(text, SPACES); *text; found++) {
        char *end = NULL;
        unsigned long long gid = strtoull(text, &end, 10);
        const char *next = end + strspn(end, SPACES);
        if (!g_ascii_isdigit(*text) || gid > UINT32_MAX || (*next && *next != ','))
            return tiled_fail(reader, "cell %zu is '%.*s', not a tile's number", found,
                              (int)MIN(strcspn(text, ",\n"), 20), text);
        if (found < count)
            gids[found] = gid;
        text = *next ? next + 1 + strspn(next + 1, SPACES) : next;
    }
    return found;
}

static size_t decode_array(TiledReader *reader, json_t *array, uint32_t *gids, size_t count) {
    for (size_t i = 0; i < MIN(count, json_array_size(array)); i++) {
        json_t *value = json_array_get(array, i);
        double gid = json_number_value(value);
        if (json_is_number(value) && gid >= 0 && gid <= UINT32_MAX && gid == (uint32_t)gid)
            gids[i] = (uint32_t)gid;
        else if (!json_is_string(value) ||
                 decode_csv(reader, json_string_value(value), &gids[i], 1) != 1)
            return tiled_fail(reader, "cell %zu is not a tile's number", i);
    }
    return json_array_size(array);
}

// Like ZSTD_decompress, returns an error as a huge size.
static size_t inflate_zlib_or_gzip(void *to, size_t room, const uint8_t *from, size_t size) {
    enum { EITHER_HEADER = 32 };
    z_stream stream = {.next_in = from, .avail_in = size, .next_out = to, .avail_out = room};
    bool whole = inflateInit2(&stream, MAX_WBITS + EITHER_HEADER) == Z_OK &&
                 inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return whole ? stream.total_out : SIZE_MAX;
}

static size_t decode_base64(TiledReader *reader, const char *text, const char *compression,
                            uint32_t *gids, size_t count) {
    size_t size = 0, room = count * sizeof *gids;
    g_autofree uint8_t *bytes = g_base64_decode(text, &size);
    if (g_str_equal(compression, "zlib") || g_str_equal(compression, "gzip"))
        size = inflate_zlib_or_gzip(gids, room, bytes, size);
    else if (g_str_equal(compression, "zstd"))
        size = ZSTD_decompress(gids, room, bytes, size);
    else if (*compression)
        return tiled_fail(reader, "the compression '%.20s' is not supported", compression);
    else
        memcpy(gids, bytes, MIN(size, room));
    if (*compression && size > room)
        return tiled_fail(reader, "its %s data is damaged, or holds more than its %zu cells",
                          compression, count);
    for (size_t i = 0; i < count; i++)
        gids[i] = GUINT32_FROM_LE(gids[i]);
    return (size + (size > room ? sizeof *gids - 1 : 0)) / sizeof *gids;
}

static size_t decode(TiledReader *reader, json_t *layer, json_t *node, uint32_t *gids,
                     size_t count) {
    if (json_is_array(json_object_get(node, "data")))
        return decode_array(reader, json_object_get(node, "data"), gids, count);
    const char *text = tiled_text(reader, node, "data");
    const char *encoding = tiled_text(reader, layer, "encoding");
    if (g_str_equal(encoding, "base64"))
        return decode_base64(reader, text, tiled_text(reader, layer, "compression"), gids, count);
    if (*encoding && !g_str_equal(encoding, "csv"))
        return tiled_fail(reader, "the encoding '%.20s' is not supported", encoding);
    return decode_csv(reader, text, gids, count);
}

// The layer of an infinite map that has no chunks may still have white space.
static bool has_data(json_t *node) {
    json_t *data = json_object_get(node, "data");
    const char *text = json_string_value(data);
    return text ? text[strspn(text, SPACES)] : json_array_size(data) > 0;
}

static int read_side(TiledReader *reader, json_t *node, const char *key, int otherwise) {
    return tiled_has(node, key) ? tiled_whole(reader, node, key, 1, TILED_MAX_SIDE) : otherwise;
}

// `node` is one of the layer's chunks, or the layer itself.
static void read_chunk(TiledReader *reader, json_t *layer, json_t *node, unsigned index) {
    if (!has_data(node))
        return;
    TiledChunk chunk = {.layer = index,
                        .x = (int)tiled_place(reader, node, "x"),
                        .y = (int)tiled_place(reader, node, "y"),
                        .columns = read_side(reader, node, "width", reader->columns),
                        .rows = read_side(reader, node, "height", reader->rows)};
    size_t count = (size_t)chunk.columns * chunk.rows;
    if (!count)
        tiled_fail(reader, "its width or height is missing");
    if (!count || !tiled_count(reader, TILED_CELLS, count))
        return;
    chunk.cells = g_new0(uint32_t, count);
    g_array_append_val(reader->chunks, chunk);
    size_t found = decode(reader, layer, node, chunk.cells, count);
    if (found != count)
        tiled_fail(reader, "its data has %zu cells, not %dx%d", found, chunk.columns, chunk.rows);

    for (size_t i = 0; i < count && !reader->failed; i++) {
        if (!chunk.cells[i])
            continue;
        int column_and_row[] = {chunk.x + i % chunk.columns, chunk.y + i / chunk.columns};
        uint32_t first_gid = 0;
        const Tileset *tileset = tiled_tileset_of(reader, chunk.cells[i], &first_gid);
        chunk.cells[i] = tiled_cell(reader, tileset, first_gid, chunk.cells[i], column_and_row);
    }
}

void tiled_read_cells(TiledReader *reader, json_t *layer, unsigned index) {
    read_chunk(reader, layer, layer, index);
    json_t *chunks = json_object_get(layer, "chunks");
    for (size_t i = 0; i < json_array_size(chunks); i++)
        read_chunk(reader, layer, json_array_get(chunks, i), index);
}
