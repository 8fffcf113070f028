// Sprites without numbers. Each turn of its loop, a program draws everything that is to be seen,
// nearest first, and then calls sprites_show and gpu_wait_frame. Draw from the main loop only.
#ifndef SDK_SPRITE_LIST_H
#define SDK_SPRITE_LIST_H

#include "firmware/sdk/sheet.h"

// Flags, to be ORed. The flips mirror a frame within its own box, after any transposing.
enum {
    SPRITE_FLIP_X = GPU_FLIP_X << GPU_SPRITE_STYLE_ORIENTATION_SHIFT,
    SPRITE_FLIP_Y = GPU_FLIP_Y << GPU_SPRITE_STYLE_ORIENTATION_SHIFT,
    SPRITE_TRANSPOSE = GPU_TRANSPOSE << GPU_SPRITE_STYLE_ORIENTATION_SHIFT,
};
// 0 is nearest, 7 furthest; a sprite is in front of a layer of its depth.
#define SPRITE_DEPTH(depth) GPU_SPRITE_STYLE_DEPTH(depth)
// 1 to 6; see collision.h.
#define SPRITE_CLASS(collision_class) GPU_SPRITE_STYLE_CLASS(collision_class)
// Another first colour than the sheet's: a multiple of 2^bpp. See sheet_recolour.
#define SPRITE_PALETTE(first) (1U << 31 | GPU_SPRITE_STYLE_PALETTE(first))

// Draws a frame with its top left at (x, y). One that is off the screen, wholly clear or not in the
// sheet takes no sprite. False if it is left out for want of a sprite, or of a streamed sheet's
// slot.
bool sprite_draw(const struct sheet *sheet, int frame, int x, int y, uint32_t flags);

// The same with the frame's *centre* at (x, y), scaled and then turned clockwise about it.
bool sprite_draw_turned(const struct sheet *sheet, int frame, int x, int y, uint32_t flags,
                        fixed scale, int angle);

// The same with any transform; its `matrix` is ignored. Matrices are taken from 63 down, and one
// serves a run of sprites with the same transform. Also false if none is left, or if
// gpu_sprite_set_transformed would refuse it.
bool sprite_draw_transformed(const struct sheet *sheet, int frame, int x, int y, uint32_t flags,
                             const struct gpu_transform *transform);

// Draws a rectangle in palette entry `colour`, or with 0, a box that only collides.
bool sprite_draw_solid(struct gpu_rect box, int colour, uint32_t flags);

// Draws a line of text with a sprite to each character. Frame 0 is the character `first`.
bool sprite_draw_text(const struct sheet *sheet, char first, const char *text, int x, int y,
                      uint32_t flags);

// Several frames that move and flip as one, inside a box of `width` x `height`.
struct metasprite_part {
    int16_t x, y;
    uint16_t frame;
    uint32_t flags;
};
struct metasprite {
    const struct sheet *sheet;
    const struct metasprite_part *parts;  // nearest first
    uint16_t part_count, width, height;
};

// A depth, class or palette in `flags` serves the parts that have none. SPRITE_TRANSPOSE is
// ignored.
bool metasprite_draw(const struct metasprite *metasprite, int x, int y, uint32_t flags);

// What has been drawn so far in this list, such as the player, keeps its place when rows overflow.
void sprites_pin(void);

// Ends the list, which shows from the next commit until another replaces it, and gives the number
// of sprites in it. Call it once between calls of gpu_wait_frame. While rows are over their budget
// it changes the order each time, so that sprites take turns to be dropped.
int sprites_show(void);

// How many lists have been reordered so. Ask this, since sprites_show uses up the answer of
// gpu_sprites_overflowed.
uint32_t sprites_overflow_count(void);

// Leaves sprites 0 to count - 1 to the functions of sprite.h. Call it before drawing any.
void sprites_reserve(int count);

#endif
