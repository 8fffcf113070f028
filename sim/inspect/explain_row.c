#include "sim/inspect/explain_row.h"

#include <string.h>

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

uint32_t layer_row_cell(const LayerRow *row, unsigned x) {
    const struct gpu_sampler *sampler = &row->sampler;
    if (sampler->tiles == GPU_TILES_NONE)
        return 0;
    return GPU_MAP_MEMORY + gpu_cell_address(sampler, (uint16_t)row->points.u[x],
                                             (uint16_t)row->points.v[x], sampler->cells,
                                             (uint16_t)(8U << sampler->tiles));
}

uint32_t texel_byte(uint32_t memory, uint32_t texel_address, unsigned bpp) {
    return memory + (texel_address >> (GPU_BPP_8 - bpp)) % GPU_MEMORY_SPAN;
}

uint32_t layer_row_texel(const LayerRow *row, unsigned x) {
    return texel_byte(GPU_TILE_MEMORY, row->samples.address[x],
                      GPU_LAYER_CONTROL_BPP_OF(row->sampler.layer->control));
}
