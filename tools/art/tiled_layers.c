// Walks a map's layers from the back, handing each what its groups give it.
#include <math.h>

#include "tools/art/tiled.h"

#define NO_TINT 0xffffffffu

typedef struct {
    bool visible;
    double x, y, opacity, parallax_x, parallax_y;
    uint32_t tint;
} Look;

static uint32_t multiply_colours(uint32_t a, uint32_t b) {
    uint32_t product = 0;
    for (unsigned shift = 0; shift < 32; shift += 8)
        product |= ((a >> shift & 255) * (b >> shift & 255) + 127) / 255 << shift;
    return product;
}

static Look look_within(TiledReader *reader, json_t *node, Look look) {
    // Before its version 0.15, Tiled gave a picture's offset as x and y.
    bool by_x_and_y = tiled_text_is(reader, node, "type", "imagelayer") &&
                      !tiled_has(node, "offsetx") && !tiled_has(node, "offsety");
    look.x += tiled_place(reader, node, by_x_and_y ? "x" : "offsetx");
    look.y += tiled_place(reader, node, by_x_and_y ? "y" : "offsety");
    look.visible &= tiled_flag(reader, node, "visible", true);
    look.opacity *= fmin(fmax(tiled_number(reader, node, "opacity", 1), 0), 1);
    look.parallax_x *= tiled_number(reader, node, "parallaxx", 1);
    look.parallax_y *= tiled_number(reader, node, "parallaxy", 1);
    look.tint = multiply_colours(look.tint, tiled_colour(reader, node, "tintcolor", NO_TINT));
    if (fmax(fabs(look.x), fabs(look.y)) > TILED_MAX_PLACE)
        tiled_fail(reader, "its offset is past the limit of %d pixels", TILED_MAX_PLACE);
    if (fmax(fabs(look.parallax_x), fabs(look.parallax_y)) > TILED_MAX_SIDE)
        tiled_fail(reader, "its parallax factor is past the limit of %d", TILED_MAX_SIDE);
    return look;
}

// Tiled's rendering grows by the offset of every layer, even a hidden one or one of objects.
static void grow_rendering(TiledReader *reader, const Look *look) {
    reader->left = MAX(reader->left, (int)ceil(-look->x));
    reader->top = MAX(reader->top, (int)ceil(-look->y));
    reader->right = MAX(reader->right, (int)ceil(look->x));
    reader->bottom = MAX(reader->bottom, (int)ceil(look->y));
}

static DrawnLayer drawn_layer(TiledReader *reader, json_t *node, const Look *look) {
    const char *mode = tiled_text(reader, node, "mode");
    bool adds = g_str_equal(mode, "add");
    if (look->visible && *mode && !adds && !g_str_equal(mode, "normal"))
        tiled_fail(reader, "the blend mode '%.20s' is not supported, only normal and add", mode);
    return (DrawnLayer){.name = tiled_text(reader, node, "name"),
                        .class_name = tiled_text(reader, node, "class"),
                        .adds = adds,
                        .visible = look->visible,
                        .x = (int)floor(look->x + 0.5),
                        .y = (int)floor(look->y + 0.5),
                        .opacity = look->opacity,
                        .parallax_x = look->parallax_x,
                        .parallax_y = look->parallax_y,
                        .tint = look->tint,
                        .properties = tiled_properties(reader, node, (Properties){0})};
}

static void read_tile_layer(TiledReader *reader, json_t *node, const Look *look) {
    DrawnLayer layer = drawn_layer(reader, node, look);
    tiled_read_cells(reader, node, reader->storage->layers->len);
    g_array_append_val(reader->storage->layers, layer);
}

// A hidden picture is often a sketch that was traced, so it need not be there, or be a PNG.
static void read_image_layer(TiledReader *reader, json_t *node, const Look *look) {
    DrawnLayer layer = drawn_layer(reader, node, look);
    const char *fault = NULL;
    layer.image = tiled_picture(reader, node, &fault);
    layer.repeat_x = tiled_flag(reader, node, "repeatx", false);
    layer.repeat_y = tiled_flag(reader, node, "repeaty", false);
    if (layer.image)
        g_array_append_val(reader->storage->layers, layer);
    else if (fault && layer.visible)
        tiled_fail(reader, "%s", fault);
}

static void read_group(TiledReader *reader, json_t *group, Look outer, unsigned depth) {
    if (depth > TILED_MAX_NESTING)
        tiled_fail(reader, "groups are nested past the limit of %d", TILED_MAX_NESTING);
    size_t index = 0;
    json_t *node = NULL;
    json_array_foreach(json_object_get(group, "layers"), index, node) {
        tiled_at(reader, "layer '%.100s'", tiled_text(reader, node, "name"));
        const char *type = tiled_text(reader, node, "type");
        Look look = look_within(reader, node, outer);
        if (!tiled_count(reader, TILED_LAYERS, 1))
            return;
        if (g_str_equal(type, "group")) {
            read_group(reader, node, look, depth + 1);
            continue;
        }
        grow_rendering(reader, &look);
        if (g_str_equal(type, "tilelayer"))
            read_tile_layer(reader, node, &look);
        else if (g_str_equal(type, "imagelayer"))
            read_image_layer(reader, node, &look);
        else if (g_str_equal(type, "objectgroup"))
            tiled_read_objects(reader, node, look.x, look.y, look.visible);
        else
            tiled_fail(reader, "the type '%.20s' is not supported", type);
    }
}

void tiled_read_layers(TiledReader *reader, json_t *map) {
    Look plain = {.visible = true, .opacity = 1, .parallax_x = 1, .parallax_y = 1, .tint = NO_TINT};
    read_group(reader, map, plain, 0);
}
