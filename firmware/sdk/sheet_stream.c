// A slot is written only when neither the list on the screen nor the one being drawn uses it, so
// a frame can be copied at any time and never tears.
#include "firmware/sdk/sheet_frame.h"

enum { BURST_WORDS = 32 };

// A read of video memory waits for the writes before it, so the two do not alternate.
static void copy_frame(volatile uint32_t *to, const uint32_t *from, int words) {
    for (; words > 0; words -= BURST_WORDS) {
        volatile uint32_t burst[BURST_WORDS];
        int count = words < BURST_WORDS ? words : BURST_WORDS;
        for (int i = 0; i < count; i++)
            burst[i] = *from++;
        for (int i = 0; i < count; i++)
            *to++ = burst[i];
    }
}

const uint32_t *sheet_stream(const struct sheet *sheet, const uint32_t *source) {
    struct sheet_slot *slot = sheet->slots;
    for (int i = 1; i < sheet->slot_count && slot->source != source; i++)
        if (sheet->slots[i].source == source || sheet->slots[i].free_from < slot->free_from)
            slot = &sheet->slots[i];
    uint32_t *texels = sheet->slot_texels + (slot - sheet->slots) * sheet->frame_words;
    if (slot->source != source) {
        if (slot->free_from > sprite_list_number)
            return 0;
        copy_frame(texels, source, sheet->frame_words);
        slot->source = source;
    }
    slot->free_from = sprite_list_number + 2;
    return texels;
}
