// The list's sprites that are more than one plain frame.
#include "firmware/sdk/sheet_frame.h"

bool sprite_draw_solid(struct gpu_rect box, int colour, uint32_t flags) {
    if (!boxes_overlap(box, (struct gpu_rect){0, 0, gpu_width(), gpu_height()}))
        return true;
    struct gpu_solid solid = {box, colour, GPU_SPRITE_STYLE_DEPTH_OF(flags),
                              GPU_SPRITE_STYLE_CLASS_OF(flags)};
    return gpu_sprite_set_solid(sprite_list_take(), &solid);
}

bool sprite_draw_text(const struct sheet *sheet, char first, const char *text, int x, int y,
                      uint32_t flags) {
    bool whole = true;
    for (; *text; text++, x += sheet->width)
        whole &= sprite_draw(sheet, *text - first, x, y, flags);
    return whole;
}

static uint32_t flags_of_part(uint32_t part, uint32_t whole) {
    static const uint32_t fields[] = {SPRITE_DEPTH(~0U), SPRITE_CLASS(~0U), SPRITE_PALETTE(~0U)};
    for (unsigned i = 0; i < sizeof fields / sizeof *fields; i++)
        if (!(part & fields[i]))
            part |= whole & fields[i];
    return part ^ (whole & (SPRITE_FLIP_X | SPRITE_FLIP_Y));
}

bool metasprite_draw(const struct metasprite *metasprite, int x, int y, uint32_t flags) {
    const struct sheet *sheet = metasprite->sheet;
    bool whole = true;
    for (int i = 0; i < metasprite->part_count; i++) {
        const struct metasprite_part *part = &metasprite->parts[i];
        struct gpu_rect box = {0, 0, sheet->width, sheet->height};
        turn_box(&box, sheet->width, sheet->height, part->flags);
        box.x = part->x;
        box.y = part->y;
        turn_box(&box, metasprite->width, metasprite->height, flags & ~SPRITE_TRANSPOSE);
        whole &= sprite_draw(sheet, part->frame, x + box.x, y + box.y,
                             flags_of_part(part->flags, flags));
    }
    return whole;
}
