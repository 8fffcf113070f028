// The display mode, frames, and the GPU's interrupts.
//
// Functions that change layers, sprites, colours or effects change only a copy in RAM. The copy is
// *committed* to the GPU in vertical blank, all at once, so the picture never tears:
//   - In a program that calls gpu_wait_frame, only during that call. However long one turn of its
//     loop takes, the screen keeps the last whole frame until the next is ready.
//   - Before its first call, and once it has not called for GPU_PATIENCE_FRAMES, in every vertical
//     blank. Each sprite, layer and colour then shows whole, but two may change a frame apart.
// A commit that a handler or a critical section has delayed too long waits for the next vertical
// blank; after GPU_PATIENCE_FRAMES of those in a row, it goes ahead and may tear.
// Functions that end in _now skip the copy. They are for raster handlers.
#ifndef SDK_DISPLAY_H
#define SDK_DISPLAY_H

#include <stdbool.h>
#include <stdint.h>

enum { GPU_PATIENCE_FRAMES = 30 };

// In pixels. It is empty if its width or height is not above 0.
struct gpu_rect {
    int x, y, width, height;
};

enum gpu_mode { GPU_MODE_640X480, GPU_MODE_320X240 };

// Shows from the next commit. A program starts at 640x480, with only the backdrop showing.
void gpu_mode_set(enum gpu_mode mode);

// The size in pixels of the mode last set.
int gpu_width(void);
int gpu_height(void);

// Turns the dither, which starts on, on or off from the next commit.
void gpu_dither_set(bool on);

// Sleeps until the next vertical blank, commits, and returns while the screen is still blank: the
// time to change maps, or what a raster handler reads. Handlers run meanwhile, even if the call is
// inside a critical section. Never call it from a handler. With a scene loaded, it first streams
// the cells that came into view, which after a jump takes much of the frame.
void gpu_wait_frame(void);

// Frames since reset, 59.52 to the second, whether or not the program kept up.
uint32_t gpu_frame_count(void);

// Calls `handler` in each vertical blank from now on, after any commit. NULL stops it.
void gpu_on_vblank(void (*handler)(void));

// What a raster handler writes shows from `row`, if it returns within 1,600 clocks of the
// interrupt (3,200 at 320x240). It returns the next row that it wants. GPU_RASTER_DONE, or any row
// that is not further down the screen, ends its work for this frame.
typedef int gpu_raster_handler(int row);
enum { GPU_RASTER_DONE = -1 };

// From the next commit, calls `handler` for `first_row` of every frame. NULL stops it, and so does
// a row that is off the screen.
void gpu_on_raster(gpu_raster_handler *handler, int first_row);

// How many calls of a raster handler have returned too late for their row.
uint32_t gpu_late_raster_count(void);

#endif
