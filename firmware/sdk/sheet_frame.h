// Private to the SDK: finding a frame, and where it lies once it is turned. These are inlined, as
// they are most of what a sprite costs.
#ifndef SDK_SHEET_FRAME_H
#define SDK_SHEET_FRAME_H

#include "firmware/sdk/sprite_list.h"

// Counts calls of sprites_show.
extern uint32_t sprite_list_number;

// Takes the list's next sprite, or gives -1 if it is full.
int sprite_list_take(void);

// Has the next commit send these entries of the copy.
void sprite_copy_changed(unsigned first, unsigned end);

struct found_frame {
    const uint32_t *texels;
    struct gpu_rect box;  // within the whole frame; empty if there is no such frame
    int palette;          // from the sheet's first colour
};

static inline __attribute__((always_inline)) struct found_frame
find_frame(const struct sheet *sheet, int frame) {
    if ((unsigned)frame >= sheet->frame_count)
        return (struct found_frame){0, {0, 0, 0, 0}, 0};
    if (!sheet->frames)
        return (struct found_frame){
            sheet->texels + frame * sheet->frame_words, {0, 0, sheet->width, sheet->height}, 0};
    const struct sheet_frame *cut = &sheet->frames[frame];
    return (struct found_frame){
        sheet->texels + cut->word, {cut->left, cut->top, cut->width, cut->height}, cut->palette};
}

static inline __attribute__((always_inline)) int first_colour(const struct sheet *sheet,
                                                              uint32_t flags) {
    return flags & SPRITE_PALETTE(0) ? GPU_SPRITE_STYLE_PALETTE_OF(flags) : sheet->palette;
}

// Moves a box inside a frame of that size to where the flags turn it.
static inline __attribute__((always_inline)) void turn_box(struct gpu_rect *box, int width,
                                                           int height, uint32_t flags) {
    bool transposed = flags & SPRITE_TRANSPOSE;
    if (transposed)
        *box = (struct gpu_rect){box->y, box->x, box->height, box->width};
    if (flags & SPRITE_FLIP_X)
        box->x = (transposed ? height : width) - box->x - box->width;
    if (flags & SPRITE_FLIP_Y)
        box->y = (transposed ? width : height) - box->y - box->height;
}

enum placing { FRAME_PLACED, FRAME_UNSEEN, FRAME_LEFT_OUT };

// Makes the sprite for sprite_draw's arguments. `words` is NULL if no sprite is left.
static inline __attribute__((always_inline)) enum placing
place_frame(struct gpu_sprite_words *words, const struct sheet *sheet, int frame, int x, int y,
            uint32_t flags) {
    const uint32_t style_flags = GPU_SPRITE_STYLE_ORIENTATION_MASK | GPU_SPRITE_STYLE_DEPTH_MASK |
                                 GPU_SPRITE_STYLE_CLASS_MASK;
    struct found_frame found = find_frame(sheet, frame);
    struct gpu_rect box = found.box;
    turn_box(&box, sheet->width, sheet->height, flags);
    unsigned left = (unsigned)x + box.x, top = (unsigned)y + box.y;
    if (!box.width || left + box.width - 1 >= gpu_width() + box.width - 1U ||
        top + box.height - 1 >= gpu_height() + box.height - 1U)
        return FRAME_UNSEEN;
    const uint32_t *texels = sheet->stream ? sheet->stream(sheet, found.texels) : found.texels;
    if (!texels || !words)
        return FRAME_LEFT_OUT;

    // 1, 2, 4 and 8 become 0 to 3.
    uint32_t bpp = sheet->bpp / 2 - sheet->bpp / 8;
    uint32_t style = (flags & style_flags) | GPU_SPRITE_STYLE_BPP(bpp) |
                     GPU_SPRITE_STYLE_PALETTE(first_colour(sheet, flags) + found.palette);
    words->position = GPU_SPRITE_POSITION_X(left) | GPU_SPRITE_POSITION_Y(top);
    words->size = GPU_SPRITE_SIZE_WIDTH(box.width) | GPU_SPRITE_SIZE_HEIGHT(box.height);
    words->image =
        ((uintptr_t)texels & GPU_SPRITE_IMAGE_WORD_MASK) | GPU_SPRITE_IMAGE_STRIDE(found.box.width);
    words->style = style;
    return FRAME_PLACED;
}

#endif
