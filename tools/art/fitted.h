// A drawing in the GPU's terms. Its maps are whole, and may be far larger than MAP.
#ifndef ART_FITTED_H
#define ART_FITTED_H

#include <stddef.h>

#include "tools/art/colours.h"
#include "tools/art/drawing.h"

// In `tile_cells`, for a tile that was not packed.
#define FITTED_ABSENT UINT32_MAX

typedef struct {
    char *name;
    // It shows the visible ones of these drawn layers. Two neighbours have the same ones if those
    // have over 255 colours, and each is then clear wherever the other shows; neither is plain.
    unsigned first_drawn, last_drawn;
    unsigned bpp, tile_size, cell_bits, first_colour;  // cell_bits is the fewest that will do
    size_t texels;                                     // a byte offset in the scene's texels
    unsigned tile_count;                               // layers with equal `texels` share them
    bool opaque;                                       // only ever a picture at the back
    unsigned blend;                                    // a GPU_BLEND_ value
    bool whole;  // the artist asked for all of it to be in MAP
    unsigned columns, rows;
    unsigned width, height;  // in pixels; an opaque layer must be clipped to them
    uint32_t *cells;         // as GPU_CELL32. Unless the layer is opaque, cell 0 is clear
    int x, y;                // of cell (0, 0)
    double parallax_x, parallax_y;
    bool repeat_x, repeat_y;  // after `columns` and `rows`, which need not be powers of two

    // A plain layer is one drawn layer, each of whose cells is span_x by span_y of these. For each
    // of the drawing's tiles, `tile_cells` has that block, row by row. It is NULL in other layers.
    // Packed are the tiles that the layer shows, and those of its tilesets for which the bool
    // property "keep" is set on the tile or on the layer.
    unsigned span_x, span_y;
    uint32_t *tile_cells;
} FittedLayer;

// Each frame is copied over the same texels in its turn, so no cell changes.
typedef struct {
    size_t texels, bytes;  // they start as the first frame
    unsigned frame_count;
    size_t *frames;  // byte offsets in the scene's texels
    unsigned *milliseconds;
} FittedAnimation;

typedef struct {
    const Drawing *drawing;
    FittedLayer layers[GPU_LAYER_COUNT];  // from the back
    unsigned layer_count;
    uint8_t *texels;  // for TILE
    size_t texel_bytes;
    FittedAnimation *animations;
    unsigned animation_count;
    bool exact;   // no colour was changed
    char *notes;  // what was given up, a line each; empty if nothing was
} FittedScene;

typedef struct {
    size_t tile_bytes, map_bytes;  // free; a map that is too large is streamed through a ring
    unsigned screen_width, screen_height;
    unsigned layers;
} FitRoom;

// Takes entries of the palette, but leaves entry 0, the backdrop, to the caller. On failure, prints
// which memory, the bytes needed and free, and what would help.
bool fit_drawing(FittedScene *scene, const Drawing *drawing, Palette *palette, const FitRoom *room);
void fitted_scene_free(FittedScene *scene);

// The cells that MAP must hold along one axis of a layer: all of them, or a ring that covers the
// screen wherever it is scrolled to.
static inline unsigned fitted_cells_held(unsigned cells, unsigned tile_size, unsigned screen,
                                         bool repeats) {
    unsigned ring = 1;
    while (ring < (screen + tile_size - 2) / tile_size + 1)
        ring *= 2;
    return cells < ring && (!repeats || (cells & (cells - 1)) == 0) ? cells : ring;
}

#endif
