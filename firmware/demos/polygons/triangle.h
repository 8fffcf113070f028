// Triangles, as blitter spans.
#ifndef POLYGONS_TRIANGLE_H
#define POLYGONS_TRIANGLE_H

#include "kakel.h"

// A place on the target in pixels, and the texel of the source that shows there.
struct corner {
    fixed x, y, u, v;
};

// Draws each pixel whose middle is inside, so triangles that share an edge leave no gap. `colour`
// is ORed with the texels. With one texel at all three corners, the triangle is flat.
void triangle_draw(const struct corner corners[3], int colour);

#endif
