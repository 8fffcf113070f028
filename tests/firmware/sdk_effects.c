// Collisions, checked from the inside, and then a scene of blending, windows and a fade that
// tests/sdk_effects_test.c knows by heart.
#include <limits.h>

#include "kakel.h"
#include "tests/firmware/sdk_check.h"

const uint32_t colours[] IN_PALETTE = {0x102030, 0x646464, 0x80c8c8c8};
static const uint32_t dot[] IN_TILE = {1}, speck[] IN_SPRITE = {1};
static const struct gpu_image image = {speck, .width = 1, .height = 1, .bpp = 1};
static const int wild[] = {INT_MIN, -4096, 4096, INT_MAX};
static volatile int collisions;

static void on_collision(void) {
    collisions++;
}

// Class n is in the same place as the classes in bit n of each group, and as some layers.
static void check_groups(const uint8_t *groups, int count) {
    for (int i = 0; i < count * GPU_CLASS_COUNT; i++) {
        int group = i / GPU_CLASS_COUNT, number = 1 + i % GPU_CLASS_COUNT;
        if (!(groups[group] >> number & 1))
            gpu_sprite_hide(i);
        else if (number % 2)
            CHECK(
                gpu_sprite_set(i, &(struct gpu_sprite){&image, group, .collision_class = number}));
        else
            CHECK(gpu_sprite_set_solid(
                i, &(struct gpu_solid){{group, 0, 1, 1}, .collision_class = number}));
    }
    gpu_wait_frame();
    gpu_wait_frame();
    for (int a = -1; a <= GPU_CLASS_COUNT + 1; a++)
        for (int b = -1; b <= GPU_CLASS_COUNT + 1; b++) {
            bool met = false;
            for (int group = 0; group < count && a >= 0 && b >= 0; group++)
                met |= a != b && groups[group] >> a & groups[group] >> b & 1;
            CHECK(gpu_class_hit_class(a, b) == met);
            CHECK(gpu_class_hit_layer(a, b) ==
                  (a >= 0 && (b == 0 || b == 3) && groups[b] >> a & 1));
        }
}

static void check_collisions(void) {
    for (int layer = 0; layer < GPU_LAYER_COUNT; layer++) {
        gpu_layer_set(layer, &(struct gpu_layer){dot, .width = 1, .height = 1, .bpp = 1});
        gpu_layer_scroll(layer, -layer, 0);
        gpu_layer_collides(layer, true);
    }
    gpu_layer_collides(1, false);
    gpu_layer_collides(2, false);
    gpu_on_collision(on_collision);
    check_groups((uint8_t[]){0x06, 0x28, 0x52, 0x44}, 4);
    CHECK(collisions == 1);
    check_groups((uint8_t[]){0, 0x02, 0x04, 0}, 4);
    CHECK(collisions == 2);
    gpu_on_collision(NULL);
    check_groups((uint8_t[]){0x70, 0x0a, 0x24, 0x18}, 4);
    CHECK(collisions == 2);
    for (int i = 0; i < GPU_SPRITE_COUNT; i++) {
        gpu_sprite_hide(i);
        gpu_layer_show(i, false);
    }
}

static void give_wild_numbers(int number) {
    gpu_blend_set(number, GPU_BLEND_ADD);
    gpu_blend_set(0, number);
    gpu_window_set(number, (struct gpu_rect){0});
    gpu_layer_collides(number, true);
    CHECK(!gpu_class_hit_class(number, 1) && !gpu_class_hit_layer(1, number));
    const struct gpu_solid solids[] = {{{0, 0, number, 9}, .colour = 1},
                                       {{0, 0, 9, 9}, .colour = number},
                                       {{0, 0, 9, 9}, 1, .collision_class = number}};
    for (int i = 0; i < 3; i++)
        CHECK(!gpu_sprite_set_solid(10 + i, &solids[i]));
    CHECK(!gpu_sprite_set_solid(number, &(struct gpu_solid){{0, 0, 9, 9}, .colour = 1}));
    CHECK(gpu_sprite_set_solid(13, &(struct gpu_solid){{number, 0, 1023, 9}, .colour = 1}));
    CHECK(!gpu_sprite_set(14, &(struct gpu_sprite){&image, .collision_class = number}));
    CHECK(!gpu_sprite_set_transformed(
        15, &(struct gpu_sprite){.image = &image},
        &(struct gpu_transform){number, FIXED_ONE, .scale_y = FIXED_ONE}));
    CHECK(!gpu_layer_texels(number, dot) && !gpu_layer_texels(0, speck));
}

int main(void) {
    CHECK(gpu_has(GPU_FEATURES_COPPER_MASK | GPU_FEATURES_BLITTER_MASK) && !gpu_has(~0U));
    CHECK(gpu_layer_count() == GPU_LAYER_COUNT && gpu_sprite_count() == GPU_SPRITE_COUNT);
    check_collisions();

    gpu_layer_set(2, &(struct gpu_layer){dot, .width = 1, .height = 1, .bpp = 1, .depth = 7,
                                         .edge_u = GPU_EDGE_CLAMP, .edge_v = GPU_EDGE_CLAMP});
    for (int mode = GPU_BLEND_NONE; mode <= GPU_BLEND_SUBTRACT; mode++) {
        gpu_blend_set(2 * mode, GPU_BLEND_SUBTRACT);
        gpu_blend_set(2 * mode, mode);
        CHECK(gpu_sprite_set_solid(
            mode, &(struct gpu_solid){{160 * mode, -5, 160, 105}, 2, .depth = 2 * mode}));
    }
    gpu_window_set(0, (struct gpu_rect){-5000, 90, 5020, INT_MAX});
    gpu_window_set(1, (struct gpu_rect){10, INT_MIN + 96, INT_MAX, INT_MAX});
    gpu_windows_hide((struct gpu_regions){.first = GPU_HIDE_SPRITES, .both = GPU_HIDE_ALL});
    for (int i = 0; i < 4; i++)
        give_wild_numbers(wild[i]);
    gpu_wait_frame();
    puts("shown");
    gpu_fade_set(0xff0000, 128);
    return 0;
}
