// A drawing in the GPU's terms. Its maps are whole, and may be far larger than MAP.
#ifndef ART_FITTED_H
#define ART_FITTED_H

#include <stddef.h>

#include "tools/art/colours.h"
#include "tools/art/drawing.h"

typedef struct {
    char *name;
    unsigned bpp, tile_size, cell_bits, first_colour;  // cell_bits is the fewest that will do
    size_t texels;                                     // a byte offset in the scene's texels
    bool opaque;
    unsigned blend;  // a GPU_BLEND_ value
    unsigned columns, rows;
    uint32_t *cells;  // as GPU_CELL32. Unless the layer is opaque, tile 0 is clear
    int x, y;         // of cell (0, 0)
    double parallax_x, parallax_y;
    bool repeat_x, repeat_y;
} FittedLayer;

// Each frame is copied over the same texels in its turn, so no cell changes.
typedef struct {
    size_t texels, bytes;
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
} FittedScene;

typedef struct {
    size_t tile_bytes, map_bytes;  // free; a map that is too large is streamed through a ring
    unsigned screen_width, screen_height;
    unsigned layers;
} FitRoom;

// On failure, prints which memory, the bytes needed and free, and what would help.
bool fit_drawing(FittedScene *scene, const Drawing *drawing, Palette *palette, const FitRoom *room);
void fitted_scene_free(FittedScene *scene);

#endif
