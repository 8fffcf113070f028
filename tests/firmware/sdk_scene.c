// A small scene, which tests/sdk_test.c knows by heart, and then every kind of bad argument.
// None of them may add to the picture or take from it.
#include <limits.h>

#include "kakel.h"
#include "tests/firmware/sdk_check.h"

GPU_SPRITE_LIMIT(100);

const uint32_t colours[] IN_PALETTE = {0x10, 1, 2, 3, 4, 5, 6};
static const uint8_t bitmap[] IN_TILE = {1, 2, 3, 4, 5, 6, 200, 0};
static const uint8_t texels[] IN_SPRITE = {1, 2, 3, 4, 5, 6};
static uint8_t cells[2][4] ZEROED_IN_MAP;

static const struct gpu_image image = {texels, .width = 3, .height = 2, .bpp = 8};
static const struct gpu_layer strip = {bitmap, .width = 7, .height = 1, .bpp = 8,
                                       .edge_v = GPU_EDGE_CLAMP};
static const struct text_panel panel = {cells[0], .columns = 4, .rows = 2};
static const int wild[] = {INT_MIN, -65536, -4096, -1000, 1000, 4096, 65536, INT_MAX};

static int on_raster(int row) {
    gpu_layer_scroll_now(0, -20, 0);
    gpu_layer_palette_now(0, 1);
    gpu_layer_sway_now(1, 7);  // takes the text to x = 80
    gpu_layer_sway_now(GPU_LAYER_COUNT, 7);
    gpu_sprite_set_now(1, &(struct gpu_sprite){&image, .x = 40, .y = row + 1});
    return GPU_RASTER_DONE;
}

static void set_scene(void) {
    CHECK(gpu_layer_set(0, &strip));
    gpu_layer_scroll(0, -10, 0);
    gpu_on_raster(on_raster, 100);
    CHECK(gpu_sprite_set(0, &(struct gpu_sprite){&image, 30, 5, .orientation = GPU_TRANSPOSE}));
    CHECK(gpu_sprite_set(2, &(struct gpu_sprite){&image, .x = INT_MAX}));
    gpu_sprite_move(2, -1, -1);
    CHECK(gpu_sprite_set(3, &(struct gpu_sprite){&image, .x = 50, .y = 50}));
    gpu_sprite_hide(3);
    gpu_sprite_move(3, 60, 60);
    CHECK(text_show(1, &panel, 73, 200, 6));
    text_printf(&panel, -2, 0, "%s", "no%dé and no more");
    text_printf(&panel, 3, 1, "%d", 789);
}

static void give_wild_numbers(int number, int sprite) {
    CHECK(gpu_sprite_set(sprite, &(struct gpu_sprite){&image, .x = number}));
    CHECK(gpu_sprite_set(sprite + 1, &(struct gpu_sprite){&image, .x = 100}));
    gpu_sprite_move(sprite + 1, 100, number);
    CHECK(!gpu_sprite_set(sprite + 2, &(struct gpu_sprite){&image, .palette = number}));
    CHECK(!gpu_sprite_set(sprite + 3, &(struct gpu_sprite){&image, .depth = number}));
    CHECK(!gpu_sprite_set(sprite + 4, &(struct gpu_sprite){&image, .orientation = number}));
    CHECK(!gpu_sprite_set(number, &(struct gpu_sprite){.image = &image}));
    gpu_sprite_move(number, 0, 0);
    CHECK(!gpu_layer_set(number, &strip) && !gpu_layer_set_now(number, &strip));
    gpu_layer_scroll(number, 0, 0);
    gpu_layer_show(number, false);
    gpu_colour_set(number, 0xffffff);
    gpu_colour_set_now(number, 0xffffff);
    gpu_colours_set(number, colours + 1, 6);
    CHECK(!text_show(number, &panel, 0, 0, 1) && !text_show(1, &panel, 0, 0, number));
    text_printf(&panel, number, 0, "bad");
    text_printf(&panel, 0, number, "bad");
}

static void give_bad_fields(void) {
    const struct gpu_layer layers[] = {
        {colours, .width = 8, .height = 8, .bpp = 8},
        {bitmap + 1, .width = 8, .height = 8, .bpp = 8},
        {bitmap, bitmap, .width = 8, .height = 8, .bpp = 8},
        {bitmap, .width = 0, .height = 8, .bpp = 8},
        {bitmap, .width = 8, .height = 8193, .bpp = 8},
        {bitmap, .width = 8, .height = 8, .bpp = 3},
        {bitmap, cells, .width = 8, .height = 8, .bpp = 8, .tile_size = 64},
        {bitmap, cells, .width = 8, .height = 8, .bpp = 8, .cell_bits = 4},
        {bitmap, .width = 8, .height = 8, .bpp = 8, .depth = 8},
        {bitmap, .width = 7, .height = 8, .bpp = 8, .edge_u = GPU_EDGE_REPEAT},
        {bitmap, .width = 8, .height = 6, .bpp = 8, .edge_v = GPU_EDGE_MIRROR},
        {bitmap, .width = 8, .height = 8, .bpp = 8, .edge_u = GPU_EDGE_MIRROR + 1},
    };
    for (unsigned i = 0; i < sizeof layers / sizeof *layers; i++)
        CHECK(gpu_layer_set(2, &strip) && !gpu_layer_set(2, &layers[i]));
    gpu_layer_show(2, true);
    CHECK(gpu_layer_set(3, &strip));
    gpu_layer_scroll(3, -65536 - 300, 0);

    const struct gpu_image images[] = {
        {bitmap, .width = 3, .height = 2, .bpp = 8},
        {texels, .width = 1024 + 3, .height = 2, .bpp = 8},
        {texels, .width = 3, .height = 2},
    };
    for (unsigned i = 0; i < sizeof images / sizeof *images; i++)
        CHECK(!gpu_sprite_set(4 + i, &(struct gpu_sprite){.image = &images[i]}));
    CHECK(!gpu_sprite_set(100, &(struct gpu_sprite){.image = &image}));
}

int main(void) {
    set_scene();
    for (unsigned i = 0; i < sizeof wild / sizeof *wild; i++)
        give_wild_numbers(wild[i], 10 + 5 * i);
    give_bad_fields();
    gpu_wait_frame();
    for (;;) {  // Too slow to commit in every frame.
        timer_delay(5 * GPU_FRAME_CLOCKS);
        CHECK(!gpu_sprites_overflowed());
        gpu_wait_frame();
    }
}
