// The sampler's first half: from (u, v), through the map if there is one, to a texel's address.
//
// Values are 16 bits wherever they fit, which doubles the lanes of a vector.
#include "model/gpu_memories.h"

struct cell {
    uint16_t tile, orientation, sub_palette, priority;
};

// A field of a word, from the word's upper half.
#define HIGH_FIELD(high, field) (((high)&field##_MASK >> 16) >> (field##_SHIFT - 16))

MODEL_INLINE struct cell decode_cell(uint16_t low, uint16_t high, unsigned cells) {
    if (cells == GPU_CELLS_8)
        return (struct cell){.tile = low & 0xff};
    if (cells == GPU_CELLS_16)
        return (struct cell){GPU_CELL16_TILE_OF(low), GPU_CELL16_ORIENTATION_OF(low),
                             GPU_CELL16_SUB_PALETTE_OF(low), 0};
    return (struct cell){GPU_CELL32_TILE_OF(low), HIGH_FIELD(high, GPU_CELL32_ORIENTATION),
                         HIGH_FIELD(high, GPU_CELL32_SUB_PALETTE),
                         HIGH_FIELD(high, GPU_CELL32_PRIORITY)};
}

MODEL_INLINE gpu_pixel base_pixel(const struct gpu_sampler *sampler, struct cell cell) {
    uint16_t entry = (uint16_t)(sampler->palette + cell.sub_palette * sampler->colours);
    uint16_t rank = gpu_choose(cell.priority, sampler->priority_rank, sampler->rank);
    return (gpu_pixel)(rank | (entry & GPU_PIXEL_ENTRY_MASK));
}

static void locate_in_bitmap(const struct gpu_sampler *restrict sampler, size_t count,
                             const struct gpu_points *restrict points,
                             struct gpu_samples *restrict samples, gpu_pixel *restrict base) {
    for (size_t k = 0; k < gpu_whole_blocks(count); k++) {
        uint16_t u = (uint16_t)points->u[k], v = (uint16_t)points->v[k];
        samples->address[k] = sampler->first_texel + (uint32_t)v * sampler->stride + u;
        samples->orientation[k] = 0;
        base[k] = (gpu_pixel)(base_pixel(sampler, (struct cell){0}) | points->outside[k]);
    }
}

// A cell covers n x n texels.
MODEL_INLINE void read_cells(const struct gpu_sampler *restrict sampler, size_t count,
                             const struct gpu_points *restrict points, uint16_t *restrict low,
                             uint16_t *restrict high, unsigned cells, uint16_t n) {
    const struct gpu_ram *map = &sampler->memories->map;
    uint32_t cell_address[GPU_ROW_ROOM];
    for (size_t k = 0; k < gpu_whole_blocks(count); k++)
        cell_address[k] =
            gpu_cell_address(sampler, (uint16_t)points->u[k], (uint16_t)points->v[k], cells, n);
    MODEL_UNROLL
    for (size_t k = 0; k < gpu_whole_blocks(count); k++) {
        low[k] = gpu_load16(map->bytes + cell_address[k]);
        if (cells == GPU_CELLS_32)
            high[k] = gpu_load16(map->bytes + cell_address[k] + 2);
    }
}

MODEL_INLINE void locate_in_tiles(const struct gpu_sampler *restrict sampler, size_t count,
                                  const struct gpu_points *restrict points,
                                  struct gpu_samples *restrict samples, gpu_pixel *restrict base,
                                  unsigned cells, uint16_t n) {
    uint16_t low[GPU_ROW_ROOM], high[GPU_ROW_ROOM];
    read_cells(sampler, count, points, low, high, cells, n);
    for (size_t k = 0; k < gpu_whole_blocks(count); k++) {
        struct cell cell = decode_cell(low[k], cells == GPU_CELLS_32 ? high[k] : 0, cells);
        struct gpu_box tile = {n - 1, n - 1, cell.orientation};
        struct gpu_place place = gpu_turn(tile, points->u[k] & (n - 1), points->v[k] & (n - 1));
        uint16_t in_tile = (uint16_t)(place.j * n + place.i);
        samples->address[k] = sampler->first_texel + (uint32_t)cell.tile * n * n + in_tile;
        samples->orientation[k] = cell.orientation;
        base[k] = (gpu_pixel)(base_pixel(sampler, cell) | points->outside[k]);
    }
}

MODEL_INLINE void locate_in_map(const struct gpu_sampler *restrict sampler, size_t count,
                                const struct gpu_points *restrict points,
                                struct gpu_samples *restrict samples, gpu_pixel *restrict base,
                                unsigned cells) {
    if (sampler->tiles == GPU_TILES_8)
        locate_in_tiles(sampler, count, points, samples, base, cells, 8);
    else if (sampler->tiles == GPU_TILES_16)
        locate_in_tiles(sampler, count, points, samples, base, cells, 16);
    else
        locate_in_tiles(sampler, count, points, samples, base, cells, 32);
}

void gpu_cells(const struct gpu_sampler *restrict sampler, size_t count,
               const struct gpu_points *restrict points, struct gpu_samples *restrict samples,
               gpu_pixel *restrict base) {
    if (sampler->tiles == GPU_TILES_NONE)
        locate_in_bitmap(sampler, count, points, samples, base);
    else if (sampler->cells == GPU_CELLS_8)
        locate_in_map(sampler, count, points, samples, base, GPU_CELLS_8);
    else if (sampler->cells == GPU_CELLS_16)
        locate_in_map(sampler, count, points, samples, base, GPU_CELLS_16);
    else
        locate_in_map(sampler, count, points, samples, base, GPU_CELLS_32);
}

void gpu_cells_read(const struct gpu_sampler *restrict sampler, size_t count,
                    const struct gpu_points *restrict points, uint16_t *restrict low,
                    uint16_t *restrict high) {
    if (sampler->tiles == GPU_TILES_NONE)
        read_cells(sampler, count, points, low, high, sampler->cells, 1);
    else
        read_cells(sampler, count, points, low, high, sampler->cells,
                   (uint16_t)(8U << sampler->tiles));
}
