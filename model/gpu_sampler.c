// The sampler: takes a layer through coordinates, edges and cells, and makes pixels of its texels.
//
// Any layer can be sampled at every pixel. One that only scrolls is sampled once for each piece of
// 8 or 16 texels, since a piece lies in one tile and its texels are evenly spaced in memory.
#include "model/gpu_memories.h"

struct texel_row {
    uint8_t texel[GPU_ROW_ROOM];
    gpu_pixel base[GPU_ROW_ROOM];  // As from gpu_cells
};

MODEL_INLINE struct gpu_sampler set_up(const struct gpu *gpu, unsigned number) {
    const struct gpu_layer *layer = &gpu->state.layers[number];
    unsigned bpp = GPU_LAYER_CONTROL_BPP_OF(layer->control), source = GPU_SOURCE_LAYER_0 + number;
    unsigned cells = GPU_LAYER_CONTROL_CELLS_OF(layer->control);
    return (struct gpu_sampler){
        .memories = &gpu->memories,
        .layer = layer,
        .y = (unsigned)gpu->state.timing.row,
        .tiles = GPU_LAYER_CONTROL_TILES_OF(layer->control),
        .cells = cells < GPU_CELLS_32 ? cells : GPU_CELLS_32,
        .first_cell = GPU_LAYER_MAP_WORD_OF(layer->map) * 4,
        .first_texel = gpu_texel_address(GPU_LAYER_TEXELS_WORD_OF(layer->texels), bpp),
        .stride = GPU_LAYER_STRIDE_LENGTH_OF(layer->stride),
        .palette = GPU_LAYER_CONTROL_PALETTE_OF(layer->control),
        .colours = (uint16_t)(1U << (1U << bpp)),
        .rank = gpu_pixel_rank(GPU_LAYER_CONTROL_DEPTH_OF(layer->control), source),
        .priority_rank =
            gpu_pixel_rank(GPU_LAYER_CONTROL_PRIORITY_DEPTH_OF(layer->control), source),
    };
}

static void find_points(const struct gpu_sampler *sampler, int x, int spacing, size_t count,
                        struct gpu_points *points) {
    gpu_coordinates(sampler->layer, x, spacing, sampler->y, count, points);
    gpu_edge(sampler->layer, count, points);
}

static bool is_projected(const struct gpu_state *state, unsigned number) {
    return number == GPU_PERSPECTIVE_LAYER && GPU_PERSPECTIVE_ENABLE_OF(state->perspective.control);
}

static bool is_warped(const struct gpu_state *state, unsigned number) {
    return number == GPU_WARPED_LAYER && GPU_WARP_ENABLE_OF(state->warp) &&
           GPU_LAYER_CONTROL_ENABLE_OF(state->layers[GPU_WARP_TABLE_LAYER].control);
}

struct gpu_sampler gpu_sampler_set_up(const struct gpu *gpu, unsigned number) {
    return set_up(gpu, number);
}

void gpu_sampler_points(const struct gpu *gpu, unsigned number, struct gpu_points *points) {
    const struct gpu_state *state = &gpu->state;
    size_t width = gpu_width(&state->timing);
    unsigned y = (unsigned)state->timing.row;
    gpu_coordinates(&state->layers[number], 0, 1, y, width, points);
    if (is_projected(state, number))
        gpu_perspective(&state->perspective, y, width, points);
    if (is_warped(state, number)) {
        struct gpu_sampler table = set_up(gpu, GPU_WARP_TABLE_LAYER);
        gpu_warp(&table, state->warp, width, points);
    }
}

// Samples `count` points, in whole blocks, into the row from `at` on.
MODEL_INLINE void sample_points(const struct gpu_sampler *sampler, size_t count,
                                const struct gpu_points *points, struct texel_row *restrict row,
                                size_t at, unsigned bits) {
    struct gpu_samples samples;
    gpu_cells(sampler, count, points, &samples, &row->base[at]);
    gpu_texels(&sampler->memories->tile, count, samples.address, &row->texel[at], bits);
}

// Samples again, a pixel at a time, those of the pieces that an edge cuts or folds.
MODEL_INLINE void mend_pieces(const struct gpu_sampler *sampler, int x, size_t count, int length,
                              const struct gpu_points *left, struct texel_row *restrict row,
                              unsigned bits) {
    struct gpu_points right;
    find_points(sampler, x + length - 1, length, count, &right);
    uint16_t broken[GPU_ROW_ROOM], any_broken = 0;
    for (size_t k = 0; k < gpu_whole_blocks(count); k++) {
        broken[k] = (uint16_t)((right.u[k] - left->u[k] - (length - 1)) |
                               (right.outside[k] ^ left->outside[k]));
        any_broken |= broken[k];
    }
    for (size_t k = 0; any_broken && k < count; k++) {
        size_t start = k;
        while (k < count && broken[k])
            k += GPU_BLOCK / length;
        if (k == start)
            continue;
        struct gpu_points points;
        find_points(sampler, x + (int)start * length, 1, (k - start) * length, &points);
        sample_points(sampler, (k - start) * length, &points, row, start * length, bits);
    }
}

// Samples a row that has `u` at x = 0 in pieces of `length` texels, each from a multiple of that.
// Returns the place in `row` of the screen's first pixel.
MODEL_INLINE size_t sample_pieces(const struct gpu_sampler *sampler, int16_t u, size_t width,
                                  int length, struct texel_row *restrict row, unsigned bits) {
    int lead = u & (length - 1);
    size_t count = width / length + 1;
    struct gpu_points left;
    struct gpu_samples samples;
    gpu_pixel base[GPU_ROW_ROOM];
    find_points(sampler, -lead, length, count, &left);
    gpu_cells(sampler, count, &left, &samples, base);

    int16_t step[GPU_ROW_ROOM];
    for (size_t k = 0; k < gpu_whole_blocks(count); k++)
        step[k] = gpu_turned_step(samples.orientation[k], (uint16_t)(8U << sampler->tiles));
    for (size_t k = 0; k < count; k++) {
        for (int i = 0; i < length; i += GPU_STRIP)
            gpu_strip(&sampler->memories->tile, samples.address[k] + (uint32_t)(i * step[k]),
                      step[k], bits, &row->texel[k * length + i]);
        for (int i = 0; i < length; i++)
            row->base[k * length + i] = base[k];
    }
    if (gpu_edge_can_break(sampler->layer, length))
        mend_pieces(sampler, -lead, count, length, &left, row, bits);
    return (size_t)lead;
}

// Returns the place in `row` of the screen's first pixel.
MODEL_INLINE size_t sample_row(const struct gpu *gpu, unsigned number, size_t width,
                               struct texel_row *row, unsigned bits) {
    const struct gpu_sampler sampler = set_up(gpu, number);
    int16_t u;
    if (!gpu_coordinates_scroll(sampler.layer, sampler.y, &u) ||
        is_projected(&gpu->state, number) || is_warped(&gpu->state, number)) {
        struct gpu_points points;
        gpu_sampler_points(gpu, number, &points);
        gpu_edge(sampler.layer, width, &points);
        sample_points(&sampler, width, &points, row, 0, bits);
        return 0;
    }
    return sampler.tiles == GPU_TILES_8
               ? sample_pieces(&sampler, u, width, GPU_STRIP, row, bits)
               : sample_pieces(&sampler, u, width, 2 * GPU_STRIP, row, bits);
}

void gpu_sampler(const struct gpu *gpu, unsigned number, gpu_pixel *restrict pixels) {
    uint32_t control = gpu->state.layers[number].control;
    unsigned bpp = GPU_LAYER_CONTROL_BPP_OF(control);
    size_t width = gpu_width(&gpu->state.timing);
    struct texel_row row;
    size_t at = bpp == GPU_BPP_1   ? sample_row(gpu, number, width, &row, 1)
                : bpp == GPU_BPP_2 ? sample_row(gpu, number, width, &row, 2)
                : bpp == GPU_BPP_4 ? sample_row(gpu, number, width, &row, 4)
                                   : sample_row(gpu, number, width, &row, 8);

    uint16_t if_zero = GPU_LAYER_CONTROL_OPAQUE_OF(control) ? 0 : GPU_PIXEL_CLEAR;
    for (size_t x = 0; x < gpu_whole_blocks(width); x++) {
        int16_t texel = row.texel[at + x], base = row.base[at + x];
        uint16_t clear = (texel - 1) & if_zero;  // Only from 0 is there a borrow
        pixels[x] = (gpu_pixel)((base & ~GPU_PIXEL_ENTRY_MASK) | clear |
                                ((base + texel) & GPU_PIXEL_ENTRY_MASK));
    }
}
