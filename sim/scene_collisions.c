// A random scene's collisions. A frame's are all ORed together, so a crowd with classes would set
// every bit whatever the GPU did. Classes therefore go mostly to probes: piles of tiny sprites that
// only just meet, or only just miss.
#include "sim/scene_parts.h"

enum { NO_CLASS = GPU_CLASS_COUNT + 1, MAX_PILE = 4 };

// Nearly always one of the two that hit nothing.
uint32_t scene_with_class(Scene *scene, uint32_t style) {
    if (USES(scene, COLLISIONS) && one_in(scene, 200))
        return style;
    return WITH_FIELD(style, GPU_SPRITE_STYLE_CLASS, one_in(scene, 2) ? 0 : NO_CLASS);
}

static void write_probe(Scene *scene, unsigned n, int x, int y) {
    uint32_t sprite[SPRITE_WORDS];
    int width = between(scene, 1, 3);
    int height = between(scene, 1, 2);
    x -= between(scene, 0, width);
    y -= between(scene, 0, height - 1);
    sprite[POSITION] = GPU_SPRITE_POSITION_X(x) | GPU_SPRITE_POSITION_Y(y);
    sprite[SIZE] = GPU_SPRITE_SIZE_WIDTH(width) | GPU_SPRITE_SIZE_HEIGHT(height);
    sprite[IMAGE] = any_word(scene);
    sprite[STYLE] = any_word(scene);
    scene_give_kind(scene, sprite);
    if (one_in(scene, 6))  // a hit box
        sprite[STYLE] = (sprite[STYLE] & ~GPU_SPRITE_STYLE_PALETTE_MASK) |
                        GPU_SPRITE_STYLE_KIND(GPU_KIND_SOLID);
    scene_write_sprite(scene, n, sprite);
}

// On a coming row or the last, and often at a side of the screen.
static void write_pile(Scene *scene) {
    int x = between(scene, 0, screen_width(scene));
    if (one_in(scene, 3))
        x = one_in(scene, 2) ? 0 : screen_width(scene);
    int y = scene->row == 0 ? between(scene, -1, 1) : scene->row + between(scene, 3, 6);
    if (one_in(scene, 8))
        y = screen_height(scene) - between(scene, 0, 1);
    // Neighbours in the table are drawn back to back.
    unsigned step = one_in(scene, 2) ? 1 : below(scene, GPU_SPRITE_COUNT);
    unsigned n = below(scene, GPU_SPRITE_COUNT);
    for (int count = between(scene, 2, MAX_PILE); count > 0; count--, n += step)
        write_probe(scene, n % GPU_SPRITE_COUNT, x, y);
    scene->has_probes = true;
}

void scene_poke_collide(Scene *scene) {
    scene_write(scene, GPU_COLLIDE,
                any_word(scene) & ~(scene->spares_layers * GPU_COLLIDE_LAYERS_MASK));
}

// Takes the classes from the last scene's sprites, and starts again.
void scene_new_probes(Scene *scene) {
    for (unsigned n = 0; n < GPU_SPRITE_COUNT; n++) {
        uint32_t style = scene->sprites[n][STYLE];
        if (GPU_SPRITE_STYLE_CLASS_OF(style) % NO_CLASS)
            scene_write(scene, GPU_SPRITE_TABLE + n * GPU_SPRITE_BYTES + GPU_SPRITE_STYLE,
                        scene_with_class(scene, style));
    }
    scene_poke_collide(scene);
    scene_look(scene);
    write_pile(scene);
}

void scene_read_hits(Scene *scene) {
    scene_read(scene, GPU_CLASS_HITS);
    scene_read(scene, GPU_LAYER_HITS);
    scene_read(scene, GPU_EVENTS);
}

void scene_change_collisions(Scene *scene) {
    if (one_in(scene, 3))
        write_pile(scene);
    else
        scene_read_hits(scene);
}
