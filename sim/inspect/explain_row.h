// One layer's part of a row, with what the model's stages pass to each other on the way, and where
// things are in memory.
#ifndef SIM_INSPECT_EXPLAIN_ROW_H
#define SIM_INSPECT_EXPLAIN_ROW_H

#include "model/gpu_stages.h"

typedef struct {
    struct gpu_sampler sampler;
    struct gpu_points points;
    struct gpu_samples samples;
    gpu_pixel base[GPU_ROW_ROOM];      // as from gpu_cells
    gpu_pixel pixels[GPU_ROW_ROOM];    // ahead of the windows
    gpu_pixel windowed[GPU_ROW_ROOM];  // GPU_PIXEL_CLEAR where a window hides the layer, else 0
} LayerRow;

void layer_row_sample(LayerRow *row, const struct gpu *gpu, unsigned number);

// These give bus addresses. A bitmap has no cells, and gives 0.
uint32_t layer_row_cell(const LayerRow *row, unsigned x);
uint32_t layer_row_texel(const LayerRow *row, unsigned x);
uint32_t texel_byte(uint32_t memory, uint32_t texel_address, unsigned bpp);

// Of the cell that holds a texel. In a warp table with no tiles, each texel has its own.
int cell_side(const struct gpu_sampler *sampler);
uint32_t cell_address(const struct gpu_sampler *sampler, int u, int v);
uint32_t cell_value(const struct gpu_sampler *sampler, int u, int v);

static inline int sprite_x(uint32_t position) {
    return (int)(GPU_SPRITE_POSITION_X_OF(position) ^ 0x800) - 0x800;
}

static inline int sprite_y(uint32_t position) {
    return (int)(GPU_SPRITE_POSITION_Y_OF(position) ^ 0x800) - 0x800;
}

#endif
