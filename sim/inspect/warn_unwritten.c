// Finds pixels that depend on what a memory held at power-up.
#include "sim/inspect/explain_row.h"
#include "sim/inspect/probe_parts.h"

// `setting` is the address of the word that makes `user` read `address`.
static void check(Replica *replica, uint32_t address, int row, const char *user, unsigned number,
                  uint32_t setting) {
    if (replica_writer(replica, address).kind != WRITER_NONE)
        return;
    Memory memory = memory_at(SYS_GPU + address);
    warn(replica->lookout.warnings, WARN_UNWRITTEN, writer_now(&replica->system, WRITER_NONE).frame,
         row, replica_writer(replica, setting),
         "drawing from memory never written: %s %u reads %s+0x%05x; set up by ", user, number,
         memory_name(memory), SYS_GPU + replica_fold(replica, address) - memory_address(memory));
}

static void check_sprite(Replica *replica, unsigned sprite, int y) {
    const struct gpu *gpu = &replica->system.gpu;
    uint32_t entry = GPU_SPRITE_TABLE + sprite * GPU_SPRITE_BYTES;
    for (uint32_t word = 0; word < GPU_SPRITE_BYTES; word += 4)
        if (word != GPU_SPRITE_IMAGE)
            check(replica, entry + word, y, "sprite", sprite, GPU_DISPLAY);
    unsigned bpp = GPU_SPRITE_STYLE_BPP_OF(gpu->memories.sprite_table.style[sprite]);
    struct gpu_sprite_alone alone;
    gpu_sprites_alone(gpu, sprite, (unsigned)y, &alone);
    for (int k = 0; k < alone.length; k++) {
        if (alone.inside[k])
            check(replica, texel_byte(GPU_SPRITE_MEMORY, alone.address[k], bpp), y, "sprite",
                  sprite, entry + GPU_SPRITE_IMAGE);
        if (alone.pixels[k] < GPU_PIXEL_CLEAR)
            check(replica, GPU_PALETTE + 4 * (alone.pixels[k] & GPU_PIXEL_ENTRY_MASK), y, "sprite",
                  sprite, entry + GPU_SPRITE_STYLE);
    }
}

// A texel counts, clear or not, unless another layer covers it.
static void check_layer(Replica *replica, const LayerRow *row, unsigned number,
                        const gpu_pixel *front) {
    const struct gpu_timing *timing = &replica->system.gpu.state.timing;
    uint32_t registers = GPU_LAYERS + number * GPU_LAYER_BYTES;
    for (unsigned x = 0; x < gpu_width(timing); x++) {
        if (row->windowed[x] || row->points.outside[x] ||
            (row->base[x] & ~GPU_PIXEL_ENTRY_MASK) > front[x])
            continue;
        if (layer_row_cell(row, x))
            check(replica, layer_row_cell(row, x), timing->row, "layer", number,
                  registers + GPU_LAYER_MAP);
        check(replica, layer_row_texel(row, x), timing->row, "layer", number,
              registers + GPU_LAYER_TEXELS);
        if (row->pixels[x] < GPU_PIXEL_CLEAR)
            check(replica, GPU_PALETTE + 4 * (row->pixels[x] & GPU_PIXEL_ENTRY_MASK), timing->row,
                  "layer", number, registers + GPU_LAYER_CONTROL);
    }
}

static void check_layers(Replica *replica) {
    const struct gpu *gpu = &replica->system.gpu;
    LayerRow rows[GPU_LAYER_COUNT];
    gpu_pixel front[GPU_WIDTH];
    for (unsigned x = 0; x < GPU_WIDTH; x++)
        front[x] = GPU_PIXEL_CLEAR;
    for (unsigned number = 0; number < GPU_LAYER_COUNT; number++) {
        if (!gpu_mixer_draws(&gpu->state, number))
            continue;
        layer_row_sample(&rows[number], gpu, number);
        for (unsigned x = 0; x < gpu_width(&gpu->state.timing); x++)
            if (!rows[number].windowed[x] && rows[number].pixels[x] < front[x])
                front[x] = rows[number].pixels[x];
    }
    for (unsigned number = 0; number < GPU_LAYER_COUNT; number++)
        if (gpu_mixer_draws(&gpu->state, number))
            check_layer(replica, &rows[number], number, front);
}

void warn_of_unwritten(Replica *replica) {
    struct gpu *gpu = &replica->system.gpu;
    const struct gpu_state *state = &gpu->state;
    if (!GPU_DISPLAY_PICTURE_OF(state->display) || GPU_COLOUR_ALPHA_OF(state->fade) == 0xff)
        return;
    if (state->timing.row >= 0)
        check_layers(replica);
    int next = state->timing.row + 1;
    if (next == gpu_height(&state->timing))
        return;
    struct gpu_sprite_row row;
    gpu_sprites_on_row(gpu, (unsigned)next, &row);
    for (unsigned k = 0; k < row.drawn; k++)
        check_sprite(replica, row.sprites[k], next);
}
