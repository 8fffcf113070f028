// Objects. What one does not say itself comes from its template, and then from its tile.
#include <math.h>

#include "tools/art/tiled.h"

typedef struct {
    json_t *own;
    json_t *template_object, *template_tileset;  // NULL if it has none
    const char *template_path;
} Sources;

static json_t *giver_of(const Sources *sources, const char *key) {
    return tiled_has(sources->own, key) ? sources->own : sources->template_object;
}

static Sources find_sources(TiledReader *reader, json_t *node) {
    Sources sources = {.own = node};
    if (!tiled_has(node, "template"))
        return sources;
    g_autofree char *beside = art_file_beside(reader->file, tiled_text(reader, node, "template"));
    const char *path = beside;
    json_t *root = tiled_tree(reader, &path, "template");
    if (!root)
        return sources;
    sources.template_path = path;
    sources.template_object = json_object_get(root, "object");
    sources.template_tileset = json_object_get(root, "tileset");
    if (tiled_has(sources.template_object, "template"))
        tiled_fail(reader, "the template %s cannot have a template itself", path);
    return sources;
}

// A template numbers tiles by a tileset of its own, which the map need not list.
static const Tileset *read_cell(TiledReader *reader, const Sources *sources, uint32_t *cell) {
    json_t *giver = giver_of(sources, "gid");
    uint32_t gid = tiled_whole(reader, giver, "gid", 0, UINT32_MAX), first_gid = 0;
    const Tileset *tileset = NULL;
    if (giver == sources->own) {
        tileset = tiled_tileset_of(reader, gid, &first_gid);
    } else if (sources->template_tileset) {
        const char *map_path = reader->file;
        reader->file = sources->template_path;
        first_gid = tiled_whole(reader, sources->template_tileset, "firstgid", 1, INT32_MAX);
        tileset = tiled_tileset(reader, sources->template_tileset);
        reader->file = map_path;
    }
    *cell = tiled_cell(reader, tileset, first_gid, gid, NULL);
    return *cell ? tileset : NULL;
}

static void take_from_tile(TiledReader *reader, DrawnObject *object, const Tileset *tileset) {
    const DrawnTile *tile =
        &g_array_index(reader->storage->tiles, DrawnTile, (object->cell >> 3) - 1);
    object->shape = DRAWN_TILE;
    object->properties = tile->properties;
    if (!*object->class_name)
        object->class_name = tile->class_name;
    if (object->width == 0)
        object->width = tile->width;
    if (object->height == 0)
        object->height = tile->height;
    // From its anchor, which Tiled saves and turns it about, to its top left.
    double back = tileset->anchor_x * object->width, up = tileset->anchor_y * object->height;
    double angle = fmod(object->rotation, 360) * G_PI / 180;
    object->x -= back * cos(angle) - up * sin(angle);
    object->y -= back * sin(angle) + up * cos(angle);
}

static void read_points(TiledReader *reader, DrawnObject *object, json_t *points) {
    size_t count = json_array_size(points);
    if (!tiled_count(reader, TILED_POINTS, count))
        return;
    object->point_count = count;
    object->points = tiled_keep(reader, g_new(double, 2 * count));
    for (size_t i = 0; i < count; i++) {
        object->points[2 * i] = tiled_place(reader, json_array_get(points, i), "x");
        object->points[2 * i + 1] = tiled_place(reader, json_array_get(points, i), "y");
    }
}

// Returns false if `node` names no shape.
static bool read_shape(TiledReader *reader, DrawnObject *object, json_t *node) {
    static const char *const KEYS[] = {
        [DRAWN_ELLIPSE] = "ellipse", [DRAWN_CAPSULE] = "capsule",   [DRAWN_POINT] = "point",
        [DRAWN_POLYGON] = "polygon", [DRAWN_POLYLINE] = "polyline", [DRAWN_TEXT] = "text"};
    for (DrawnShape shape = DRAWN_ELLIPSE; shape <= DRAWN_TEXT; shape++) {
        json_t *value = json_object_get(node, KEYS[shape]);
        if (!tiled_has(node, KEYS[shape]) || json_is_false(value))
            continue;
        object->shape = shape;
        object->text = tiled_text(reader, value, "text");
        if (json_is_array(value))
            read_points(reader, object, value);
        return true;
    }
    return false;
}

static DrawnObject read_object(TiledReader *reader, json_t *node) {
    Sources from = find_sources(reader, node);
    DrawnObject object = {
        .name = tiled_text(reader, giver_of(&from, "name"), "name"),
        .class_name = tiled_class(reader, *tiled_class(reader, node) ? node : from.template_object),
        .text = "",
        .visible = tiled_flag(reader, giver_of(&from, "visible"), "visible", true),
        .x = tiled_place(reader, node, "x"),
        .y = tiled_place(reader, node, "y"),
        .width = tiled_place(reader, giver_of(&from, "width"), "width"),
        .height = tiled_place(reader, giver_of(&from, "height"), "height"),
        .rotation = tiled_place(reader, giver_of(&from, "rotation"), "rotation")};
    if (!read_shape(reader, &object, node))
        read_shape(reader, &object, from.template_object);
    const Tileset *tileset = read_cell(reader, &from, &object.cell);
    if (tileset)
        take_from_tile(reader, &object, tileset);
    if (from.template_object)
        object.properties = tiled_properties(reader, from.template_object, object.properties);
    object.properties = tiled_properties(reader, node, object.properties);
    return object;
}

void tiled_read_objects(TiledReader *reader, json_t *layer, double x, double y, bool visible) {
    char *layer_name = tiled_text(reader, layer, "name");
    json_t *nodes = json_object_get(layer, "objects");
    for (size_t i = 0; i < json_array_size(nodes) && tiled_count(reader, TILED_OBJECTS, 1); i++) {
        json_t *node = json_array_get(nodes, i);
        unsigned id = tiled_whole(reader, node, "id", 0, INT32_MAX);
        tiled_at(reader, "layer '%.100s', object %u", layer_name, id);
        DrawnObject object = read_object(reader, node);
        object.id = id;
        object.layer = layer_name;
        object.x += x;
        object.y += y;
        object.visible &= visible;
        g_array_append_val(reader->storage->objects, object);
    }
}
