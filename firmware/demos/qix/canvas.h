// The bitmap that covers the picture. Places are in pixels from the field's top left.
#ifndef QIX_CANVAS_H
#define QIX_CANVAS_H

#include "field.h"

enum { CANVAS_OBJECTS = 16 };

struct object {
    struct point centre;
    int frame;  // of pieces.png
};

// Shows it with the field's top left at this pixel of the screen.
void canvas_show(int layer, int x, int y, int depth);

// Each frame: lift the objects off, paint, and lay them again. The last one laid is in front.
void canvas_lift(void);
void canvas_lay(const struct object *objects, int count);

void canvas_paint_trail(struct point from, struct point to);

// Paints a row of cells as they now are, and the edges of the row above. Go down from 0 to ROWS.
void canvas_paint_row(int row);

#endif
