// The inspector's views of the last whole frame. Each is a picture, a text, and an answer to "what
// is at this point of the picture?".
#ifndef SIM_INSPECT_VIEW_H
#define SIM_INSPECT_VIEW_H

#include "sim/inspect/canvas.h"
#include "sim/inspect/view_subject.h"

typedef enum {
    VIEW_PICTURE,  // 640x480 with no margin, so a point of it is a point of the screen
    VIEW_PALETTE,
    VIEW_TILES,
    VIEW_LAYER_0,
    VIEW_LAYER_1,
    VIEW_LAYER_2,
    VIEW_LAYER_3,
    VIEW_SPRITES,
    VIEW_REGISTERS,
    VIEW_COPPER,
    VIEW_TIMELINE,
    VIEW_TILE_MEMORY,
    VIEW_SPRITE_MEMORY,
    VIEW_COUNT,
} View;
extern const char *const VIEW_NAMES[];  // "picture", "layer0" and so on; ends with NULL

// Every view is this wide, and as tall as it needs.
enum { VIEW_WIDTH = GPU_WIDTH };

// The caller frees it.
Canvas view_draw(View view, const Subject *subject);
// Appends the view as lines of text.
void view_write(View view, const Subject *subject, GString *text);
// Appends a few lines about what is at a point of the view's picture, or nothing. Returns the row
// of the frame that the point stands for, or -1.
int view_describe(View view, const Subject *subject, int x, int y, GString *text);
// Presses the button at a point of the view's picture, if there is one.
void view_press(View view, Subject *subject, int x, int y);

#endif
