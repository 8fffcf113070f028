// The list's transformed sprites.
#include <stdlib.h>

#include "firmware/sdk/sheet_frame.h"

// Gives `wanted` a matrix: the last sprite's if that will do.
static bool take_matrix(struct gpu_transform *wanted) {
    static struct gpu_transform last = {.matrix = GPU_MATRIX_COUNT};
    static uint32_t list;
    if (list != sprite_list_number)
        last.matrix = GPU_MATRIX_COUNT;
    list = sprite_list_number;
    bool same = last.matrix < GPU_MATRIX_COUNT && last.angle == wanted->angle &&
                last.scale_x == wanted->scale_x && last.scale_y == wanted->scale_y &&
                last.shear == wanted->shear;
    wanted->matrix = last.matrix - !same;
    if (wanted->matrix < 0)
        return false;
    last = *wanted;
    return true;
}

// From the centre of the whole frame to that of what is left of it, on the screen. `halves` is in
// half pixels, and an odd side's centre lies half a pixel past its place.
static int pixels_between(fixed halves, bool flipped, int whole_side, int side) {
    halves = (flipped ? -halves : halves) + fixed_from_int(whole_side % 2 - side % 2);
    return fixed_to_int(halves / 2 + FIXED_ONE / 2);
}

bool sprite_draw_transformed(const struct sheet *sheet, int frame, int x, int y, uint32_t flags,
                             const struct gpu_transform *transform) {
    struct found_frame found = find_frame(sheet, frame);
    const struct gpu_rect *box = &found.box;
    // No part of the frame can be further from its centre than this.
    int reach = (fixed_to_int(abs(transform->scale_x)) + 1) * sheet->width / 2 +
                (fixed_to_int(abs(transform->scale_y)) + 1) * sheet->height *
                    (transform->shear ? fixed_to_int(abs(transform->shear)) + 2 : 1) / 2 +
                2;
    if (!box->width || x < -reach || y < -reach || x > gpu_width() + reach ||
        y > gpu_height() + reach)
        return true;

    fixed down = (2 * box->y + box->height - sheet->height) * transform->scale_y;
    fixed across = (2 * box->x + box->width - sheet->width) * transform->scale_x +
                   fixed_mul(transform->shear, down);
    fixed cos = fixed_cos(transform->angle), sin = fixed_sin(transform->angle);
    struct gpu_image image = {sheet->stream ? sheet->stream(sheet, found.texels) : found.texels,
                              box->width, box->height, .bpp = sheet->bpp};
    struct gpu_sprite sprite = {
        .image = &image,
        .x = x + pixels_between(fixed_mul(across, cos) - fixed_mul(down, sin),
                                flags & SPRITE_FLIP_X, sheet->width, box->width),
        .y = y + pixels_between(fixed_mul(across, sin) + fixed_mul(down, cos),
                                flags & SPRITE_FLIP_Y, sheet->height, box->height),
        .palette = first_colour(sheet, flags) + found.palette,
        .orientation = GPU_SPRITE_STYLE_ORIENTATION_OF(flags),
        .depth = GPU_SPRITE_STYLE_DEPTH_OF(flags),
        .collision_class = GPU_SPRITE_STYLE_CLASS_OF(flags),
    };
    struct gpu_transform numbered = *transform;
    return image.texels && take_matrix(&numbered) &&
           gpu_sprite_set_transformed(sprite_list_take(), &sprite, &numbered);
}

bool sprite_draw_turned(const struct sheet *sheet, int frame, int x, int y, uint32_t flags,
                        fixed scale, int angle) {
    struct gpu_transform transform = {.scale_x = scale, .scale_y = scale, .angle = angle};
    return sprite_draw_transformed(sheet, frame, x, y, flags, &transform);
}
