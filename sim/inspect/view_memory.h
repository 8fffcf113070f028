// How the views of TILE and SPRITE read words as texels.
#ifndef SIM_INSPECT_VIEW_MEMORY_H
#define SIM_INSPECT_VIEW_MEMORY_H

enum { GREYS = -1 };

// With `bits` 0, as the layer or sprite that starts lowest reads them.
typedef struct {
    int bits, width;
    int first_colour;  // or GREYS
    int start;         // The byte at which some block is to start
} TexelFormat;

#endif
