// What surrounds the solids: a sky, a floor that mirrors them, and labels.
#ifndef POLYGONS_STAGE_H
#define POLYGONS_STAGE_H

#include "kakel.h"
#include "polygons/art.h"

enum { PAGE_WIDTH = 320, PAGE_HEIGHT = 100, PAGE_BPP = 8, PAGE_LAYER = 0, MIRROR_LAYER = 1 };

// A pixel of a page is a level of light in its high four bits, and a texel in its low four.
enum { LEVELS = 16, TEXELS = 16 };

// The solids' centres are this far apart.
enum { SPACING = 106 };

// Sets up both layers to show `page`, with a palette for it.
void stage_open(const void *page);

#endif
