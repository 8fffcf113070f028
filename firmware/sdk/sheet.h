// Sprite sheets, as `kakel pack` writes them. sprite_list.h draws them.
#ifndef SDK_SHEET_H
#define SDK_SHEET_H

#include "firmware/sdk/sprite.h"

// Of the structs here, in animation.h and in font.h. Packed art checks it when it is compiled.
enum { SHEET_FORMAT = 1 };

// A frame without its clear border.
struct sheet_frame {
    uint16_t word;           // where it starts in the sheet's texels
    uint16_t width, height;  // 0 if it is wholly clear
    uint16_t left, top;      // the border that was cut
    uint16_t palette;        // from the sheet's first colour
};

// What one place in SPRITE holds, for a sheet that is streamed.
struct sheet_slot {
    const uint32_t *source;
    uint32_t free_from;  // the first list of sprites that may write over it
};

struct sheet {
    const uint32_t *texels;            // in SPRITE, unless the sheet is streamed
    const struct sheet_frame *frames;  // NULL if they are all whole, and lie one after another
    uint16_t frame_count, width, height;
    uint16_t frame_words;  // of the largest
    uint16_t palette, colour_count;
    uint8_t bpp;
    // Only if it is streamed:
    uint8_t slot_count;
    struct sheet_slot *slots;
    uint32_t *slot_texels;  // in SPRITE
    const uint32_t *(*stream)(const struct sheet *sheet, const uint32_t *source);
};

// A frame for the functions of sprite.h and blit.h. It lacks `left` and `top` pixels of clear
// border. Its image is empty if there is no such frame, or nothing in it. A streamed sheet's
// texels are where they are stored: the blitter can read those in TILE or MAP, but no sprite can.
struct sheet_image {
    struct gpu_image image;
    int left, top, palette;
};
struct sheet_image sheet_image(const struct sheet *sheet, int frame);

// A palette swap. Copies the sheet's `colour_count` colours to the entries from `palette` on, which
// must be a multiple of 2^bpp, changing each `from` into its `to`; both are 0xRRGGBB. Draw with
// SPRITE_PALETTE(palette) to use them. It reads the colours from the GPU and shows at once, so call
// it before a fade. False, with nothing written, if `palette` is out of range.
struct colour_swap {
    uint32_t from, to;
};
bool sheet_recolour(const struct sheet *sheet, int palette, const struct colour_swap *swaps,
                    int count);

// One of Aseprite's slices, such as a hit box. Each key holds from its frame until the next key's.
struct sheet_key {
    uint16_t frame;
    int16_t x, y, width, height;
};
struct sheet_slice {
    const struct sheet *sheet;
    const struct sheet_key *keys;
    uint16_t key_count;
};

// Where a slice is when its frame is drawn by sprite_draw with the same arguments. It is empty
// before its first key.
struct gpu_rect sheet_slice_box(const struct sheet_slice *slice, int frame, int x, int y,
                                uint32_t flags);

// Whether two boxes share a pixel.
bool boxes_overlap(struct gpu_rect a, struct gpu_rect b);

// For packed art: a streamed sheet's `stream`. Gives the slot that holds the frame at `source`,
// copying it into one that is not on the screen if need be, or NULL if none is free.
const uint32_t *sheet_stream(const struct sheet *sheet, const uint32_t *source);

#endif
