// Why a pixel has its colour.
#ifndef SIM_INSPECT_EXPLAIN_H
#define SIM_INSPECT_EXPLAIN_H

#include "sim/inspect/probe.h"

// A word, or a part of one, that a pixel depends on.
typedef struct {
    uint32_t address;  // on the GPU's bus, of its first byte; 0 if there is no such word
    uint32_t value;
    Writer writer;
} Source;

// In the order in which they are listed.
typedef enum {
    FATE_FRONT,
    FATE_BLENDED,  // the front one is blended with it
    FATE_COVERED,
    FATE_DROPPED,  // a sprite over the row's budget
    FATE_WINDOWED,
    FATE_CLEAR,
    FATE_OUTSIDE,  // of its layer or image
} Fate;

enum { SETTINGS = 5, PLACES = 2, STEPS = 4, PERSPECTIVE_WORDS = 9 };  // The most of each

// A layer, a sprite whose box holds the pixel, or the backdrop.
typedef struct {
    enum { PART_SPRITE, PART_LAYER, PART_BACKDROP } kind;
    unsigned number;
    Fate fate;
    gpu_pixel pixel;  // as model/gpu_stages.h has it
    int u, v;         // in a layer
    unsigned cells;   // a layer's GPU_CELLS_ value
    // Each list ends early at an address of 0.
    Source settings[SETTINGS];  // GPU_LAYER_CONTROL or GPU_SPRITE_STYLE, then sizes and addresses
    Source places[PLACES];      // GPU_LAYER_U and GPU_LAYER_V, or GPU_SPRITE_POSITION
    Source steps[STEPS];        // of an affine layer, or a transformed sprite's matrix
    Source cell, texel, colour;
} Part;

typedef struct {
    unsigned x, row;                                     // in the mode's own pixels
    Part parts[GPU_SPRITE_COUNT + GPU_LAYER_COUNT + 1];  // the front one first
    unsigned part_count;
    unsigned blend_mode;  // a GPU_BLEND_ value
    Source display, blend, fade, windows;
    Source perspective[PERSPECTIVE_WORDS];  // if it is on
    Source warp, warp_cell;                 // if that is on; and if the table has a cell here
    int warp_u, warp_v;                     // what the cell adds
    unsigned switched_off;                  // bit 0 the sprites, bits 1 to 4 layers 0 to 3
    uint32_t blended, faded;                // the colour after each
    uint32_t shown;                         // at the pins: dithered, or the test pattern's
} Explanation;

// Of a point of the 640x480 screen. The colour is worked out from the parts, not read back.
void explain_pixel(Probe *probe, unsigned x, unsigned y, Explanation *why);

#endif
