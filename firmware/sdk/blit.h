// The blitter. Choose a target, and a source if there is to be one, and then draw. Blits are
// carried out in order while the CPU goes on, and show as they are drawn, so draw on a page that is
// hidden.
//
// A call blocks only while the blitter's queue lacks room, and handlers still run then. Draw from
// one place at a time: the main loop, or a handler. The SDK remembers the blitter's registers so as
// not to write them again, so leave those to it.
//
// Everything is clipped, at any distance, and what is clipped away takes no time, except for the
// part of a line that is beside the clip. With no valid target, nothing is drawn.
#ifndef SDK_BLIT_H
#define SDK_BLIT_H

#include <stdbool.h>
#include <stdint.h>

#include "defs/kakel_defs.h"
#include "firmware/sdk/display.h"
#include "firmware/sdk/fixed.h"

// Fills and copies go a word at a time where a line is a whole number of words.
struct gpu_surface {
    const void *pixels;      // at a word of MAP, TILE or SPRITE
    uint16_t width, height;  // 1 to 2,048
    uint16_t stride;         // pixels from line to line, `width` to 4,095; 0 means `width`
    uint8_t bpp;             // 1, 2, 4 or 8
};

// These hold until they are called again. False, leaving none chosen, if a field is out of range
// or the surface runs off the end of its memory. A new target is clipped only at its edges.
bool gpu_blit_target(const struct gpu_surface *surface);
bool gpu_blit_source(const struct gpu_surface *surface);

// Draws only inside this part of the target.
void gpu_blit_clip(struct gpu_rect rect);

// A colour is a pixel's value, and is cut to the target's bits.
void gpu_blit_fill(struct gpu_rect rect, int colour);

// Draws both end points, and one pixel for each step along the longer side. False, with nothing
// drawn, if a coordinate is outside -16,384 to 16,384.
bool gpu_blit_line(int x0, int y0, int x1, int y1, int colour);

// Give `from`. Every other field may be left 0.
struct gpu_copy {
    struct gpu_rect from;  // inside the source
    struct gpu_rect to;    // a width or height of 0 means that of `from`; any other scales
    int orientation;       // GPU_FLIP_X and GPU_FLIP_Y, ORed
    int colour;            // ORed with each texel, to choose a sub-palette
    bool masked;           // skips texels that are 0
};

// The two places may overlap, and the result is as if the source were read first. False, with
// nothing drawn, if a field is out of range, or if they overlap and the copy changes the size,
// orientation, stride or bits a pixel, since no order of steps makes that safe. Between
// surfaces whose lines differ in bytes, the gaps between lines count as overlap too.
bool gpu_blit_copy(const struct gpu_copy *copy);

// Pixel n of the run shows the source's texel (u + n du, v + n dv). A source repeats along a side
// that is a power of two; along any other, keep inside it.
struct gpu_run {
    int x, y, length;
    fixed u, v, du, dv;
    int colour;  // as for a copy
    bool masked;
};

// A run to the right, as of a floor or a polygon, and one downwards, as of a wall.
void gpu_blit_span(const struct gpu_run *run);
void gpu_blit_column(const struct gpu_run *run);

// Whether any blit is unfinished. Wait before the CPU reads or writes what a blit uses.
bool gpu_blit_busy(void);
void gpu_blit_wait(void);

// Flips a page: waits for the blitter, and has a bitmap layer show the target from the next commit.
// Call gpu_wait_frame before drawing on the other page. False if the target is not in TILE.
bool gpu_blit_show(int layer);

// Calls `handler` when a blit has ended, or several have. One call above can be up to three blits,
// so ask gpu_blit_busy whether that was the last. NULL stops it.
void gpu_on_blit_done(void (*handler)(void));

#endif
