// Where the panel's parts are, for drawing them and for finding what was clicked.
#ifndef SIM_INSPECT_PANEL_LAYOUT_H
#define SIM_INSPECT_PANEL_LAYOUT_H

#include "sim/inspect/panel.h"

enum {
    BAR_HEIGHT = 24,
    TAB_GAP = 2,
    FIRST_TAB = VIEW_PALETTE,  // the picture is always on show
    SWITCH_COUNT = 1 + GPU_LAYER_COUNT,
    HOVER_LINES = 7,
    HOVER_HEIGHT = HOVER_LINES * CANVAS_LINE + CANVAS_GLYPH,
};

static const Box PICTURE_BOX = {0, 0, GPU_WIDTH, GPU_HEIGHT};
// One pixel of it is one line of the picture.
static const Box SLIDER_BOX = {GPU_WIDTH - GPU_HEIGHT - CANVAS_GLYPH, GPU_HEIGHT + BAR_HEIGHT,
                               GPU_HEIGHT, BAR_HEIGHT};

// `bit` is of Subject's `hidden`. The layers come first, as their keys do.
static inline Box switch_box(unsigned bit) {
    int place = (int)(bit + GPU_LAYER_COUNT) % SWITCH_COUNT, width = GPU_WIDTH / SWITCH_COUNT;
    return (Box){place * width + TAB_GAP, GPU_HEIGHT + TAB_GAP, width - 2 * TAB_GAP,
                 BAR_HEIGHT - 2 * TAB_GAP};
}

// The names of all the views would not fit.
static inline const char *tab_label(View view) {
    static const char *const SHORT[VIEW_COUNT] = {
        [VIEW_LAYER_1] = " 1 ",      [VIEW_LAYER_2] = " 2 ",          [VIEW_LAYER_3] = " 3 ",
        [VIEW_TILE_MEMORY] = "TILE", [VIEW_SPRITE_MEMORY] = "SPRITE",
    };
    return SHORT[view] ? SHORT[view] : VIEW_NAMES[view];
}

static inline Box tab_box(View view) {
    Box box = {.x = GPU_WIDTH + TAB_GAP, .height = BAR_HEIGHT - TAB_GAP};
    for (View before = (View)FIRST_TAB; before <= view; before++) {
        box.x += box.width + TAB_GAP;
        box.width = CANVAS_GLYPH * (int)strlen(tab_label(before)) + CANVAS_GLYPH - TAB_GAP;
    }
    return box;
}

static inline Box view_box(const Panel *panel) {
    return (Box){GPU_WIDTH, BAR_HEIGHT, VIEW_WIDTH, panel->height - BAR_HEIGHT - HOVER_HEIGHT};
}

// Of the frame: half as many as lines in low resolution.
static inline int panel_rows(const Panel *panel) {
    return panel->subject.probe ? (int)probe_frame(panel->subject.probe)->rows : GPU_HEIGHT;
}

static inline int panel_row(const Panel *panel) {
    return MIN((int)panel->subject.row, panel_rows(panel) - 1);
}

// Appends what is at a point of the panel. Returns the row that it stands for, or -1.
int panel_describe(const Panel *panel, SDL_Point point, GString *text);

#endif
