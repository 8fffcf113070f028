// What the views share.
#ifndef SIM_INSPECT_VIEW_PARTS_H
#define SIM_INSPECT_VIEW_PARTS_H

#include "model/gpu_memories.h"
#include "sim/inspect/explain_row.h"
#include "sim/inspect/view.h"
#include "sim/inspect/view_names.h"

enum { MARGIN = 8, HEADING = 24 };  // Around a view, and the height of a heading

// One look at a view. It is asked for one of three things: a canvas, a text, or a text about a
// point. One function lays the view out for all three, so they cannot disagree.
typedef struct {
    Probe *probe;
    View view;
    unsigned row, hidden;
    const TexelFormat *formats;
    unsigned layer;      // Of a layer's view
    int width, height;   // Of the frame, in pixels and rows
    struct gpu *gpu;     // A copy of the GPU, which the view may change
    unsigned shown_row;  // At which it was taken: `row`, but for view_layer_find

    Canvas canvas;          // Empty unless it is wanted; drawing on it then does nothing
    bool drawing;           // It is wanted
    GString *text;          // Or NULL
    GString *about;         // Or NULL
    int x, y;               // The point that `about` is about
    int row_at;             // The row that the point stands for
    TexelFormat format_at;  // What a click there makes a memory's format
} Look;

void view_picture(Look *look);
void view_palette(Look *look);
void view_tiles(Look *look);
void view_layer(Look *look);
void view_sprites(Look *look);
void view_registers(Look *look);
void view_copper(Look *look);
void view_timeline(Look *look);
void view_memory(Look *look);

// Makes the canvas at least this tall.
void look_reach(Look *look, int height);
// Writes a heading across the canvas and into the text, and returns the y below it.
int look_heading(Look *look, int y, const char *title, const char *format, ...) G_GNUC_PRINTF(4, 5);
// Appends to the text, if it is wanted.
void look_print(Look *look, const char *format, ...) G_GNUC_PRINTF(2, 3);
// Whether the look is about a point in this box.
bool look_points_at(const Look *look, Box box);
// Adds a line to `about` on a writer, or on the one that last wrote the word at a bus address.
void look_cite(Look *look, const char *what, Writer writer);
void look_writer(Look *look, const char *what, uint32_t address);

// Draws the frame, less the hidden sources, with its top left corner at (0, y).
void view_picture_draw(Look *look, int y, unsigned hidden);
// Draws the outline of what the screen shows of a layer. `plot` is given texels inside the layer.
typedef void PlotTexel(void *context, int u, int v, uint32_t colour);
void view_outline(Look *look, PlotTexel *plot, void *context);

// Puts look->gpu at the chosen row or, if the layer is off there, at the first row that has it on.
// False if there is none.
bool view_layer_find(Look *look, unsigned number);
// Whether a layer holds a warp table, and not pixels.
bool view_layer_is_table(const struct gpu *gpu, unsigned number);

#endif
