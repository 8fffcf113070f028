// A layer that stays in video memory, described for the SDK or for another CPU.
#include "sim/cli.h"
#include "tools/art/pack_steps.h"

static unsigned edge(bool repeats) {
    return repeats ? GPU_EDGE_REPEAT : GPU_EDGE_CLEAR;
}

static unsigned doublings(unsigned value, unsigned least) {
    return g_bit_storage(value / least) - 1;
}

static uint32_t control(const LinkedLayer *layer) {
    return GPU_LAYER_CONTROL_ENABLE(1) | GPU_LAYER_CONTROL_BPP(doublings(layer->bpp, 1)) |
           GPU_LAYER_CONTROL_TILES(layer->tile_size ? doublings(layer->tile_size, 8)
                                                    : GPU_TILES_NONE) |
           GPU_LAYER_CONTROL_CELLS(layer->map ? doublings(layer->cell_bits, 8) : GPU_CELLS_8) |
           GPU_LAYER_CONTROL_EDGE_U(edge(layer->repeat_x)) |
           GPU_LAYER_CONTROL_EDGE_V(edge(layer->repeat_y)) |
           GPU_LAYER_CONTROL_OPAQUE(layer->opaque) | GPU_LAYER_CONTROL_DEPTH(layer->depth) |
           GPU_LAYER_CONTROL_PRIORITY_DEPTH(layer->depth) |
           GPU_LAYER_CONTROL_PALETTE(layer->first_colour);
}

static void write_registers(Pack *pack, const PackInput *input, const char *part,
                            const LinkedLayer *layer) {
    uint32_t size =
        GPU_LAYER_SIZE_LAST_U(layer->width - 1) | GPU_LAYER_SIZE_LAST_V(layer->height - 1);
    pack_constant(pack, input, control(layer), "%s control", part);
    pack_constant(pack, input, (int64_t)layer->texels_at, "%s texels", part);
    if (layer->tile_size && !layer->map)
        return;
    pack_constant(pack, input, size, "%s size", part);
    pack_constant(pack, input, layer->stride, "%s stride", part);
    pack_constant(pack, input, (int64_t)layer->map_at, "%s map", part);
}

static void write_initialiser(GString *out, const LinkedLayer *layer) {
    g_string_append_printf(
        out,
        "{\n    .texels = %s, .map = %s,\n"
        "    .width = %u, .height = %u, .stride = %u, .palette = %u, .bpp = %u,\n"
        "    .tile_size = %u, .cell_bits = %u, .edge_u = %u, .edge_v = %u,\n"
        "    .depth = %u, .priority_depth = %u, .opaque = %d,\n}",
        layer->texels, layer->map ? layer->map : "0", layer->width, layer->height, layer->stride,
        layer->first_colour, layer->bpp, layer->tile_size, layer->cell_bits, edge(layer->repeat_x),
        edge(layer->repeat_y), layer->depth, layer->depth, layer->opaque);
}

bool pack_layer(Pack *pack, const PackInput *input, const char *part, const LinkedLayer *layer) {
    if (MAX(layer->width, layer->height) > LARGEST_LAYER)
        return complain("%s: %s is %ux%u, and one that is not streamed is at most %d pixels a side",
                        input->path, part, layer->width, layer->height, LARGEST_LAYER);
    if ((layer->repeat_x && layer->width & (layer->width - 1)) ||
        (layer->repeat_y && layer->height & (layer->height - 1)))
        return complain("%s: %s is %ux%u, and only a side that is a power of two can repeat",
                        input->path, part, layer->width, layer->height);
    if (pack->raw)
        write_registers(pack, input, part, layer);
    else
        write_initialiser(pack->source, layer);
    return true;
}
