// Tiled's objects, classes and properties as C tables.
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "tools/art/scene_writer.h"

// docs/sdk/scenes.md describes these. They are for the packer, so they take no RAM.
static bool is_option(const Property *property) {
    static const char *const options[] = {"cells", "keep", "whole", NULL};
    return property->kind == PROPERTY_BOOL && g_strv_contains(options, property->name);
}

// `whose` and `what` name the number if it is out of range.
static int64_t whole(SceneWriter *writer, double number, double least, double most,
                     const char *whose, const char *what) {
    number = round(number);
    if (number >= least && number <= most)
        return (int64_t)number;
    scene_refuse(writer, "the %s of '%s' is %g, outside %.0f to %.0f", what, whose, number, least,
                 most);
    return 0;
}

static void append_text(SceneWriter *writer, GString *out, const char *text) {
    c_append_string(out, text);
    writer->ram_bytes += *text ? (strlen(text) + 4) & ~3U : 0;
}

static void append_property(SceneWriter *writer, GString *out, const Property *property) {
    g_string_append_printf(out, "    {%u, ",
                           scene_name(writer, NAMES_PROPERTY, property->name) + 1);
    double number = property->number;
    if (property->kind == PROPERTY_TEXT) {
        g_string_append(out, "SCENE_TEXT, .text = ");
        append_text(writer, out, property->text);
    } else if (property->kind == PROPERTY_FLOAT && fabs(number) < INT16_MAX) {
        g_string_append_printf(out, "SCENE_FIXED, .number = %ld", lround(number * FIXED_ONE));
    } else {
        int64_t value = whole(writer, number, INT32_MIN, UINT32_MAX, property->name, "value");
        g_string_append_printf(out, "SCENE_WHOLE, .number = %" PRId32, (int32_t)value);
    }
    g_string_append(out, "},\n");
}

const char *scene_properties(SceneWriter *writer, const Properties *properties) {
    g_autoptr(GString) items = g_string_new("{\n");
    size_t before = writer->ram_bytes, count = 0;
    for (unsigned i = 0; i < properties->count; i++) {
        if (!is_option(&properties->items[i])) {
            append_property(writer, items, &properties->items[i]);
            count++;
        }
    }
    g_string_append(items, "    {0},\n}");
    size_t with_texts = writer->ram_bytes;
    const char *name = scene_table(writer, "properties", "struct scene_property", items->str,
                                   count ? count + 1 : 0, PROPERTY_BYTES);
    if (writer->ram_bytes == with_texts)  // an equal table has the texts already
        writer->ram_bytes = before;
    return name;
}

static unsigned class_id(SceneWriter *writer, const char *name) {
    return *name ? scene_name(writer, NAMES_CLASS, name) + 1 : 0;
}

static uint32_t flags_of(SceneWriter *writer, const Properties *properties) {
    uint32_t flags = 0;
    for (unsigned i = 0; i < properties->count; i++) {
        const Property *property = &properties->items[i];
        if (property->kind != PROPERTY_BOOL || is_option(property))
            continue;
        unsigned flag = scene_name(writer, NAMES_FLAG, property->name);
        if (flag < 32 && property->number != 0)
            flags |= 1U << flag;
    }
    return flags;
}

void scene_name_tiles(SceneWriter *writer, const Drawing *drawing) {
    for (unsigned i = 0; i < drawing->tile_count; i++) {
        const DrawnTile *tile = &drawing->tiles[i];
        if (class_id(writer, tile->class_name) &&
            g_hash_table_add(writer->names[NAMES_TILE], g_strdup(tile->class_name)))
            pack_constant(writer->pack, NULL, scene_cell(writer, drawing, (i + 1) << 3), "tile_%s",
                          tile->class_name);
        flags_of(writer, &tile->properties);
        for (unsigned j = 0; j < tile->properties.count; j++)
            if (!is_option(&tile->properties.items[j]))
                scene_name(writer, NAMES_PROPERTY, tile->properties.items[j].name);
    }
}

char *scene_tile_type(SceneWriter *writer, const DrawnTile *tile) {
    const char *properties = scene_properties(writer, &tile->properties);
    if (!*tile->class_name && strcmp(properties, "0") == 0)
        return NULL;
    return scene_own(writer, g_strdup_printf("{.flags = 0x%x, .class_id = %u, .properties = %s}",
                                             flags_of(writer, &tile->properties),
                                             class_id(writer, tile->class_name), properties));
}

static const char *points_of(SceneWriter *writer, const DrawnObject *object, const char *whose) {
    g_autoptr(GString) items = g_string_new("{");
    for (size_t i = 0; i < 2 * (size_t)object->point_count; i++)
        g_string_append_printf(
            items, i % 2 ? "%" PRId64 "}, " : "{%" PRId64 ", ",
            whole(writer, object->points[i], INT16_MIN, INT16_MAX, whose, "place of a point"));
    g_string_append_c(items, '}');
    return scene_table(writer, "points", "struct scene_point", items->str, object->point_count,
                       POINT_BYTES);
}

static void append_object(SceneWriter *writer, GString *out, const Drawing *drawing,
                          const DrawnObject *object) {
    g_autofree char *whose = g_strdup_printf("%s/%s#%u", object->layer, object->name, object->id);
    const struct {
        const char *field;
        double value, least, most;
    } numbers[] = {
        {"x", object->x, INT32_MIN, INT32_MAX},
        {"y", object->y, INT32_MIN, INT32_MAX},
        {"width", object->width, 0, UINT16_MAX},
        {"height", object->height, 0, UINT16_MAX},
        {"id", object->id, 0, UINT16_MAX},
        {"class_id", class_id(writer, object->class_name), 0, UINT16_MAX},
        {"layer", scene_name(writer, NAMES_LAYER, object->layer), 0, UINT16_MAX},
        {"angle", (uint16_t)lround(fmod(object->rotation, 360) * ANGLE_TURN / 360), 0, UINT16_MAX},
        {"cell", scene_cell(writer, drawing, object->cell), 0, UINT32_MAX},
        {"point_count", object->point_count, 0, UINT16_MAX},
        {"visible", object->visible, 0, 1},
    };
    g_string_append(out, "    {.name = ");
    append_text(writer, out, object->name);
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        int64_t value = whole(writer, numbers[i].value, numbers[i].least, numbers[i].most, whose,
                              numbers[i].field);
        if (value)
            g_string_append_printf(out, ", .%s = %" PRId64, numbers[i].field, value);
    }

    // A text object's words become its property "text".
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Property));
    g_array_append_vals(all, object->properties.items, object->properties.count);
    if (object->shape == DRAWN_TEXT)
        g_array_append_vals(all, &(Property){"text", PROPERTY_TEXT, object->text, 0}, 1);
    const char *properties =
        scene_properties(writer, &(Properties){(Property *)(void *)all->data, all->len});
    g_string_append_printf(out, ",\n     .properties = %s, .points = %s},\n", properties,
                           points_of(writer, object, whose));
}

const char *scene_objects(SceneWriter *writer, const Drawing *drawing) {
    g_autoptr(GString) items = g_string_new("{\n");
    for (unsigned i = 0; i < drawing->object_count; i++)
        append_object(writer, items, drawing, &drawing->objects[i]);
    g_string_append_c(items, '}');
    return scene_table(writer, "objects", "struct scene_object", items->str, drawing->object_count,
                       OBJECT_BYTES);
}
