// What the views are to show, as the options and the window's controls have set it.
#ifndef SIM_INSPECT_VIEW_SUBJECT_H
#define SIM_INSPECT_VIEW_SUBJECT_H

#include "sim/inspect/probe.h"

enum { GREYS = -1 };

// How words are read as texels. With `bits` 0, as the layer or sprite that starts lowest does.
typedef struct {
    int bits, width;
    int first_colour;  // or GREYS
    int start;         // The byte at which some block is to start
} TexelFormat;

typedef struct {
    Probe *probe;
    unsigned row;     // The state is that with which this row was drawn; past the last, the last
    unsigned hidden;  // From VIEW_PICTURE: bit 0 the sprites, bits 1 to 4 layers 0 to 3
    TexelFormat formats[2];  // Of VIEW_TILE_MEMORY and VIEW_SPRITE_MEMORY
} Subject;

#endif
