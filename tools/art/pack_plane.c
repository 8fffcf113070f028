// Maps and pictures that are cut into tiles: fitting one, and linking one whole.
#include <string.h>

#include "sim/cli.h"
#include "tools/art/gpu_format.h"
#include "tools/art/pack_steps.h"

// The backmost layer's. Depth 7 is left for a sky, and 0 to 2 for text and sprites.
enum { BACK_DEPTH = 6 };

static const char *const LAYER_PARTS[GPU_LAYER_COUNT] = {"layer 0", "layer 1", "layer 2",
                                                         "layer 3"};

bool pack_fit(Pack *pack, PackInput *input, Drawing *drawing, FittedScene *scene) {
    // A plane's cells are all in MAP at once, as if the screen showed all of it.
    bool whole = input->kind == INPUT_PLANE;
    FitRoom room = {
        .tile_bytes = pack_room(pack, MEMORY_TILE),
        .map_bytes = pack_room(pack, MEMORY_MAP),
        .screen_width = whole ? LARGEST_LAYER : pack->screen_width,
        .screen_height = whole ? LARGEST_LAYER : pack->screen_height,
        .layers = pack->layers,
    };
    if (!drawing_read(drawing, input->path) || !fit_drawing(scene, drawing, &pack->palette, &room))
        return false;
    for (unsigned i = 0; i < drawing->file_count; i++)
        pack_depend(pack, drawing->files[i]);
    g_auto(GStrv) notes = g_strsplit(scene->notes, "\n", -1);
    for (char **note = notes; *note; note++)
        if (**note)
            pack_note(pack, input, "%s", *note);
    if (!pack->palette.colours[0])
        pack->palette.colours[0] = drawing->background;
    return true;
}

static const char *place_map(Pack *pack, PackInput *input, const FittedLayer *layer,
                             const char *part) {
    size_t count = (size_t)layer->columns * layer->rows, size = layer->cell_bits / 8;
    uint8_t *bytes = g_malloc0_n(count, size);
    for (size_t i = 0; i < count; i++) {
        uint32_t cell = GUINT32_TO_LE(cell_narrow(layer->cells[i], layer->cell_bits));
        memcpy(bytes + i * size, &cell, size);
    }
    g_autofree char *name = g_strdup_printf("%s cells", part);
    const char *placed =
        pack_place(pack, input, name, MEMORY_MAP, bytes, count * size,
                   "make the map smaller, or pack it as a scene, which is streamed");
    g_free(bytes);
    return placed;
}

// Places every layer's map before the C object begins, since both write to the source.
static bool place_layers(Pack *pack, PackInput *input, const FittedScene *scene,
                         LinkedLayer *layers, GPtrArray *strings) {
    size_t texels_at = pack->used[MEMORY_TILE];
    const char *texels =
        pack_place(pack, input, "texels", MEMORY_TILE, scene->texels, scene->texel_bytes, NULL);
    if (!texels)
        return false;
    for (unsigned i = 0; i < scene->layer_count; i++) {
        const FittedLayer *fitted = &scene->layers[i];
        char *start = g_strdup_printf("%s + %zu", texels, fitted->texels);
        g_ptr_array_add(strings, start);
        layers[i] = (LinkedLayer){
            .texels = start,
            .texels_at = texels_at + fitted->texels,
            .map_at = pack->used[MEMORY_MAP],
            .width = fitted->width,
            .height = fitted->height,
            .stride = fitted->columns,
            .first_colour = fitted->first_colour,
            .bpp = fitted->bpp,
            .depth = BACK_DEPTH - i,
            .tile_size = fitted->tile_size,
            .cell_bits = fitted->cell_bits,
            .repeat_x = fitted->repeat_x || input->repeated,
            .repeat_y = fitted->repeat_y || input->repeated,
            .opaque = fitted->opaque,
        };
        layers[i].map = place_map(pack, input, fitted, LAYER_PARTS[i]);
        if (!layers[i].map)
            return false;
    }
    return true;
}

static bool write_plane(Pack *pack, PackInput *input, const FittedScene *scene) {
    if (!scene->layer_count)
        return complain("%s has no visible layer to make a plane of", input->path);
    g_autoptr(GPtrArray) strings = g_ptr_array_new_with_free_func(g_free);
    LinkedLayer layers[GPU_LAYER_COUNT];
    if (!place_layers(pack, input, scene, layers, strings))
        return false;
    if (scene->animation_count)
        pack_note(pack, input, "a plane's animated tiles stay at their first frames");

    pack_constant(pack, input, scene->drawing->width, "width");
    pack_constant(pack, input, scene->drawing->height, "height");
    pack_constant(pack, input, scene->layer_count, "layers");
    g_autofree char *array = g_strdup_printf("%s[%u]", input->name, scene->layer_count);
    pack_begin_object(pack, "struct gpu_layer", array);
    uint32_t blend = 0;
    for (unsigned i = 0; i < scene->layer_count; i++) {
        g_string_append(pack->source, i ? ", " : "{");
        if (!pack_layer(pack, input, LAYER_PARTS[i], &layers[i]))
            return false;
        pack_constant(pack, input, scene->layers[i].x, "%s x", LAYER_PARTS[i]);
        pack_constant(pack, input, scene->layers[i].y, "%s y", LAYER_PARTS[i]);
        blend |= scene->layers[i].blend << (2 * layers[i].depth);
    }
    g_string_append(pack->source, "};\n");
    pack_constant(pack, input, blend, "blend");
    return true;
}

bool pack_plane(Pack *pack, PackInput *input) {
    Drawing drawing = {0};
    FittedScene scene = {0};
    bool ok = pack_fit(pack, input, &drawing, &scene) && write_plane(pack, input, &scene);
    fitted_scene_free(&scene);
    drawing_free(&drawing);
    return ok;
}
