// Custom properties. Classes and lists are flattened into their members.
#include <string.h>

#include "tools/art/tiled.h"

enum { MAX_NAME_BYTES = 1024 };

typedef struct {
    TiledReader *reader;
    GArray *items;
    GHashTable *places;  // from a name to 1 + its index
} Gathering;

static void add(Gathering *gathering, Property property) {
    unsigned place = GPOINTER_TO_UINT(g_hash_table_lookup(gathering->places, property.name));
    if (place) {
        g_array_index(gathering->items, Property, place - 1) = property;
    } else {
        g_array_append_val(gathering->items, property);
        g_hash_table_insert(gathering->places, property.name,
                            GUINT_TO_POINTER(gathering->items->len));
    }
}

// For flags and numbers of no known type, such as a class's members in JSON.
static const char *type_of(json_t *value) {
    if (json_is_boolean(value))
        return "bool";
    return json_is_integer(value) ? "int" : "float";
}

static Property plain_property(TiledReader *reader, char *name, const char *type, json_t *value) {
    // Keyed by its name, so that a message gives that.
    json_auto_t *node = json_pack("{sO?}", name, value);
    Property property = {.name = name, .text = ""};
    if (g_str_equal(type, "int") || g_str_equal(type, "object")) {
        property.kind = PROPERTY_INT;
        property.number = tiled_whole(reader, node, name, INT32_MIN, UINT32_MAX);
    } else if (g_str_equal(type, "float")) {
        property.kind = PROPERTY_FLOAT;
        property.number = tiled_number(reader, node, name, 0);
    } else if (g_str_equal(type, "bool")) {
        property.kind = PROPERTY_BOOL;
        property.number = tiled_flag(reader, node, name, false);
    } else if (g_str_equal(type, "color")) {
        property.kind = PROPERTY_COLOUR;
        property.number = tiled_colour(reader, node, name, 0);
    } else if (json_is_boolean(value) || json_is_number(value)) {
        return plain_property(reader, name, type_of(value), value);
    } else {
        property.text = tiled_text(reader, node, name);
    }
    return property;
}

static void gather(Gathering *gathering, const char *prefix, json_t *members, json_t *types,
                   unsigned depth);

static void gather_one(Gathering *gathering, const char *prefix, const char *own_name,
                       const char *type, json_t *value, unsigned depth) {
    TiledReader *reader = gathering->reader;
    if (!tiled_count(reader, TILED_PROPERTIES, 1))
        return;
    char *name = tiled_keep(reader, g_strconcat(prefix, *prefix ? "." : "", own_name, NULL));
    if (strlen(name) > MAX_NAME_BYTES)
        tiled_fail(reader, "a property's name is past the limit of %d bytes", MAX_NAME_BYTES);
    else if (json_is_array(value) || json_is_object(value))
        gather(gathering, name, value, NULL, depth + 1);
    else if (!g_str_equal(type, "class") && !g_str_equal(type, "list"))
        add(gathering, plain_property(reader, name, type, value));
}

// `members` is an array of properties or of a list's items, or an object of bare values.
static void gather(Gathering *gathering, const char *prefix, json_t *members, json_t *types,
                   unsigned depth) {
    TiledReader *reader = gathering->reader;
    if (depth > TILED_MAX_NESTING) {
        tiled_fail(reader, "properties are nested past the limit of %d", TILED_MAX_NESTING);
        return;
    }
    const char *key = NULL;
    size_t index = 0;
    json_t *member = NULL;
    json_object_foreach(members, key, member) {
        gather_one(gathering, prefix, key, tiled_text(reader, types, key), member, depth);
    }
    json_array_foreach(members, index, member) {
        g_autofree char *number = g_strdup_printf("%zu", index);
        const char *name = tiled_has(member, "name") ? tiled_text(reader, member, "name") : number;
        json_t *value =
            json_object_get(member, tiled_has(member, "properties") ? "properties" : "value");
        gather_one(gathering, prefix, name, tiled_text(reader, member, "type"),
                   json_is_object(member) ? value : member, depth);
    }
}

Properties tiled_properties(TiledReader *reader, json_t *node, Properties inherited) {
    if (!tiled_count(reader, TILED_PROPERTIES, inherited.count) || !tiled_has(node, "properties"))
        return inherited;
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
    Gathering gathering = {reader, g_array_new(false, false, sizeof(Property)), places};
    for (unsigned i = 0; i < inherited.count; i++)
        add(&gathering, inherited.items[i]);
    gather(&gathering, "", json_object_get(node, "properties"),
           json_object_get(node, "propertytypes"), 0);
    unsigned count = gathering.items->len;
    return (Properties){tiled_keep(reader, g_array_free(gathering.items, false)), count};
}
