// The sampler: from a layer's (u, v) to a map cell, a texel and a pixel.
//
// Any layer can be sampled at every pixel. One that only scrolls is sampled once for each strip of
// eight texels, since a strip lies in one tile and its texels are evenly spaced in memory.
#include "model/gpu_memories.h"

// One layer, on one row.
struct sampler {
    const struct gpu_memories *memories;
    const struct gpu_layer *layer;
    unsigned source, y;
};

// Where the points of a batch have their texels, and how those will look.
struct samples {
    uint32_t address[GPU_ROW_ROOM];
    int16_t step[GPU_ROW_ROOM];    // To the address of the next pixel's texel, within a strip
    gpu_pixel base[GPU_ROW_ROOM];  // The pixel for a texel of 0, were the layer opaque
};

// The same two things for each pixel of a row, with the texel read.
struct texel_row {
    uint8_t texel[GPU_ROW_ROOM];
    gpu_pixel base[GPU_ROW_ROOM];
};

struct cell {
    uint16_t tile, orientation, sub_palette, priority;
};

static inline struct cell decode_cell(uint32_t word, unsigned cells) {
    if (cells == GPU_CELLS_8)
        return (struct cell){.tile = (uint8_t)word};
    if (cells == GPU_CELLS_16)
        return (struct cell){GPU_CELL16_TILE_OF(word), GPU_CELL16_ORIENTATION_OF(word),
                             GPU_CELL16_SUB_PALETTE_OF(word), 0};
    return (struct cell){GPU_CELL32_TILE_OF(word), GPU_CELL32_ORIENTATION_OF(word),
                         GPU_CELL32_SUB_PALETTE_OF(word), GPU_CELL32_PRIORITY_OF(word)};
}

static inline gpu_pixel base_pixel(uint32_t control, unsigned source, struct cell cell) {
    gpu_pixel usual = gpu_pixel_rank(GPU_LAYER_CONTROL_DEPTH_OF(control), source);
    gpu_pixel priority = gpu_pixel_rank(GPU_LAYER_CONTROL_PRIORITY_DEPTH_OF(control), source);
    uint16_t colours = (uint16_t)(1U << (1U << GPU_LAYER_CONTROL_BPP_OF(control)));
    uint16_t entry = (uint16_t)(GPU_LAYER_CONTROL_PALETTE_OF(control) + cell.sub_palette * colours);
    return (gpu_pixel)((cell.priority ? priority : usual) | (entry & GPU_PIXEL_ENTRY_MASK));
}

static uint32_t first_texel(const struct gpu_layer *layer) {
    return gpu_texel_address(GPU_LAYER_TEXELS_WORD_OF(layer->texels),
                             GPU_LAYER_CONTROL_BPP_OF(layer->control));
}

static void locate_in_bitmap(const struct sampler *sampler, size_t count,
                             const struct gpu_points *restrict points,
                             struct samples *restrict samples) {
    uint32_t first = first_texel(sampler->layer);
    uint16_t stride = GPU_LAYER_STRIDE_LENGTH_OF(sampler->layer->stride);
    gpu_pixel base = base_pixel(sampler->layer->control, sampler->source, (struct cell){0});
    for (size_t k = 0; k < gpu_whole_blocks(count); k++) {
        uint16_t u = (uint16_t)points->u[k], v = (uint16_t)points->v[k];
        samples->address[k] = first + (uint32_t)v * stride + u;
        samples->step[k] = 1;
        samples->base[k] = (gpu_pixel)(base | points->outside[k]);
    }
}

static inline void locate_in_tiles(const struct sampler *sampler, size_t count,
                                   const struct gpu_points *restrict points,
                                   struct samples *restrict samples, unsigned cells) {
    const struct gpu_layer *layer = sampler->layer;
    const struct gpu_ram *map = &sampler->memories->map;
    uint32_t control = layer->control, first = first_texel(layer);
    uint32_t first_cell = layer->map & GPU_LAYER_MAP_WORD_MASK;
    uint16_t stride = GPU_LAYER_STRIDE_LENGTH_OF(layer->stride);
    unsigned log2_n = 3 + GPU_LAYER_CONTROL_TILES_OF(control), source = sampler->source;
    uint16_t n = (uint16_t)(1U << log2_n), last = n - 1;
    uint16_t one_nth = (uint16_t)(0x10000U >> log2_n);  // Vector units multiply 16-bit lanes best
    count = gpu_whole_blocks(count);

    uint32_t words[GPU_ROW_ROOM];
    for (size_t k = 0; k < count; k++) {
        uint16_t column = (uint16_t)((uint32_t)(uint16_t)points->u[k] * one_nth >> 16);
        uint16_t line = (uint16_t)((uint32_t)(uint16_t)points->v[k] * one_nth >> 16);
        words[k] = (first_cell + (((uint32_t)line * stride + column) << cells)) & map->address_mask;
    }
    for (size_t k = 0; k < count; k++)
        words[k] = gpu_load32(map->bytes + words[k]);
    for (size_t k = 0; k < count; k++) {
        struct cell cell = decode_cell(words[k], cells);
        struct gpu_box box = {last, last, n, cell.orientation};
        struct gpu_place place = gpu_turn(box, points->u[k] & last, points->v[k] & last);
        uint16_t in_tile = (uint16_t)(place.j * n + place.i);
        samples->address[k] = first + ((uint32_t)cell.tile << 2 * log2_n) + in_tile;
        samples->step[k] = gpu_turned_step(box);
        samples->base[k] = (gpu_pixel)(base_pixel(control, source, cell) | points->outside[k]);
    }
}

static void locate(const struct sampler *sampler, size_t count, const struct gpu_points *points,
                   struct samples *samples) {
    uint32_t control = sampler->layer->control;
    if (GPU_LAYER_CONTROL_TILES_OF(control) == GPU_TILES_NONE)
        locate_in_bitmap(sampler, count, points, samples);
    else if (GPU_LAYER_CONTROL_CELLS_OF(control) == GPU_CELLS_8)
        locate_in_tiles(sampler, count, points, samples, GPU_CELLS_8);
    else if (GPU_LAYER_CONTROL_CELLS_OF(control) == GPU_CELLS_16)
        locate_in_tiles(sampler, count, points, samples, GPU_CELLS_16);
    else
        locate_in_tiles(sampler, count, points, samples, GPU_CELLS_32);
}

static void find_points(const struct sampler *sampler, int x, int spacing, size_t count,
                        struct gpu_points *points) {
    gpu_coordinates(sampler->layer, (struct gpu_batch){x, spacing, sampler->y, count}, points);
    gpu_edge(sampler->layer, count, points);
}

// Samples `count` pixels from screen pixel x on, into the row from `at` on.
static inline void sample_pixels(const struct sampler *sampler, int x, size_t count,
                                 struct texel_row *restrict row, size_t at, unsigned bits) {
    struct gpu_points points;
    struct samples samples;
    find_points(sampler, x, 1, count, &points);
    locate(sampler, count, &points, &samples);
    for (size_t k = 0; k < count; k++)
        row->texel[at + k] = gpu_texel(&sampler->memories->tile, samples.address[k], bits);
    for (size_t k = 0; k < count; k++)
        row->base[at + k] = samples.base[k];
}

// Samples `count` strips from screen pixel x on, where u is a multiple of GPU_STRIP.
static inline void sample_strips(const struct sampler *sampler, int x, size_t count,
                                 struct texel_row *restrict row, unsigned bits) {
    struct gpu_points left, right;
    struct samples samples;
    find_points(sampler, x, GPU_STRIP, count, &left);
    find_points(sampler, x + GPU_STRIP - 1, GPU_STRIP, count, &right);
    locate(sampler, count, &left, &samples);
    for (size_t k = 0; k < count; k++) {
        gpu_strip(&sampler->memories->tile, samples.address[k], samples.step[k], bits,
                  &row->texel[k * GPU_STRIP]);
        for (size_t i = 0; i < GPU_STRIP; i++)
            row->base[k * GPU_STRIP + i] = samples.base[k];
    }

    // An edge can cut or fold a strip. Those are done again, a pixel at a time.
    uint8_t broken[GPU_ROW_ROOM], any = 0;
    for (size_t k = 0; k < gpu_whole_blocks(count); k++) {
        broken[k] = ((int16_t)(right.u[k] - left.u[k]) != GPU_STRIP - 1) |
                    (right.outside[k] != left.outside[k]);
        any |= broken[k];
    }
    for (size_t k = 0; any && k < count; k++) {
        size_t start = k;
        while (k < count && broken[k])
            k++;
        if (k > start)
            sample_pixels(sampler, x + (int)start * GPU_STRIP, (k - start) * GPU_STRIP, row,
                          start * GPU_STRIP, bits);
    }
}

// Returns the place in `row` of the screen's first pixel.
static inline size_t sample_row(const struct sampler *sampler, size_t width, struct texel_row *row,
                                unsigned bits) {
    if (!gpu_coordinates_scroll(sampler->layer)) {
        sample_pixels(sampler, 0, width, row, 0, bits);
        return 0;
    }
    struct gpu_points first;
    gpu_coordinates(sampler->layer, (struct gpu_batch){.y = sampler->y, .count = 1}, &first);
    int lead = first.u[0] & (GPU_STRIP - 1);
    sample_strips(sampler, -lead, width / GPU_STRIP + 1, row, bits);
    return (size_t)lead;
}

void gpu_sampler(const struct gpu *gpu, unsigned number, gpu_pixel *restrict pixels) {
    const struct gpu_state *state = &gpu->state;
    const struct sampler sampler = {&gpu->memories, &state->layers[number],
                                    GPU_SOURCE_LAYER_0 + number, (unsigned)state->timing.row};
    uint32_t control = sampler.layer->control;
    unsigned bpp = GPU_LAYER_CONTROL_BPP_OF(control);
    size_t width = gpu_width(&state->timing);
    struct texel_row row;
    size_t at = bpp == GPU_BPP_1   ? sample_row(&sampler, width, &row, 1)
                : bpp == GPU_BPP_2 ? sample_row(&sampler, width, &row, 2)
                : bpp == GPU_BPP_4 ? sample_row(&sampler, width, &row, 4)
                                   : sample_row(&sampler, width, &row, 8);

    gpu_pixel if_zero = GPU_LAYER_CONTROL_OPAQUE_OF(control) ? 0 : GPU_PIXEL_CLEAR;
    for (size_t x = 0; x < gpu_whole_blocks(width); x++) {
        int16_t texel = row.texel[at + x], base = row.base[at + x];
        pixels[x] = (gpu_pixel)((base & ~GPU_PIXEL_ENTRY_MASK) |
                                ((base + texel) & GPU_PIXEL_ENTRY_MASK) | (texel ? 0 : if_zero));
    }
}
