// A random scene's transformed and solid sprites, and their matrices.
#include "sim/scene_parts.h"

enum { UNIT = 1 << 10, MATRIX_WORDS = GPU_MATRIX_COUNT * GPU_MATRIX_BYTES / 4 };  // in 6.10

static uint32_t any_step(Scene *scene) {
    static const int32_t EXACT[] = {0,        0, UNIT, -UNIT,     UNIT / 2,
                                    2 * UNIT, 1, -1,   INT16_MAX, INT16_MIN};
    switch (below(scene, 8)) {
    case 0:
        return any_word(scene);
    case 1:
        return any_magnitude(scene, 15);
    case 2:
    case 3:
        return PICK(scene, EXACT);
    default:
        return between(scene, -UNIT - UNIT / 2, UNIT + UNIT / 2);
    }
}

static uint32_t any_steps(Scene *scene) {
    uint32_t across = GPU_MATRIX_U_DX(any_step(scene));
    return across | GPU_MATRIX_U_DY(any_step(scene));
}

// Some scenes keep a part of what they find, which may be what reset left.
void scene_new_matrices(Scene *scene) {
    bool keeps_some = one_in(scene, 3);
    for (unsigned i = 0; i < MATRIX_WORDS; i++)
        if (!keeps_some || one_in(scene, 2))
            scene_write(scene, GPU_MATRICES + 4 * i, any_steps(scene));
}

// A single write, to the matrix of a sprite that is on screen.
void scene_poke_matrix(Scene *scene) {
    uint32_t style = scene->sprites[scene_shown_sprite(scene)][STYLE];
    uint32_t address = GPU_MATRICES + GPU_SPRITE_STYLE_MATRIX_OF(style) * GPU_MATRIX_BYTES;
    address += one_in(scene, 2) ? GPU_MATRIX_U : GPU_MATRIX_V;
    scene_write_bytes(scene, address, any_steps(scene));
}

// Most often a little less than the box, so that the image's edges are in it.
static uint32_t any_image_side(Scene *scene, uint32_t box) {
    if (one_in(scene, 6))
        return wild_word(scene);
    return between(scene, 1, (int32_t)box + 2);
}

// Makes a plain sprite into one of any kind that the scene uses.
void scene_give_kind(Scene *scene, uint32_t *sprite) {
    uint32_t kind = GPU_SPRITE_STYLE_KIND_OF(sprite[STYLE]);
    if (!USES(scene, SPRITE_KINDS))
        kind = GPU_KIND_PLAIN;
    else if (one_in(scene, 2))
        kind = GPU_KIND_TRANSFORMED;
    sprite[STYLE] = WITH_FIELD(sprite[STYLE], GPU_SPRITE_STYLE_KIND, kind);

    if (kind == GPU_KIND_TRANSFORMED) {
        uint32_t width = any_image_side(scene, GPU_SPRITE_SIZE_WIDTH_OF(sprite[SIZE]));
        uint32_t height = any_image_side(scene, GPU_SPRITE_SIZE_HEIGHT_OF(sprite[SIZE]));
        sprite[IMAGE] = WITH_FIELD(sprite[IMAGE], GPU_SPRITE_IMAGE_STRIDE, width);
        sprite[SIZE] = WITH_FIELD(sprite[SIZE], GPU_SPRITE_SIZE_IMAGE_HEIGHT, height);
    } else if (kind != GPU_KIND_PLAIN && one_in(scene, 3)) {  // a hit box, or one bit from it
        uint32_t palette = one_in(scene, 3) ? 1U << below(scene, 9) : 0;
        sprite[STYLE] = WITH_FIELD(sprite[STYLE], GPU_SPRITE_STYLE_PALETTE, palette);
    }
}
