// The list is the copy of the sprite table itself, so it takes no RAM of its own.
#include "firmware/sdk/sprite_list.h"

#include "firmware/sdk/sheet_frame.h"

enum {
    STYLE_FLAGS = GPU_SPRITE_STYLE_ORIENTATION_MASK | GPU_SPRITE_STYLE_DEPTH_MASK |
                  GPU_SPRITE_STYLE_CLASS_MASK,
    GOLDEN_TURN = 40503,  // of 65,536: its multiples are spread evenly, however few
};

uint32_t sprite_list_number;
static unsigned first, pinned, next, shown_end;
static uint32_t overflows;

int sprite_list_take(void) {
    return next < gpu_sprite_limit ? (int)next++ : -1;
}

bool sprite_draw(const struct sheet *sheet, int frame, int x, int y, uint32_t flags) {
    struct found_frame found = find_frame(sheet, frame);
    struct gpu_rect box = found.box;
    turn_box(&box, sheet->width, sheet->height, flags);
    unsigned left = (unsigned)x + box.x, top = (unsigned)y + box.y;
    if (!box.width || left + box.width - 1 >= gpu_width() + box.width - 1U ||
        top + box.height - 1 >= gpu_height() + box.height - 1U)
        return true;
    const uint32_t *texels = sheet->stream ? sheet->stream(sheet, found.texels) : found.texels;
    if (!texels || next >= gpu_sprite_limit)
        return false;

    // 1, 2, 4 and 8 become 0 to 3.
    uint32_t bpp = sheet->bpp / 2 - sheet->bpp / 8;
    uint32_t style = (flags & STYLE_FLAGS) | GPU_SPRITE_STYLE_BPP(bpp) |
                     GPU_SPRITE_STYLE_PALETTE(first_colour(sheet, flags) + found.palette);
    struct gpu_sprite_words *words = &gpu_sprite_copy[next++];
    words->position = GPU_SPRITE_POSITION_X(left) | GPU_SPRITE_POSITION_Y(top);
    words->size = GPU_SPRITE_SIZE_WIDTH(box.width) | GPU_SPRITE_SIZE_HEIGHT(box.height);
    words->image =
        ((uintptr_t)texels & GPU_SPRITE_IMAGE_WORD_MASK) | GPU_SPRITE_IMAGE_STRIDE(found.box.width);
    words->style = style;
    return true;
}

static void reverse(unsigned from, unsigned end) {
    for (; from + 1 < end; from++, end--) {
        uint32_t *a = (uint32_t *)&gpu_sprite_copy[from],
                 *b = (uint32_t *)&gpu_sprite_copy[end - 1];
        for (unsigned i = 0; i < sizeof *gpu_sprite_copy / sizeof *a; i++) {
            uint32_t word = a[i];
            a[i] = b[i];
            b[i] = word;
        }
    }
}

// Lists come in pairs, each the reverse of the other, so a row with up to twice its budget shows
// every sprite in one of the two. Each pair starts somewhere new, for rows that are fuller still.
static void take_turns(void) {
    unsigned start = pinned + (uint16_t)(overflows / 2 * GOLDEN_TURN) * (next - pinned) / 65536;
    reverse(pinned, start);
    reverse(start, next);
    if (overflows++ % 2)
        reverse(pinned, next);
}

int sprites_show(void) {
    if (gpu_sprites_overflowed())
        take_turns();
    for (unsigned index = next; index < shown_end; index++)
        gpu_sprite_copy[index].size = 0;
    sprite_copy_changed(first, next > shown_end ? next : shown_end);
    shown_end = next;
    pinned = next = first;
    sprite_list_number++;
    return shown_end - first;
}

void sprites_pin(void) {
    pinned = next;
}

uint32_t sprites_overflow_count(void) {
    return overflows;
}

void sprites_reserve(int count) {
    first = pinned = next = clamp(count, 0, gpu_sprite_limit);
}
