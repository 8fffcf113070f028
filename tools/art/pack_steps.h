// The steps of `kakel pack`. Each that can fail prints why.
#ifndef ART_PACK_STEPS_H
#define ART_PACK_STEPS_H

#include "tools/art/fitted.h"
#include "tools/art/pack.h"

// Reads an operand, FILE[:WORD]..., and works out what kind of art it is. Free its path.
bool pack_read_operand(Pack *pack, PackInput *input, const char *operand);
const char *pack_kind_name(InputKind kind);

// A PNG as a bitmap, a texture or a set of tiles.
bool pack_picture(Pack *pack, PackInput *input);

// Reads a map or picture, and fits it to the room that is left. Free both, even after a failure.
bool pack_fit(Pack *pack, PackInput *input, Drawing *drawing, FittedScene *scene);

// A map or picture with its layers whole in video memory.
bool pack_plane(Pack *pack, PackInput *input);

enum { LARGEST_LAYER = 8192 };  // pixels a side

// A layer that stays in video memory.
typedef struct {
    const char *texels, *map;  // C expressions; only a plane has a map
    size_t texels_at, map_at;  // where those are in their memories
    unsigned width, height, stride, first_colour, bpp, depth;
    unsigned tile_size, cell_bits;  // 0 for a bitmap
    bool repeat_x, repeat_y, opaque;
} LinkedLayer;

// Writes a struct gpu_layer's initialiser or, for raw output, its registers' values as constants
// that start with `part`.
bool pack_layer(Pack *pack, const PackInput *input, const char *part, const LinkedLayer *layer);

// Writes all of the output, at paths that start with `stem`.
bool pack_write(Pack *pack, const char *stem);

void pack_report(const Pack *pack, const PackInput *inputs, unsigned count);

#endif
