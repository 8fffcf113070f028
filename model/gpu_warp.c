// Warp: one layer is a table, whose cells are added to another's coordinates.
#include "model/gpu_stages.h"

struct offset {
    uint16_t u, v;
};

MODEL_INLINE uint16_t widen(uint16_t signed_byte) {
    return (uint16_t)((signed_byte ^ 0x80) - 0x80);
}

MODEL_INLINE struct offset decode_cell(uint16_t low, uint16_t high, unsigned cells) {
    if (cells == GPU_CELLS_8)
        return (struct offset){widen(low & 0xff), 0};
    if (cells == GPU_CELLS_16)
        return (struct offset){widen(GPU_WARP16_U_OF(low)), widen(GPU_WARP16_V_OF(low))};
    return (struct offset){GPU_WARP32_U_OF(low), GPU_WARP32_V_OF((uint32_t)high << 16)};
}

// Negates if exactly one of GPU_FLIP_X and GPU_FLIP_Y is in `directions`.
MODEL_INLINE uint16_t negate(uint16_t value, uint16_t directions) {
    return gpu_choose((directions ^ directions >> 1) & 1, -value, value);
}

MODEL_INLINE void add_cells(const struct gpu_sampler *table, uint32_t warp, size_t count,
                            struct gpu_points *restrict points, unsigned cells) {
    struct gpu_points in_table;
    uint16_t mirrored[GPU_ROW_ROOM], low[GPU_ROW_ROOM], high[GPU_ROW_ROOM];
    gpu_coordinates(table->layer, 0, 1, table->y, count, &in_table);
    gpu_edge_mirrored(table->layer, count, &in_table, mirrored);
    gpu_edge(table->layer, count, &in_table);
    gpu_cells_read(table, count, &in_table, low, high);

    uint16_t negate_u = GPU_WARP_NEGATE_U_OF(warp), negate_v = GPU_WARP_NEGATE_V_OF(warp);
    for (size_t k = 0; k < gpu_whole_blocks(count); k++) {
        struct offset cell = decode_cell(low[k], cells == GPU_CELLS_32 ? high[k] : 0, cells);
        uint16_t u = negate(cell.u, mirrored[k] & negate_u),
                 v = negate(cell.v, mirrored[k] & negate_v);
        points->u[k] = (int16_t)(points->u[k] + gpu_choose(in_table.outside[k], 0, u));
        points->v[k] = (int16_t)(points->v[k] + gpu_choose(in_table.outside[k], 0, v));
    }
}

void gpu_warp(const struct gpu_sampler *table, uint32_t warp, size_t count,
              struct gpu_points *restrict points) {
    if (table->cells == GPU_CELLS_8)
        add_cells(table, warp, count, points, GPU_CELLS_8);
    else if (table->cells == GPU_CELLS_16)
        add_cells(table, warp, count, points, GPU_CELLS_16);
    else
        add_cells(table, warp, count, points, GPU_CELLS_32);
}
