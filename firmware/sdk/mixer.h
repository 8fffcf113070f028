// Blending, the fade and the two windows. Nothing here blocks, and changes show from the next
// commit (see display.h). A depth, mode or window that does not exist does nothing.
#ifndef SDK_MIXER_H
#define SDK_MIXER_H

#include <stdint.h>

#include "firmware/sdk/display.h"

// How the pixels at a depth, 0 to 7, mix with the one behind: a GPU_BLEND_ value. Each counts by
// its colour's alpha, so a colour that was given none vanishes; see gpu_with_alpha.
void gpu_blend_set(int depth, int mode);

// Lays a colour over the whole picture. `amount` is held to 0 (none) to 255 (nothing else).
void gpu_fade_set(uint32_t colour, int amount);

// Places window 0 or 1. It can reach any distance off the screen. Both start empty.
void gpu_window_set(int window, struct gpu_rect rect);

// What each region of the screen hides: these, ORed.
enum { GPU_HIDE_SPRITES = 1, GPU_HIDE_ALL = 31 };
#define GPU_HIDE_LAYER(layer) (2 << (layer))

struct gpu_regions {
    uint8_t outside;        // in neither window
    uint8_t first, second;  // in window 0 alone; in window 1 alone
    uint8_t both;
};

void gpu_windows_hide(struct gpu_regions regions);

// A value for GPU_WINDOW_0_X and the like, as in a copper's table: from `start` to just before
// `end`. Both are held to the screen.
uint32_t gpu_range(int start, int end);

#endif
