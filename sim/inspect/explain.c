#include "sim/inspect/explain.h"

#include <stdlib.h>

#include "model/gpu_memories.h"
#include "sim/inspect/explain_row.h"
#include "sim/inspect/probe_parts.h"

static Source source_at(Replica *replica, uint32_t address) {
    struct gpu *gpu = &replica->system.gpu;
    const uint32_t *word = gpu_registers_at(gpu, address);
    return (Source){replica_fold(replica, address), word ? *word : gpu_peek(gpu, address),
                    replica_writer(replica, address)};
}

// `offsets` are from `base`, and end with -1.
static void gather(Replica *replica, Source *sources, uint32_t base, const int *offsets) {
    while (*offsets >= 0)
        *sources++ = source_at(replica, base + (uint32_t)*offsets++);
}
#define GATHER(replica, sources, base, ...)                                                        \
    gather(replica, sources, base, (const int[]){__VA_ARGS__, -1})

static Source cell_at(Replica *replica, const struct gpu_sampler *sampler, int u, int v) {
    Source cell = source_at(replica, cell_address(sampler, u, v));
    cell.value = cell_value(sampler, u, v);
    return cell;
}

static Source texel_at(Replica *replica, uint32_t memory, uint32_t texel_address, unsigned bpp) {
    Source texel = source_at(replica, texel_byte(memory, texel_address, bpp));
    texel.value =
        gpu_texel(gpu_ram_at(&replica->system.gpu.memories, memory), texel_address, 1U << bpp);
    return texel;
}

// A row's sprites are drawn in the span of the row before, which is where `replica` is.
static void add_sprites(Explanation *why, Replica *replica) {
    struct gpu *gpu = &replica->system.gpu;
    why->switched_off = !GPU_DISPLAY_SPRITES_OF(gpu->state.display);
    struct gpu_sprite_row row;
    gpu_sprites_on_row(gpu, why->row, &row);
    for (unsigned i = 0; i < row.count; i++) {
        struct gpu_sprite_alone alone;
        gpu_sprites_alone(gpu, row.sprites[i], why->row, &alone);
        int k = (int)why->x - alone.left;
        if (k < 0 || k >= alone.length)
            continue;
        uint32_t entry = GPU_SPRITE_TABLE + row.sprites[i] * GPU_SPRITE_BYTES;
        Part *part = &why->parts[why->part_count++];
        *part = (Part){.kind = PART_SPRITE,
                       .number = row.sprites[i],
                       .fate = i >= row.drawn                      ? FATE_DROPPED
                               : alone.pixels[k] < GPU_PIXEL_CLEAR ? FATE_COVERED
                               : alone.inside[k]                   ? FATE_CLEAR
                                                                   : FATE_OUTSIDE,
                       .pixel = alone.pixels[k]};
        GATHER(replica, part->settings, entry, GPU_SPRITE_STYLE, GPU_SPRITE_SIZE, GPU_SPRITE_IMAGE);
        GATHER(replica, part->places, entry, GPU_SPRITE_POSITION);
        uint32_t style = part->settings[0].value;
        if (GPU_SPRITE_STYLE_KIND_OF(style) == GPU_KIND_TRANSFORMED)
            GATHER(replica, part->steps,
                   GPU_MATRICES + GPU_SPRITE_STYLE_MATRIX_OF(style) * GPU_MATRIX_BYTES,
                   GPU_MATRIX_U, GPU_MATRIX_V);
        if (alone.inside[k])
            part->texel = texel_at(replica, GPU_SPRITE_MEMORY, alone.address[k],
                                   GPU_SPRITE_STYLE_BPP_OF(style));
    }
}

static void window_sprites(Explanation *why, const struct gpu_state *state) {
    gpu_pixel windowed[GPU_ROW_ROOM] = {0};
    gpu_windows(state, GPU_SOURCE_SPRITES, windowed);
    for (unsigned i = 0; i < why->part_count && windowed[why->x]; i++)
        if (why->parts[i].fate == FATE_COVERED)
            why->parts[i].fate = FATE_WINDOWED;
}

static void add_layer(Explanation *why, Replica *replica, unsigned number) {
    LayerRow row;
    layer_row_sample(&row, &replica->system.gpu, number);
    unsigned x = why->x;
    uint32_t registers = GPU_LAYERS + number * GPU_LAYER_BYTES;
    Part *part = &why->parts[why->part_count++];
    *part = (Part){.kind = PART_LAYER,
                   .number = number,
                   .fate = row.points.outside[x]              ? FATE_OUTSIDE
                           : row.pixels[x] >= GPU_PIXEL_CLEAR ? FATE_CLEAR
                           : row.windowed[x]                  ? FATE_WINDOWED
                                                              : FATE_COVERED,
                   .pixel = row.pixels[x],
                   .u = row.points.u[x],
                   .v = row.points.v[x],
                   .cells = row.sampler.cells};
    GATHER(replica, part->settings, registers, GPU_LAYER_CONTROL, GPU_LAYER_SIZE, GPU_LAYER_STRIDE,
           GPU_LAYER_MAP, GPU_LAYER_TEXELS);
    GATHER(replica, part->places, registers, GPU_LAYER_U, GPU_LAYER_V);
    uint32_t control = part->settings[0].value;
    if (GPU_LAYER_CONTROL_AFFINE_OF(control))
        GATHER(replica, part->steps, registers, GPU_LAYER_DU_DX, GPU_LAYER_DV_DX, GPU_LAYER_DU_DY,
               GPU_LAYER_DV_DY);
    if (part->fate == FATE_OUTSIDE)
        return;
    part->texel = texel_at(replica, GPU_TILE_MEMORY, row.samples.address[x],
                           GPU_LAYER_CONTROL_BPP_OF(control));
    if (row.sampler.tiles != GPU_TILES_NONE)
        part->cell = cell_at(replica, &row.sampler, part->u, part->v);
}

static void add_warp(Explanation *why, Replica *replica) {
    const struct gpu *gpu = &replica->system.gpu;
    struct gpu_sampler table = gpu_sampler_set_up(gpu, GPU_WARP_TABLE_LAYER);
    if (!GPU_WARP_ENABLE_OF(gpu->state.warp) || !GPU_LAYER_CONTROL_ENABLE_OF(table.layer->control))
        return;
    why->warp = source_at(replica, GPU_WARP);
    struct gpu_points points = {0};
    gpu_warp(&table, gpu->state.warp, why->x + 1, &points);
    why->warp_u = points.u[why->x];
    why->warp_v = points.v[why->x];
    gpu_coordinates(table.layer, (int)why->x, 1, why->row, 1, &points);
    gpu_edge(table.layer, 1, &points);
    if (!points.outside[0])
        why->warp_cell = cell_at(replica, &table, points.u[0], points.v[0]);
}

static void add_layers(Explanation *why, Replica *replica) {
    const struct gpu *gpu = &replica->system.gpu;
    for (unsigned number = 0; number < GPU_FEATURES_LAYERS_OF(gpu->config.features); number++) {
        if (gpu_mixer_draws(&gpu->state, number))
            add_layer(why, replica, number);
        if (!GPU_LAYER_CONTROL_ENABLE_OF(gpu->state.layers[number].control))
            why->switched_off |= 1U << (GPU_SOURCE_LAYER_0 + number);
    }
    if (GPU_PERSPECTIVE_ENABLE_OF(gpu->state.perspective.control))
        GATHER(replica, why->perspective, 0, GPU_PERSPECTIVE_U, GPU_PERSPECTIVE_V,
               GPU_PERSPECTIVE_W, GPU_PERSPECTIVE_DU_DX, GPU_PERSPECTIVE_DV_DX,
               GPU_PERSPECTIVE_DW_DX, GPU_PERSPECTIVE_DU_DY, GPU_PERSPECTIVE_DV_DY,
               GPU_PERSPECTIVE_DW_DY);
    add_warp(why, replica);
}

// Nearest first, and of two sprites at one depth the earlier.
static int place_in_list(const Part *part) {
    return ((int)part->fate << 16 | part->pixel >> GPU_PIXEL_SOURCE_SHIFT << 8) + (int)part->number;
}

static int by_place(const void *one, const void *other) {
    return place_in_list(one) - place_in_list(other);
}

// Sprites are flattened into one plane, so one is never blended with another.
static void mix(Explanation *why, const struct gpu *gpu) {
    qsort(why->parts, why->part_count, sizeof *why->parts, by_place);
    Part *front = &why->parts[0], *under = front;
    while (under->kind != PART_BACKDROP &&
           (under == front || (under->kind == PART_SPRITE && front->kind == PART_SPRITE)))
        under++;
    uint32_t modes = GPU_BLEND_MODES_OF(why->blend.value);
    why->blend_mode = gpu_blend_mode(modes, front->pixel);
    if (why->blend_mode != GPU_BLEND_NONE)
        under->fate = FATE_BLENDED;
    front->fate = FATE_FRONT;

    gpu_pixel fronts[GPU_BLOCK] = {front->pixel}, unders[GPU_BLOCK] = {under->pixel};
    uint32_t colours[GPU_BLOCK];
    gpu_blend(gpu->memories.palette, modes, 1, fronts, unders, colours);
    why->blended = colours[0];
    gpu_blend_fade(why->fade.value, 1, colours);
    why->faded = colours[0];
}

static void keep_line(void *context, unsigned y, const uint32_t *pixels) {
    (void)y;
    memcpy(context, pixels, GPU_WIDTH * sizeof *pixels);
}

// The mixer has yet to fill in this row's colours, so they are free to use.
static uint32_t scan_out(const Explanation *why, struct gpu *gpu, unsigned x, unsigned y) {
    uint32_t line[GPU_WIDTH];
    struct gpu_output output = gpu->output;
    gpu->output = (struct gpu_output){.context = line, .line = keep_line};
    gpu->state.colours[why->x] = why->faded;
    gpu_scanout(gpu, y);
    gpu->output = output;
    return line[x];
}

void explain_pixel(Probe *probe, unsigned x, unsigned y, Explanation *why) {
    memset(why, 0, sizeof *why);
    why->x = x >> probe->frame.low_res;
    why->row = y >> probe->frame.low_res;
    add_sprites(why, probe_seek(probe, (int)why->row - 1));

    Replica *replica = probe_seek(probe, (int)why->row);
    struct gpu *gpu = &replica->system.gpu;
    window_sprites(why, &gpu->state);
    add_layers(why, replica);
    why->parts[why->part_count++] =
        (Part){.kind = PART_BACKDROP, .fate = FATE_COVERED, .pixel = GPU_PIXEL_CLEAR};
    for (Part *part = why->parts; part < why->parts + why->part_count; part++)
        if (part->fate == FATE_COVERED)
            part->colour =
                source_at(replica, GPU_PALETTE + 4 * (part->pixel & GPU_PIXEL_ENTRY_MASK));

    why->display = source_at(replica, GPU_DISPLAY);
    why->blend = source_at(replica, GPU_BLEND);
    why->fade = source_at(replica, GPU_FADE);
    why->windows = source_at(replica, GPU_WINDOW_MASK);
    mix(why, gpu);
    why->shown = scan_out(why, gpu, x, y);
}
