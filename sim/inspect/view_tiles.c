// Each layer's tiles, up to the last that its map uses, in the colours that the map gives them.
#include "sim/inspect/view_parts.h"

enum { LABEL = 48, SHEET_WIDTH = 512, MOST_ZOOMED_TEXELS = 1 << 16 };

typedef struct {
    unsigned cells;  // That hold it
    uint16_t entry;  // Of texel 0, in the first of those
} Use;

typedef struct {
    struct gpu_sampler sampler;
    int side, bits;
    int capacity;  // Tiles in the memory, after which their numbers wrap
    int count, used;
    Use *uses;
} Tiles;

static void find_uses(Tiles *tiles) {
    const struct gpu_sampler *sampler = &tiles->sampler;
    int columns = (int)GPU_LAYER_SIZE_LAST_U_OF(sampler->layer->size) / tiles->side + 1;
    int lines = (int)GPU_LAYER_SIZE_LAST_V_OF(sampler->layer->size) / tiles->side + 1;
    struct gpu_points points = {0};
    for (int first = 0; first < columns * lines; first += GPU_WIDTH) {
        int count = MIN(GPU_WIDTH, columns * lines - first);
        for (int k = 0; k < count; k++) {
            points.u[k] = (int16_t)((first + k) % columns * tiles->side);
            points.v[k] = (int16_t)((first + k) / columns * tiles->side);
        }
        struct gpu_samples samples;
        gpu_pixel base[GPU_ROW_ROOM];
        gpu_cells(sampler, count, &points, &samples, base);
        for (int k = 0; k < count; k++) {
            int tile = (int)(samples.address[k] - sampler->first_texel) /
                       (tiles->side * tiles->side) % tiles->capacity;
            if (!tiles->uses[tile].cells++) {
                tiles->uses[tile].entry = base[k] & GPU_PIXEL_ENTRY_MASK;
                tiles->used++;
            }
            tiles->count = MAX(tiles->count, tile + 1);
        }
    }
}

static uint32_t first_texel(const Tiles *tiles, int tile) {
    return tiles->sampler.first_texel + tile * tiles->side * tiles->side;
}

static void draw_tile(Canvas *canvas, const Tiles *tiles, int tile, Box box) {
    const struct gpu_memories *memories = tiles->sampler.memories;
    bool opaque = GPU_LAYER_CONTROL_OPAQUE_OF(tiles->sampler.layer->control);
    Use use = tiles->uses[tile];
    unsigned entry = use.cells ? use.entry : tiles->sampler.palette;
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            int i = x * tiles->side / box.width, j = y * tiles->side / box.height;
            unsigned texel = gpu_texel(&memories->tile,
                                       first_texel(tiles, tile) + j * tiles->side + i, tiles->bits);
            uint32_t colour = texel || opaque
                                  ? memories->palette[(entry + texel) & GPU_PIXEL_ENTRY_MASK]
                                  : canvas_chequer(x, y);
            canvas_plot(canvas, box.x + x, box.y + y,
                        use.cells ? colour : canvas_mix(colour, INK_PAPER));
        }
    }
}

static void tell_of_tile(Look *look, const Tiles *tiles, int tile, Box box) {
    bool pointed_at = look_points_at(look, box);
    if (!pointed_at && !look->text)
        return;
    GString *text = pointed_at ? look->about : look->text;
    uint32_t byte =
        first_texel(tiles, tile) / (8 / tiles->bits) & look->gpu->memories.tile.address_mask;
    Use use = tiles->uses[tile];
    g_string_append_printf(text, "Tile %d at TILE 0x%05x: ", tile, byte);
    if (use.cells)
        g_string_append_printf(text, "in %u cell%s, colours from %u\n", use.cells,
                               use.cells == 1 ? "" : "s", use.entry);
    else
        g_string_append(text, "not in the map\n");
    if (pointed_at)
        look_writer(look, "Its first word", GPU_TILE_MEMORY + byte);
}

static int show_tiles(Look *look, const Tiles *tiles, int top) {
    int zoom = tiles->count * tiles->side * tiles->side <= MOST_ZOOMED_TEXELS ? 2 : 1;
    int size = tiles->side * zoom, columns = SHEET_WIDTH / size;
    int pitch = size + (size > 8 ? 2 : 1), lines = (tiles->count + columns - 1) / columns;
    look_reach(look, top + lines * pitch + MARGIN);
    for (int tile = 0; tile < tiles->count; tile++) {
        Box box = {MARGIN + LABEL + tile % columns * pitch, top + tile / columns * pitch, size,
                   size};
        if (tile % columns == 0)
            canvas_text(&look->canvas, MARGIN, box.y + (size - CANVAS_GLYPH) / 2, INK_DIM, "%5d",
                        tile);
        if (look->drawing)
            draw_tile(&look->canvas, tiles, tile, box);
        tell_of_tile(look, tiles, tile, box);
    }
    return top + lines * pitch + MARGIN;
}

static int show_layer(Look *look, unsigned number, int y) {
    char title[16];
    g_snprintf(title, sizeof title, "Layer %u", number);
    if (!view_layer_find(look, number))
        return look_heading(look, y, title, "off for the whole frame");
    Tiles tiles = {.sampler = gpu_sampler_set_up(look->gpu, number)};
    if (view_layer_is_table(look->gpu, number))
        return look_heading(look, y, title, "a warp table, which has no tiles");
    if (tiles.sampler.tiles == GPU_TILES_NONE)
        return look_heading(look, y, title, "a bitmap, which has no tiles");
    tiles.side = 8 << tiles.sampler.tiles;
    tiles.bits = 1 << GPU_LAYER_CONTROL_BPP_OF(tiles.sampler.layer->control);
    tiles.capacity =
        MAX(1, (int)look->gpu->config.tile_bytes * 8 / (tiles.bits * tiles.side * tiles.side));
    tiles.uses = g_new0(Use, tiles.capacity);
    find_uses(&tiles);
    y = look_heading(look, y, title, "%dx%d, %d bpp; the map uses %d of %d%s", tiles.side,
                     tiles.side, tiles.bits, tiles.used, tiles.count,
                     look->drawing && tiles.used < tiles.count ? ", and the rest are dim" : "");
    y = show_tiles(look, &tiles, y);
    g_free(tiles.uses);
    return y;
}

void view_tiles(Look *look) {
    int y = 0;
    for (unsigned number = 0; number < GPU_LAYER_COUNT; number++)
        y = show_layer(look, number, y);
}
