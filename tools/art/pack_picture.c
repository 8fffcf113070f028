// A picture that is used as it stands, with no map: a bitmap, textures for the blitter, or tiles.
#include <math.h>
#include <string.h>

#include "sim/cli.h"
#include "tools/art/chr.h"
#include "tools/art/gpu_format.h"
#include "tools/art/pack_steps.h"

enum {
    LARGEST_SURFACE = 2048,
    DEFAULT_TILE_SIZE = 8,
    FEWEST_UNASKED_BPP = 4,  // with fewer, little is left of a picture
};

// A picture cut into equal pieces, which follow each other in reading order.
typedef struct {
    unsigned width, height, count;
    uint32_t *pixels;
    uint8_t *texels;
    ColourBlock block;
    ColourGroup group;
} Pieces;

static bool measure(const PackInput *input, const Bitmap *bitmap, Pieces *pieces) {
    bool tiles = input->kind == INPUT_TILES;
    unsigned width = input->width ? input->width : tiles ? DEFAULT_TILE_SIZE : bitmap->width;
    unsigned height = input->height ? input->height : tiles ? DEFAULT_TILE_SIZE : bitmap->height;
    unsigned largest = input->kind == INPUT_BITMAP ? LARGEST_LAYER : LARGEST_SURFACE;
    pieces->width = width;
    pieces->height = height;
    pieces->count = bitmap->width / width * (bitmap->height / height);
    if (tiles && (width != height || (width != 8 && width != 16 && width != 32)))
        return complain("%s: tiles are 8x8, 16x16 or 32x32, not %ux%u", input->path, width, height);
    if (bitmap->width % width || bitmap->height % height)
        return complain("%s is %ux%u, which is not a whole number of %ux%u pieces", input->path,
                        bitmap->width, bitmap->height, width, height);
    if (MAX(width, height) > largest)
        return complain("%s is %ux%u, and a %s is at most %u pixels a side", input->path, width,
                        height, pack_kind_name(input->kind), largest);
    return true;
}

static void cut(const Bitmap *bitmap, Pieces *pieces) {
    size_t total = (size_t)bitmap->width * bitmap->height;
    unsigned across = bitmap->width / pieces->width;
    pieces->pixels = g_new(uint32_t, total);
    pieces->texels = g_new0(uint8_t, total);
    for (size_t to = 0; to < total; to += pieces->width) {
        size_t line = to / pieces->width, piece = line / pieces->height;
        size_t y = piece / across * pieces->height + line % pieces->height;
        size_t from = y * bitmap->width + piece % across * pieces->width;
        memcpy(pieces->pixels + to, bitmap->pixels + from, pieces->width * sizeof(uint32_t));
        if (bitmap->indices)
            memcpy(pieces->texels + to, bitmap->indices + from, pieces->width);
    }
    pieces->block =
        (ColourBlock){.pixels = pieces->pixels, .pixel_count = total, .texels = pieces->texels};
}

// Each piece starts at a word.
static size_t piece_bytes(const Pieces *pieces, unsigned bpp) {
    return ((size_t)pieces->width * pieces->height * bpp + 31) / 32 * 4;
}

static bool fit_colours(Pack *pack, const PackInput *input, const Bitmap *bitmap, Pieces *pieces) {
    unsigned bpp = input->max_bpp;
    while (bpp > FEWEST_UNASKED_BPP &&
           pieces->count * piece_bytes(pieces, bpp) > pack_room(pack, input->memory))
        bpp /= 2;
    pieces->group = (ColourGroup){
        .blocks = &pieces->block,
        .block_count = 1,
        .opaque = true,
        .aligned = input->kind == INPUT_TEXTURE,  // the blitter ORs a colour in
        .max_bpp = bpp,
        .kept_colours = bitmap->indices ? bitmap->colours : NULL,
        .kept_count = bitmap->indices ? bitmap->colour_count : 0,
    };
    if (!colours_fit(&pack->palette, &pieces->group, 1))
        return complain("%s has no room in the palette", input->path);
    if (isfinite(pieces->group.psnr))
        pack_note(pack, input, "colours were reduced to fit %u bits a pixel (%.1f dB PSNR)",
                  pieces->group.bpp, pieces->group.psnr);
    else if (bitmap->indices && !pieces->group.kept)
        pack_note(pack, input, "its colours are exact, but their indices had to change");
    return true;
}

static const char *place(Pack *pack, PackInput *input, const Pieces *pieces) {
    unsigned bpp = pieces->group.bpp;
    size_t each = piece_bytes(pieces, bpp), texel_count = (size_t)pieces->width * pieces->height;
    uint8_t *bytes = g_malloc0_n(pieces->count, each);
    for (unsigned i = 0; i < pieces->count; i++)
        texels_pack(bytes + i * each, pieces->texels + i * texel_count, texel_count, bpp);
    g_autofree char *advice = g_strdup_printf("add :%ubpp, which keeps fewer colours", bpp / 2);
    const char *name = pack_place(pack, input, "texels", input->memory, bytes, pieces->count * each,
                                  bpp > 1 ? advice : "make it smaller");
    g_free(bytes);
    return name;
}

static void write_surface(Pack *pack, const Pieces *pieces, const char *texels, unsigned piece) {
    g_string_append_printf(pack->source, "{%s + %zu, .width = %u, .height = %u, .bpp = %u}", texels,
                           piece * piece_bytes(pieces, pieces->group.bpp), pieces->width,
                           pieces->height, pieces->group.bpp);
}

static void write_textures(Pack *pack, const PackInput *input, const Pieces *pieces,
                           const char *texels) {
    g_autofree char *array = g_strdup_printf("%s[%u]", input->name, pieces->count);
    pack_begin_object(pack, "struct gpu_surface", input->width ? array : input->name);
    g_string_append(pack->source, input->width ? "{\n    " : "");
    for (unsigned i = 0; i < pieces->count; i++) {
        g_string_append(pack->source, i ? ",\n    " : "");
        write_surface(pack, pieces, texels, i);
    }
    g_string_append(pack->source, input->width ? ",\n};\n" : ";\n");
}

static bool write_picture(Pack *pack, PackInput *input, const Pieces *pieces) {
    LinkedLayer layer = {
        .texels_at = pack->used[MEMORY_TILE],
        .width = pieces->width,
        .height = pieces->height,
        .stride = input->kind == INPUT_BITMAP ? pieces->width : 0,
        .first_colour = pieces->group.first_colour,
        .bpp = pieces->group.bpp,
        .tile_size = input->kind == INPUT_TILES ? pieces->width : 0,
        .opaque = pieces->group.opaque,
        .repeat_x = input->repeated,
        .repeat_y = input->repeated,
    };
    layer.texels = place(pack, input, pieces);
    if (!layer.texels)
        return false;
    pack_constant(pack, input, layer.width, "width");
    pack_constant(pack, input, layer.height, "height");
    pack_constant(pack, input, layer.bpp, "bpp");
    pack_constant(pack, input, layer.first_colour, "palette");
    if (input->kind != INPUT_BITMAP)
        pack_constant(pack, input, pieces->count, "count");
    if (input->kind == INPUT_TEXTURE) {
        pack_constant(pack, input, (int64_t)piece_bytes(pieces, layer.bpp), "bytes each");
        write_textures(pack, input, pieces, layer.texels);
        return true;
    }
    pack_begin_object(pack, "struct gpu_layer", input->name);
    bool ok = pack_layer(pack, input, "layer", &layer);
    g_string_append(pack->source, ";\n");
    return ok;
}

bool pack_picture(Pack *pack, PackInput *input) {
    Bitmap bitmap;
    if (!(input->format == FORMAT_CHR ? chr_read : bitmap_read_png)(&bitmap, input->path))
        return false;
    Pieces pieces = {0};
    bool ok = measure(input, &bitmap, &pieces);
    if (ok)
        cut(&bitmap, &pieces);
    ok = ok && fit_colours(pack, input, &bitmap, &pieces) && write_picture(pack, input, &pieces);
    g_free(pieces.pixels);
    g_free(pieces.texels);
    bitmap_free(&bitmap);
    return ok;
}
