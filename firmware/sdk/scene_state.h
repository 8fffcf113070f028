// Private to the SDK: what the parts of scene.h share.
#ifndef SDK_SCENE_STATE_H
#define SDK_SCENE_STATE_H

#include "firmware/sdk/scene.h"

// The first of the cells that a plane has in MAP.
struct scene_corner {
    int column, row;
};

extern struct scene_state {
    const struct scene *scene;  // NULL if none is loaded
    struct scene_corner held[GPU_LAYER_COUNT], wanted[GPU_LAYER_COUNT];
    const struct scene_edit *edits;  // in order of cell, and then one of UINT32_MAX
    unsigned edit_count;
} scene_state;

static inline __attribute__((always_inline)) uint32_t scene_entry(const uint32_t *words,
                                                                  unsigned bits, unsigned number) {
    unsigned bit = number * bits;
    return words[bit / 32] >> bit % 32 & UINT32_MAX >> (32 - bits);
}

static inline uint32_t scene_cell_number(const struct scene_grid *grid, unsigned x, unsigned y) {
    return grid->first_cell + y * grid->columns + x;
}

// A layer of the scene, or one with no cells, plane or properties if there is no such layer.
const struct scene_layer *scene_layer_numbered(int layer);

// Which entry of a grid's blocks holds a cell.
unsigned scene_grid_entry(const struct scene_grid *grid, unsigned x, unsigned y);

// The first edit at or after a cell.
const struct scene_edit *scene_edit_from(uint32_t cell);

// Writes to MAP the cells of a row from column `from` to just before `to`.
void scene_draw_run(const struct scene_plane *plane, int row, int from, int to);

// Brings MAP from the held corners to the wanted ones, from the top of the screen down.
void scene_stream(void);

#endif
