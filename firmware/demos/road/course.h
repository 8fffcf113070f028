// The course, and how it is put on the screen. Distances along it are in segments. Those across it
// and up are in pixels, as they would be on the screen's last row.
#ifndef ROAD_COURSE_H
#define ROAD_COURSE_H

#include "kakel.h"

enum { LAP = 1024, SIGHT = 160, HALF_WIDTH = 160, HORIZON = 120 };
enum { ROAD_LAYER = 1, NEAREST_DEPTH = 1, FURTHEST_DEPTH = 4 };

// A line across the road, on the screen.
struct slice {
    int16_t x, y;        // of its middle
    uint8_t half_width;  // with the kerb
    uint8_t depth;       // one more for each crest between it and the camera
};

// The first is the screen's last row, and the others are the starts of the segments beyond.
extern struct slice slices[SIGHT];

// How sharply the road turns right.
fixed course_bend(int segment);

// Sets up the road's layer and colours, and the sky.
void course_start(void);

// Fills `slices` and builds the copper's list, for a camera `across` right of the middle.
void course_show(fixed along, fixed across);

#endif
