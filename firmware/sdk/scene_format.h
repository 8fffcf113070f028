// The tables that `kakel pack` writes for a scene. Programs use scene.h instead.
#ifndef SDK_SCENE_FORMAT_H
#define SDK_SCENE_FORMAT_H

#include "firmware/sdk/layer.h"

enum { SCENE_FORMAT = 1 };

// A kind of cell is a word: its tile, its flips, and the number of its struct scene_tile.
enum { SCENE_FLIP_SHIFT = 16, SCENE_TYPE_SHIFT = 19 };

// Compressed texels are a byte of SCENE_FORMAT, and then tokens. A token t below SCENE_COPY is
// followed by t + 1 bytes. Any other copies t - SCENE_COPY + SCENE_SHORTEST_COPY earlier bytes,
// from as far back as the next two bytes say, low byte first.
enum { SCENE_COPY = 0x80, SCENE_SHORTEST_COPY = 4 };

enum { SCENE_WHOLE, SCENE_FIXED, SCENE_TEXT };

// A list of these ends with name 0, and an empty one is NULL.
struct scene_property {
    uint16_t name, type;
    union {
        int32_t number;
        const char *text;
    };
};

// The kind of each cell of a map. The map is cut into square blocks, and each different block is
// stored once, so any cell is two look-ups away. Entries fill words from the lowest bit.
struct scene_grid {
    const uint32_t *index;  // each block's number. If NULL, `blocks` is the whole map, row by row
    const uint32_t *blocks;
    uint32_t columns, rows;
    uint32_t first_cell;  // numbers its cells among the scene's
    uint16_t index_columns;
    uint8_t block_shift;  // of a block's side; 31 if there is no index
    uint8_t index_bits, kind_bits;
};

struct scene_axis {
    int32_t origin;
    fixed parallax;
    int32_t cells;   // of the GPU's
    uint16_t drawn;  // how many of them MAP is kept right for
    uint16_t mask;   // a cell's place in MAP is its number & mask
    uint8_t margin;  // how many of those are before the screen's edge
    uint8_t span;    // to each of the grid's cells
    bool streams, repeats;
};

// What one GPU layer shows.
struct scene_plane {
    struct gpu_layer setup;
    const struct scene_grid *grid;  // NULL if the map is linked into MAP and never changes
    const uint32_t *metatiles;      // each kind's GPU cells, row by row
    struct scene_axis x, y;
    uint8_t tile_shift, blend;
};

// One of Tiled's layers.
struct scene_layer {
    const struct scene_grid *grid;  // NULL if its cells were not kept
    const uint32_t *kinds;
    const struct scene_property *properties;
    int32_t x, y;
    uint16_t kind_count;
    uint8_t plane;  // counted from 1 at the back; 0 if it is not shown
};

struct scene_frame {
    const uint8_t *texels;
    uint32_t end;  // milliseconds from the start of the animation
};

struct scene_animation {
    const uint8_t *texels;
    const struct scene_frame *frames;
    uint16_t frame_count, words;
};

struct scene_parts {
    const struct scene_plane *planes;
    const struct scene_layer *layers;  // by ART_LAYER_ constant
    const struct scene_tile *tiles;
    const struct scene_animation *animations;
    const uint8_t *compressed, *texels;
    uint32_t texel_bytes, background;
    uint16_t layer_count, animation_count;
    uint8_t plane_count;
    bool low_res;
    // NULL unless needed, so that the linker drops their code.
    void (*unpack)(const struct scene_parts *parts);
    void (*animate)(const struct scene_parts *parts, uint32_t frame);
    void (*blend)(int depth, int mode);
    bool (*beats_beam)(int screen_height);  // at 320x240, any move does
};

void scene_unpack(const struct scene_parts *parts);
void scene_animate(const struct scene_parts *parts, uint32_t frame);
// Whether the cells that came into view would be written in time, from vertical blank on.
bool scene_beats_beam(int screen_height);

struct scene_edit {
    uint32_t cell, kind;
};

extern struct scene_edit scene_edits[];
extern const unsigned scene_edit_limit;

#endif
