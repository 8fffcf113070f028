// Sprites. `index` is 0 to 255, and any other number does nothing. Between equal depths the lowest
// is in front. Nothing here blocks, and changes show from the next commit (see display.h).
#ifndef SDK_SPRITE_H
#define SDK_SPRITE_H

#include <stdbool.h>
#include <stdint.h>

#include "defs/kakel_defs.h"
#include "firmware/sdk/display.h"
#include "firmware/sdk/fixed.h"

struct gpu_image {
    const void *texels;      // in SPRITE
    uint16_t width, height;  // texels, 1 to 1,023
    uint16_t stride;         // texels from line to line, for a part of a sheet; 0 means `width`
    uint8_t bpp;             // 1, 2, 4 or 8
};

// Give `image`. Every other field may be left 0.
struct gpu_sprite {
    const struct gpu_image *image;
    int x, y;             // the top left corner in pixels; any distance off the screen is safe
    int palette;          // the first colour: 0 to 511, and a multiple of 2^bpp
    int orientation;      // GPU_FLIP_X, GPU_FLIP_Y and GPU_TRANSPOSE, ORed
    int depth;            // 0 is nearest, 7 furthest; a sprite is in front of a layer of its depth
    int collision_class;  // 1 to 6, or 0 to hit nothing; see collision.h
};

// Shows a sprite. If a field is out of range, or the texels are not at a word of SPRITE, it hides
// the sprite instead and returns false.
bool gpu_sprite_set(int index, const struct gpu_sprite *sprite);

// The image is scaled, then sheared, then turned, about its centre. Give both scales.
struct gpu_transform {
    int matrix;              // 0 to 63. Sprites can share one if they have the same transform
    fixed scale_x, scale_y;  // pixels to a texel, above 1/32 in size; a negative one mirrors
    fixed shear;             // how far right each row lies of the one above: -8 to 8
    int angle;               // clockwise
};

// Shows a transformed sprite with its *centre* at (x, y), in a box that just holds every corner.
// Its flips mirror the result. It is hidden, and the result false, as for gpu_sprite_set, and also
// if it is transposed, part of a wider sheet, or over 1,023 pixels across, or if a pixel would step
// 32 texels or more. The copy of the matrices takes 520 bytes of RAM if this is used.
bool gpu_sprite_set_transformed(int index, const struct gpu_sprite *sprite,
                                const struct gpu_transform *transform);

struct gpu_solid {
    struct gpu_rect box;  // 0 to 1,023 pixels each way
    int colour;           // 1 to 511, or 0 for a box that is not seen but still collides
    int depth, collision_class;
};

// Shows a rectangle of one colour. If a field is out of range, it hides it and returns false.
bool gpu_sprite_set_solid(int index, const struct gpu_solid *solid);

// Moves a sprite's top left corner, or a transformed one's centre, and keeps the rest. One that is
// left of the screen, or from x = 640 on, takes nothing from the budget of its rows.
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

// The copy itself, as the words of GPU_SPRITE_TABLE, for a copper list that rewrites sprites. A
// word that is changed shows only if its sprite has been set since the last commit.
struct gpu_sprite_words {
    uint32_t position, size, image, style;
};
extern struct gpu_sprite_words gpu_sprite_copy[];
extern const unsigned gpu_sprite_limit;

#endif
