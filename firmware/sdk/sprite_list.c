// The list is the copy of the sprite table itself, so it takes no RAM of its own.
#include "firmware/sdk/sprite_list.h"

#include <stddef.h>

#include "firmware/sdk/sheet_frame.h"

enum { GOLDEN_TURN = 40503 };  // of 65,536: its multiples are spread evenly, however few

uint32_t sprite_list_number;
static unsigned first, pinned, next, shown_end;
static uint32_t overflows;

int sprite_list_take(void) {
    return next < gpu_sprite_limit ? (int)next++ : -1;
}

bool sprite_draw(const struct sheet *sheet, int frame, int x, int y, uint32_t flags) {
    struct gpu_sprite_words *words = next < gpu_sprite_limit ? &gpu_sprite_copy[next] : NULL;
    enum placing placing = place_frame(words, sheet, frame, x, y, flags);
    next += placing == FRAME_PLACED;
    return placing != FRAME_LEFT_OUT;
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
