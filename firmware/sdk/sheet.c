#include "firmware/sdk/sheet.h"

#include "firmware/sdk/hardware.h"
#include "firmware/sdk/palette.h"
#include "firmware/sdk/sheet_frame.h"

struct sheet_image sheet_image(const struct sheet *sheet, int frame) {
    struct found_frame found = find_frame(sheet, frame);
    return (struct sheet_image){
        .image = {found.texels, found.box.width, found.box.height, .bpp = sheet->bpp},
        .left = found.box.x,
        .top = found.box.y,
        .palette = sheet->palette + found.palette,
    };
}

bool sheet_recolour(const struct sheet *sheet, int palette, const struct colour_swap *swaps,
                    int count) {
    enum { RGB = 0xffffff };
    if (palette < 0 || palette > GPU_COLOUR_COUNT - sheet->colour_count ||
        palette % (1 << sheet->bpp))
        return false;
    for (int texel = 1; texel < sheet->colour_count; texel++) {
        uint32_t old = gpu_read(GPU_PALETTE + 4 * (sheet->palette + texel)), colour = old;
        for (int i = 0; i < count; i++)
            if (!((old ^ swaps[i].from) & RGB))
                colour = (old & ~RGB) | (swaps[i].to & RGB);
        gpu_colour_set_now(palette + texel, colour);
    }
    return true;
}

struct gpu_rect sheet_slice_box(const struct sheet_slice *slice, int frame, int x, int y,
                                uint32_t flags) {
    struct gpu_rect box = {0};
    for (int i = 0; i < slice->key_count && slice->keys[i].frame <= frame; i++) {
        const struct sheet_key *key = &slice->keys[i];
        box = (struct gpu_rect){key->x, key->y, key->width, key->height};
    }
    turn_box(&box, slice->sheet->width, slice->sheet->height, flags);
    box.x += x;
    box.y += y;
    return box;
}

bool boxes_overlap(struct gpu_rect a, struct gpu_rect b) {
    return a.width > 0 && a.height > 0 && b.width > 0 && b.height > 0 && a.x < b.x + b.width &&
           b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
