// The four layers. `layer` is 0 to 3, and any other number does nothing. Nothing here blocks, and
// changes show from the next commit (see display.h).
#ifndef SDK_LAYER_H
#define SDK_LAYER_H

#include <stdbool.h>
#include <stdint.h>

#include "defs/kakel_defs.h"
#include "firmware/sdk/fixed.h"

// Give `texels`, the size and `bpp`. Every other field may be left 0. An axis that repeats or
// mirrors must be a power of two in size.
struct gpu_layer {
    const void *texels;      // in TILE: the tiles, or the bitmap
    const void *map;         // in MAP; NULL for a bitmap
    uint16_t width, height;  // texels, 1 to 8,192
    uint16_t stride;         // from line to line: cells, or a bitmap's texels. 0 fits the width
    uint16_t palette;        // the first colour, 0 to 511
    uint8_t bpp;             // 1, 2, 4 or 8
    uint8_t tile_size;       // 8, 16 or 32; 0 means 8
    uint8_t cell_bits;       // 8, 16 or 32; 0 means 8
    uint8_t edge_u, edge_v;  // GPU_EDGE_ values; 0 is clear
    uint8_t depth;           // 0 is nearest, 7 furthest
    uint8_t priority_depth;  // of 32-bit cells that have PRIORITY set
    bool opaque;             // draws texel 0 too
    bool affine;             // follows its matrix's steps, and not only its scroll
};

// Screen pixel (x, y) shows texel (u + x du_dx + y du_dy, v + x dv_dx + y dv_dy).
struct gpu_matrix {
    fixed u, v, du_dx, dv_dx, du_dy, dv_dy;
};

// Shows a layer, unscrolled and unturned. If a field is out of range, or a pointer is not to a word
// of the right memory, it hides the layer instead and returns false.
bool gpu_layer_set(int layer, const struct gpu_layer *setup);

// Hides a layer, or shows one that was set before.
void gpu_layer_show(int layer, bool shown);

// Gives a layer other texels and keeps the rest, which flips a bitmap's page. False, with no
// change, if they are not at a word of TILE.
bool gpu_layer_texels(int layer, const void *texels);

// Puts texel (u, v) at the screen's top left. An axis that repeats or mirrors takes any value,
// and on any other a far-off layer stays off the screen.
void gpu_layer_scroll(int layer, int u, int v);

// Sets the scroll and, for an affine layer, the steps.
void gpu_layer_matrix(int layer, const struct gpu_matrix *matrix);

// The matrix that puts texel (u, v) at pixel (x, y), turns the layer clockwise about it by `angle`
// and has `step` texels to a pixel: FIXED(0.5) doubles its size.
struct gpu_matrix gpu_matrix_turned(fixed u, fixed v, int x, int y, int angle, fixed step);

// For raster handlers. These show from the next row to the end of the frame; the next frame starts
// with the layer as it was last committed.
bool gpu_layer_set_now(int layer, const struct gpu_layer *setup);
void gpu_layer_scroll_now(int layer, int u, int v);
// Shows the layer `right` texels further right than it was committed, for a wave or a shake.
void gpu_layer_sway_now(int layer, int right);
// One row of Mode 7: its left pixel shows (u, v), and each pixel steps by (du_dx, dv_dx). The layer
// must be affine. It sets the steps down to 0.
void gpu_layer_row_now(int layer, fixed u, fixed v, fixed du_dx, fixed dv_dx);
// Another first colour, 0 to 511, for the layer as it now stands.
void gpu_layer_palette_now(int layer, int palette);

// The offset of one of a layer's GPU_LAYER_ registers, for gpu_write or the copper.
static inline uint32_t gpu_layer_register(int layer, uint32_t offset) {
    return GPU_LAYERS + layer * GPU_LAYER_BYTES + offset;
}

#endif
