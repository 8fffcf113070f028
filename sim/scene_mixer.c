// A random scene's blending, fade and windows. The palette's noise has every alpha, and makes half
// of all sums saturate.
#include "sim/scene_parts.h"

static uint32_t any_alpha(Scene *scene) {
    static const uint8_t EDGES[] = {0, 1, 127, 128, 129, 254, 255};
    return one_in(scene, 2) ? PICK(scene, EDGES) : below(scene, 256);
}

static void write_modes(Scene *scene) {
    scene_write(scene, GPU_BLEND, any_word(scene));
}

// Half are clear, since a fade can hide an error in a blend's last bit.
static void write_fade(Scene *scene) {
    uint32_t colour = wild_word(scene);
    uint32_t alpha = one_in(scene, 2) ? 0 : any_alpha(scene);
    scene_write(scene, GPU_FADE, WITH_FIELD(colour, GPU_COLOUR_ALPHA, alpha));
}

void scene_new_blend(Scene *scene) {
    write_modes(scene);
    write_fade(scene);
}

void scene_poke_blend(Scene *scene) {
    static const SceneAction POKES[] = {write_modes, write_fade, scene_write_colour};
    PICK(scene, POKES)(scene);
}

static const uint32_t RANGES[] = {GPU_WINDOW_0_X, GPU_WINDOW_0_Y, GPU_WINDOW_1_X, GPU_WINDOW_1_Y};

static uint32_t any_column(Scene *scene) {
    if (one_in(scene, 2))
        return below(scene, screen_width(scene));
    uint32_t edge = one_in(scene, 2) ? 0 : screen_width(scene);
    return edge + between(scene, -2, 2);
}

static void write_range(Scene *scene, uint32_t address) {
    uint32_t start, end;
    if (address == GPU_WINDOW_0_X || address == GPU_WINDOW_1_X) {
        start = any_column(scene);
        end = one_in(scene, 6) ? start + between(scene, -1, 2) : any_column(scene);
    } else {
        start = one_in(scene, 3) ? 0 : scene->row + between(scene, -1, 3);
        end = scene->row + between(scene, 0, one_in(scene, 2) ? 6 : GPU_HEIGHT);
    }
    if (start > end && !one_in(scene, 4)) {
        uint32_t first = end;
        end = start;
        start = first;
    }
    uint32_t word = any_word(scene);
    if (!one_in(scene, 12))
        word = WITH_FIELD(WITH_FIELD(word, GPU_RANGE_START, start), GPU_RANGE_END, end);
    scene_write(scene, address, word);
}

static void write_mask(Scene *scene) {
    uint32_t mask = any_word(scene);
    if (one_in(scene, 2))  // so that little is hidden
        mask &= any_word(scene);
    scene_write(scene, GPU_WINDOW_MASK, mask);
}

void scene_new_windows(Scene *scene) {
    for (unsigned i = 0; i < COUNT_OF(RANGES); i++)
        write_range(scene, RANGES[i]);
    write_mask(scene);
}

void scene_poke_windows(Scene *scene) {
    if (one_in(scene, 4))
        write_mask(scene);
    else
        write_range(scene, PICK(scene, RANGES));
}

// Opens both windows one way, so that only a range left over from before a reset can show them.
// False once that is done.
bool scene_restore_windows(Scene *scene, unsigned step) {
    if (!USES(scene, WINDOWS) || step > 1)
        return false;
    if (step == 1) {
        scene_write(scene, GPU_WINDOW_MASK, 0);
        return true;
    }
    for (unsigned i = below(scene, 2); i < COUNT_OF(RANGES); i += 2)
        scene_write(scene, RANGES[i], GPU_RANGE_END_MASK);
    scene_write(scene, GPU_WINDOW_MASK, ~GPU_WINDOW_MASK_OUTSIDE_MASK);
    return true;
}
