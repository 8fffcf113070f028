// Sprites. `index` is 0 to 255, and any other number does nothing. Between equal depths the lowest
// is in front. Nothing here blocks, and changes show from the next commit (see display.h).
#ifndef SDK_SPRITE_H
#define SDK_SPRITE_H

#include <stdbool.h>
#include <stdint.h>

#include "defs/kakel_defs.h"

struct gpu_image {
    const void *texels;      // in SPRITE
    uint16_t width, height;  // texels, 1 to 1,023
    uint16_t stride;         // texels from line to line, for a part of a sheet; 0 means `width`
    uint8_t bpp;             // 1, 2, 4 or 8
};

// Give `image`. Every other field may be left 0.
struct gpu_sprite {
    const struct gpu_image *image;
    int x, y;         // the top left corner in pixels; any distance off the screen is safe
    int palette;      // the first colour: 0 to 511, and a multiple of 2^bpp
    int orientation;  // GPU_FLIP_X, GPU_FLIP_Y and GPU_TRANSPOSE, ORed
    int depth;        // 0 is nearest, 7 furthest; a sprite is in front of a layer of its depth
};

// Shows a sprite. If a field is out of range, or the texels are not at a word of SPRITE, it hides
// the sprite instead and returns false.
bool gpu_sprite_set(int index, const struct gpu_sprite *sprite);

// Moves a sprite's top left corner, and keeps the rest. One that is left of the screen, or from
// x = 640 on, takes nothing from the budget of its rows.
void gpu_sprite_move(int index, int x, int y);

// Hides a sprite until it is set again.
void gpu_sprite_hide(int index);

// For raster handlers: shows from the row after the handler's. It lasts until that sprite is next
// changed, so a handler that reuses a sprite sets it for the top of the screen too.
bool gpu_sprite_set_now(int index, const struct gpu_sprite *sprite);

// Whether a row has dropped a sprite since the last call, because it was over the budget.
bool gpu_sprites_overflowed(void);

// The copy of 256 sprites takes 4 KiB of RAM. A program that needs fewer can say so, once, outside
// any function: GPU_SPRITE_LIMIT(32); Sprites from the limit on are then out of range.
#define GPU_SPRITE_LIMIT(count)                                                                    \
    _Static_assert((count) >= 1 && (count) <= 256, "the sprite limit is 1 to 256");                \
    struct gpu_sprite_words gpu_sprite_copy[count];                                                \
    const unsigned gpu_sprite_limit = (count)

struct gpu_sprite_words {
    uint32_t position, size, image, style;
};
extern struct gpu_sprite_words gpu_sprite_copy[];
extern const unsigned gpu_sprite_limit;

#endif
