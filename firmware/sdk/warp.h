// Warp: layer 3 takes its coordinates from a table, which uses up layer 2. Set the mode and layer 3
// first. Changes show from the next commit (see display.h), but a table is in MAP, so fill it
// before it is shown.
#ifndef SDK_WARP_H
#define SDK_WARP_H

#include <stdbool.h>
#include <stdint.h>

#include "firmware/sdk/fixed.h"

enum { GPU_WARP_TABLE_LAYER = 2, GPU_WARPED_LAYER = 3 };

// Give `cells`, `columns` and `rows`. Every other field may be left 0.
struct gpu_warp {
    void *cells;             // in MAP
    uint16_t columns, rows;  // 1 to 1,024
    uint8_t cell_size;       // pixels each way: 1 to 8; 0 means 1
    uint8_t cell_bits;       // 8, 16 or 32; 0 means 16
    // The table is only the quarter right of and below the centre, and must reach at least half way
    // across and down the screen. A whole table can be any size, and adds nothing outside itself.
    bool mirrored;

    // The generators fill these in.
    uint8_t negate_u, negate_v;  // where it is mirrored: GPU_FLIP_X and GPU_FLIP_Y, ORed
    bool places;                 // a cell is a texel of layer 3, and not a displacement
};

// Starts a warp, centred on the screen. gpu_layer_scroll on layer 3 then animates it. False, with
// no change, if a field is out of range. It can make a raster handler late, so do not call it in
// every frame.
//
// A table of places sets layer 3's scroll and steps to 0. When the warp ends, or displacements take
// over, steps that are still 0 go back to a texel a pixel.
bool gpu_warp_set(const struct gpu_warp *warp);

// Moves its centre. A mirrored table stops where it would no longer cover the screen.
void gpu_warp_move(int x, int y);

// Ends the warp and hides layer 2.
void gpu_warp_off(void);

// Generators. They fill a table of 16- or 32-bit cells, which can take several frames.
// False, with nothing written, if an argument is out of range.

// A tunnel, with u clockwise round it and v along it. Layer 3 should repeat both ways, and for
// 16-bit cells be at most 256 texels each way.
struct gpu_tunnel {
    int around;  // texels in a turn, up to 4,096: an even multiple of layer 3's width
    int depth;   // v is this over the pixels from the centre: 1 to 16,384. Try 4,096
};
bool gpu_warp_tunnel(struct gpu_warp *warp, struct gpu_tunnel tunnel);

// A round lens, which joins the picture smoothly at its rim.
struct gpu_lens {
    int radius;  // pixels, 1 to 320
    fixed zoom;  // in the middle: 0.5 or more
};
bool gpu_warp_lens(struct gpu_warp *warp, struct gpu_lens lens);

#endif
