#include "tools/art/scene.h"

#include "sim/cli.h"
#include "tools/art/scene_writer.h"

static void write_checks(Pack *pack) {
    static const struct {
        const char *type;
        unsigned bytes;
    } sizes[] = {{"scene_property", PROPERTY_BYTES},   {"scene_tile", TILE_TYPE_BYTES},
                 {"scene_point", POINT_BYTES},         {"scene_object", OBJECT_BYTES},
                 {"scene_grid", GRID_BYTES},           {"scene_plane", PLANE_BYTES},
                 {"scene_layer", LAYER_BYTES},         {"scene_frame", FRAME_BYTES},
                 {"scene_animation", ANIMATION_BYTES}, {"scene", SCENE_BYTES}};
    g_string_append_printf(pack->source, "\n_Static_assert(SCENE_FORMAT == %d", SCENE_FORMAT);
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++)
        g_string_append_printf(pack->source, " &&\n    sizeof(struct %s) == %u", sizes[i].type,
                               sizes[i].bytes);
    g_string_append(pack->source,
                    ",\n    \"these scenes were packed for another SDK: pack them again\");\n");
}

static void write_animations(SceneWriter *writer, const FittedScene *scene, const char *texels,
                             GString *parts) {
    g_autoptr(GString) items = g_string_new("{\n");
    for (unsigned i = 0; i < scene->animation_count; i++) {
        const FittedAnimation *animation = &scene->animations[i];
        g_autoptr(GString) frames = g_string_new("{\n");
        uint64_t end = 0;
        for (unsigned j = 0; j < animation->frame_count; j++) {
            end += MAX(animation->milliseconds[j], 1);
            g_string_append_printf(frames, "    {%s + %zu, %u},\n", texels, animation->frames[j],
                                   (unsigned)end);
        }
        g_string_append_c(frames, '}');
        if (end > UINT32_MAX || MAX(animation->frame_count, scene->animation_count) > UINT16_MAX)
            scene_refuse(writer, "it has too many animated tiles, or one that is too long");
        g_string_append_printf(items, "    {%s + %zu, %s, .frame_count = %u, .words = %zu},\n",
                               texels, animation->texels,
                               scene_table(writer, "frames", "struct scene_frame", frames->str,
                                           animation->frame_count, FRAME_BYTES),
                               animation->frame_count, animation->bytes / 4);
    }
    g_string_append_c(items, '}');
    if (scene->animation_count)
        g_string_append_printf(
            parts, "        .animate = scene_animate, .animations = %s, .animation_count = %u,\n",
            scene_table(writer, "animations", "struct scene_animation", items->str,
                        scene->animation_count, ANIMATION_BYTES),
            scene->animation_count);
}

static void write_compressed(SceneWriter *writer, const FittedScene *scene, const char *texels,
                             GString *parts) {
    g_autoptr(GBytes) bytes = scene_compress(scene->texels, scene->texel_bytes);
    g_autoptr(GString) items = g_string_new(NULL);
    c_append_numbers(items, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), 1);
    g_string_append_printf(
        parts,
        "        .unpack = scene_unpack, .compressed = %s,\n        .texels = %s, .texel_bytes = "
        "%zu,\n",
        scene_table(writer, "compressed", "uint8_t", items->str, g_bytes_get_size(bytes), 1),
        texels, scene->texel_bytes);
}

typedef struct {
    int x, y;
    unsigned width, height;
} Bounds;

// Tiled's picture grows to hold layers' offsets, but a camera should stop where the cells do: those
// of the first tile layer that moves with it.
static Bounds bounds_of(const Drawing *drawing) {
    for (unsigned i = 0; i < drawing->layer_count; i++) {
        const DrawnLayer *layer = &drawing->layers[i];
        if (!layer->image && layer->visible && layer->parallax_x == 1 && layer->parallax_y == 1)
            return (Bounds){layer->x, layer->y, layer->columns * drawing->cell_width,
                            layer->rows * drawing->cell_height};
    }
    return (Bounds){0, 0, drawing->width, drawing->height};
}

// What holds for all of a pack's scenes.
typedef struct {
    const char *texels;
    bool compressed;
    bool blends;  // then a scene that does not must still undo the last one's modes
} Common;

static bool write_scene(SceneWriter *writer, const FittedScene *scene, const MapPlace *places,
                        const Common *common) {
    const Drawing *drawing = scene->drawing;
    Pack *pack = writer->pack;
    writer->ram_bytes = SCENE_BYTES;
    g_autoptr(GString) parts = g_string_new(NULL);
    scene_write_layers(writer, scene, places, common->texels, parts);
    write_animations(writer, scene, common->texels, parts);
    if (common->compressed)
        write_compressed(writer, scene, common->texels, parts);
    if (common->blends)
        g_string_append(parts, "        .blend = gpu_blend_set,\n");
    bool low_res = pack->screen_width < GPU_WIDTH;
    if (!low_res)
        g_string_append(parts, "        .beats_beam = scene_beats_beam,\n");
    const char *properties = scene_properties(writer, &drawing->properties);
    const char *objects = scene_objects(writer, drawing);

    Bounds bounds = bounds_of(drawing);
    pack_begin_object(pack, "struct scene", writer->input->name);
    g_string_append_printf(
        pack->source,
        "{\n    .x = %d, .y = %d, .width = %u, .height = %u,\n"
        "    .cell_width = %u, .cell_height = %u,\n"
        "    .properties = %s, .objects = %s, .object_count = %u,\n"
        "    .parts = {\n%s        .background = 0x%08x, .low_res = %d,\n    },\n};\n",
        bounds.x, bounds.y, bounds.width, bounds.height, CLAMP(drawing->cell_width, 1, UINT16_MAX),
        CLAMP(drawing->cell_height, 1, UINT16_MAX), properties, objects, drawing->object_count,
        parts->str, drawing->background, low_res);
    return !writer->failed &&
           pack_take(pack, writer->input, MEMORY_RAM, writer->ram_bytes,
                     common->compressed
                         ? "use fewer tiles or colours, so that every scene's stay in TILE and "
                           "need no copy in RAM"
                         : "give layers that the game never reads the bool property cells = false");
}

// Tiles in TILE cost no RAM, so scenes take turns there only if they must. Returns the scenes as
// they are to be written.
static const FittedScene *place_texels(SceneWriter *writer, PackInput *const *inputs,
                                       const FittedScene *scenes, unsigned count, Common *common) {
    size_t most = 0;
    for (unsigned i = 0; i < count; i++) {
        most = MAX(most, scenes[i].texel_bytes);
        common->compressed |= inputs[i]->loaded;
    }
    const FittedScene *shared =
        count > 1 && !common->compressed ? scenes_share_texels(writer, scenes, count) : scenes;
    common->compressed |= count > 1 && shared->texel_bytes > pack_room(writer->pack, MEMORY_TILE);
    if (common->compressed && shared != scenes)
        pack_note(writer->pack, NULL,
                  "the scenes' tiles need %zu bytes of TILE together, so each scene's are unpacked "
                  "from RAM",
                  shared->texel_bytes);
    if (most)
        common->texels = pack_place(writer->pack, count == 1 ? inputs[0] : NULL, "texels",
                                    MEMORY_TILE, common->compressed ? NULL : shared->texels,
                                    common->compressed ? most : shared->texel_bytes, NULL);
    return common->compressed ? scenes : shared;
}

bool scenes_pack(Pack *pack, PackInput *const *inputs, const FittedScene *scenes, unsigned count) {
    if (!count)
        return true;
    g_auto(SceneWriter) writer;
    scene_writer_init(&writer, pack);
    writer.input = inputs[0];
    write_checks(pack);
    scene_number_tiles(&writer, scenes, count);

    Common common = {.texels = "0"};
    scenes = place_texels(&writer, inputs, scenes, count, &common);
    g_autofree MapPlaces *places = allocate(count * sizeof *places);
    if (!common.texels || !scenes_place_maps(&writer, inputs, scenes, count, places))
        return false;
    for (unsigned i = 0; i < count; i++)
        for (unsigned j = 0; j < scenes[i].layer_count; j++)
            common.blends |= scenes[i].layers[j].blend != GPU_BLEND_NONE;
    for (unsigned i = 0; i < count; i++) {
        writer.input = inputs[i];
        if (!write_scene(&writer, &scenes[i], places[i], &common))
            return false;
    }
    return true;
}
