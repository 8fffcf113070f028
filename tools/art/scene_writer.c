#include "tools/art/scene_writer.h"

#include "sim/cli.h"

enum { MOST_FLAGS = 32 };

static GHashTable *text_table_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

void scene_writer_init(SceneWriter *writer, Pack *pack) {
    *writer = (SceneWriter){.pack = pack,
                            .tables = text_table_new(),
                            .tilesets = text_table_new(),
                            .owned = g_ptr_array_new_with_free_func(g_free)};
    for (NameKind kind = 0; kind < NAMES_KIND_COUNT; kind++)
        writer->names[kind] = text_table_new();
}

void scene_writer_clear(SceneWriter *writer) {
    g_hash_table_unref(writer->tables);
    g_hash_table_unref(writer->tilesets);
    g_ptr_array_unref(writer->owned);
    for (NameKind kind = 0; kind < NAMES_KIND_COUNT; kind++)
        g_hash_table_unref(writer->names[kind]);
}

void *scene_own(SceneWriter *writer, void *memory) {
    g_ptr_array_add(writer->owned, memory);
    return memory;
}

void scene_refuse(SceneWriter *writer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *reason = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!writer->failed)
        complain("%s: %s", writer->input->path, reason);
    writer->failed = true;
}

const char *scene_table(SceneWriter *writer, const char *part, const char *type, const char *items,
                        size_t count, size_t item_bytes) {
    if (!count)
        return "0";
    g_autofree char *key = g_strconcat(type, items, NULL);
    const char *name = g_hash_table_lookup(writer->tables, key);
    if (name)
        return name;
    name = c_name(writer->pack->names, "%s_%s", writer->input->name, part);
    g_hash_table_insert(writer->tables, g_steal_pointer(&key), (char *)name);
    g_string_append_printf(writer->pack->source, "\nstatic const %s %s[] = %s;\n", type, name,
                           items);
    writer->ram_bytes += count * item_bytes;
    return name;
}

static size_t words_for(size_t count, unsigned bits) {
    return (count * bits + 31) / 32;
}

GBytes *scene_packed_bits(const uint32_t *numbers, size_t count, unsigned bits) {
    uint32_t *words = g_new0(uint32_t, words_for(count, bits));
    for (size_t i = 0; i < count; i++)
        words[i * bits / 32] |= numbers[i] << i * bits % 32;
    return g_bytes_new_take(words, 4 * words_for(count, bits));
}

const char *scene_numbers(SceneWriter *writer, const char *part, const uint32_t *numbers,
                          size_t count, unsigned bits) {
    g_autoptr(GBytes) words = scene_packed_bits(numbers, count, bits);
    g_autoptr(GString) items = g_string_new(NULL);
    c_append_numbers(items, g_bytes_get_data(words, NULL), words_for(count, bits), 4);
    return scene_table(writer, part, "uint32_t", items->str, words_for(count, bits), 4);
}

unsigned scene_name(SceneWriter *writer, NameKind kind, const char *name) {
    GHashTable *names = writer->names[kind];
    gpointer found = NULL;
    if (g_hash_table_lookup_extended(names, name, NULL, &found))
        return GPOINTER_TO_UINT(found);
    unsigned number = g_hash_table_size(names);
    g_hash_table_insert(names, g_strdup(name), GUINT_TO_POINTER(number));
    if (number >= UINT16_MAX)
        scene_refuse(writer, "'%s' is one name too many: the limit is %u", name, UINT16_MAX);

    if (kind == NAMES_LAYER)
        pack_constant(writer->pack, NULL, number, "layer_%s", name);
    else if (kind == NAMES_CLASS)
        pack_constant(writer->pack, NULL, number + 1, "class_%s", name);
    else if (kind == NAMES_PROPERTY)
        pack_constant(writer->pack, NULL, number + 1, "property_%s", name);
    else if (kind == NAMES_FLAG && number < MOST_FLAGS)
        pack_constant(writer->pack, NULL, 1LL << number, "flag_%s", name);
    else if (kind == NAMES_FLAG)
        pack_note(writer->pack, writer->input,
                  "all %d flags are taken, so read '%s' with scene_number", MOST_FLAGS, name);
    return number;
}

void scene_number_tiles(SceneWriter *writer, const FittedScene *scenes, unsigned count) {
    // The table first holds each tileset's size, which may differ between maps that embed it.
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    for (const FittedScene *scene = scenes; scene < scenes + count; scene++) {
        for (unsigned i = 0; i < scene->drawing->tile_count; i++) {
            const DrawnTile *tile = &scene->drawing->tiles[i];
            unsigned size = GPOINTER_TO_UINT(g_hash_table_lookup(writer->tilesets, tile->tileset));
            if (!size)
                g_ptr_array_add(order, (char *)tile->tileset);
            g_hash_table_insert(writer->tilesets, g_strdup(tile->tileset),
                                GUINT_TO_POINTER(MAX(size, tile->id + 1)));
        }
    }
    uint64_t first = 1;
    for (unsigned i = 0; i < order->len; i++) {
        const char *name = order->pdata[i];
        unsigned size = GPOINTER_TO_UINT(g_hash_table_lookup(writer->tilesets, name));
        g_hash_table_insert(writer->tilesets, g_strdup(name), GUINT_TO_POINTER(first));
        pack_constant(writer->pack, NULL, (int64_t)first, "tileset_%s", name);
        first += size;
        if (first > 1 << SCENE_FLIP_SHIFT)
            scene_refuse(writer, "with tileset '%s' there are more than %d tiles in the pack", name,
                         (1 << SCENE_FLIP_SHIFT) - 1);
    }
}

uint32_t scene_cell(const SceneWriter *writer, const Drawing *drawing, uint32_t cell) {
    if (!cell)
        return 0;
    const DrawnTile *tile = &drawing->tiles[(cell >> 3) - 1];
    unsigned first = GPOINTER_TO_UINT(g_hash_table_lookup(writer->tilesets, tile->tileset));
    return (first + tile->id) | (cell & 7) << SCENE_FLIP_SHIFT;
}
