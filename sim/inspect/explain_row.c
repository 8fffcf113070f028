#include "sim/inspect/explain_row.h"

#include "model/gpu_memories.h"

void layer_row_sample(LayerRow *row, const struct gpu *gpu, unsigned number) {
    size_t width = gpu_width(&gpu->state.timing);
    row->sampler = gpu_sampler_set_up(gpu, number);
    gpu_sampler_points(gpu, number, &row->points);
    gpu_edge(row->sampler.layer, width, &row->points);
    gpu_cells(&row->sampler, width, &row->points, &row->samples, row->base);
    gpu_sampler(gpu, number, row->pixels);
    memset(row->windowed, 0, sizeof row->windowed);
    gpu_windows(&gpu->state, GPU_SOURCE_LAYER_0 + number, row->windowed);
}

int cell_side(const struct gpu_sampler *sampler) {
    return sampler->tiles == GPU_TILES_NONE ? 1 : 8 << sampler->tiles;
}

uint32_t cell_address(const struct gpu_sampler *sampler, int u, int v) {
    return GPU_MAP_MEMORY + gpu_cell_address(sampler, (uint16_t)u, (uint16_t)v, sampler->cells,
                                             (uint16_t)cell_side(sampler));
}

uint32_t cell_value(const struct gpu_sampler *sampler, int u, int v) {
    uint32_t offset = cell_address(sampler, u, v) - GPU_MAP_MEMORY;
    return gpu_load32(sampler->memories->map.bytes + offset) &
           UINT32_MAX >> (32 - (8 << sampler->cells));
}

uint32_t layer_row_cell(const LayerRow *row, unsigned x) {
    if (row->sampler.tiles == GPU_TILES_NONE)
        return 0;
    return cell_address(&row->sampler, row->points.u[x], row->points.v[x]);
}

uint32_t texel_byte(uint32_t memory, uint32_t texel_address, unsigned bpp) {
    return memory + (texel_address >> (GPU_BPP_8 - bpp)) % GPU_MEMORY_SPAN;
}

uint32_t layer_row_texel(const LayerRow *row, unsigned x) {
    return texel_byte(GPU_TILE_MEMORY, row->samples.address[x],
                      GPU_LAYER_CONTROL_BPP_OF(row->sampler.layer->control));
}
