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

static Source texel_at(Replica *replica, uint32_t memory, uint32_t texel_address, unsigned bpp) {
    Source texel = source_at(replica, texel_byte(memory, texel_address, bpp));
    texel.value =
        gpu_texel(gpu_ram_at(&replica->system.gpu.memories, memory), texel_address, 1U << bpp);
    return texel;
}

// A row's sprites are drawn in the span of the row before, which is where `replica` is.
static void add_sprites(Explanation *why, Replica *replica) {
    struct gpu *gpu = &replica->system.gpu;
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
                       .pixel = alone.pixels[k],
                       .setting = source_at(replica, entry + GPU_SPRITE_STYLE),
                       .place = source_at(replica, entry + GPU_SPRITE_POSITION)};
        if (alone.inside[k])
            part->texel = texel_at(replica, GPU_SPRITE_MEMORY, alone.address[k],
                                   GPU_SPRITE_STYLE_BPP_OF(part->setting.value));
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
                   .cells = row.sampler.cells,
                   .setting = source_at(replica, registers + GPU_LAYER_CONTROL),
                   .place = source_at(replica, registers + GPU_LAYER_U)};
    if (part->fate == FATE_OUTSIDE)
        return;
    part->texel = texel_at(replica, GPU_TILE_MEMORY, row.samples.address[x],
                           GPU_LAYER_CONTROL_BPP_OF(part->setting.value));
    if (layer_row_cell(&row, x)) {
        part->cell = source_at(replica, layer_row_cell(&row, x));
        part->cell.value = part->cell.value >> 8 * (part->cell.address % 4) &
                           UINT32_MAX >> (32 - (8 << part->cells));
    }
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
    why->x = x >> probe->frame.low_res;
    why->row = y >> probe->frame.low_res;
    why->part_count = 0;
    add_sprites(why, probe_seek(probe, (int)why->row - 1));

    Replica *replica = probe_seek(probe, (int)why->row);
    struct gpu *gpu = &replica->system.gpu;
    window_sprites(why, &gpu->state);
    for (unsigned number = 0; number < GPU_LAYER_COUNT; number++)
        if (gpu_mixer_draws(&gpu->state, number))
            add_layer(why, replica, number);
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
