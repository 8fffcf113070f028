// A new copper list for each step, built with no thought for the beam. tests/sdk_effects_test.c
// knows the picture. The buttons choose the loop.
#include <limits.h>

#include "kakel.h"
#include "tests/firmware/sdk_check.h"
#include "tests/firmware/sdk_frames.h"

GPU_SPRITE_LIMIT(1);

enum { HALF = 500 };
static uint32_t list[2 * HALF] ZEROED_IN_MAP;
static const uint32_t stripes[] IN_MAP = {0x11, 0x22, 0x33};
static const uint32_t dot[] IN_TILE = {1}, speck[] IN_SPRITE = {1};
static const struct gpu_image image = {speck, .width = 1, .height = 1, .bpp = 1};
static const struct gpu_layer line = {dot, .width = 1, .height = 1, .bpp = 1,
                                      .edge_v = GPU_EDGE_CLAMP};

static void build(int step, uint32_t pause) {
    uint32_t red = step % 256 << 16;
    int shift = step % 8;
    gpu_copper_begin(list, sizeof list);
    gpu_copper_colour(0, red);
    gpu_copper_colour(1, red | 0x3300);
    gpu_copper_sprite(0, &(struct gpu_sprite){&image, .x = 400 + shift, .y = 5});
    gpu_copper_wait(10 + shift);
    uint32_t *colours = gpu_copper_table(GPU_PALETTE, 100);
    timer_delay(pause);
    gpu_copper_wait(50);
    uint32_t *ranges = gpu_copper_table(GPU_WINDOW_0_X, 200);
    CHECK(colours && ranges);
    for (int i = 0; i < 100; i++)
        colours[i] = red | (1 + i);
    timer_delay(pause);
    for (int i = 0; i < 200; i++)
        ranges[i] = gpu_range(i - 30 + shift, i - 10 + shift);
    gpu_copper_wait(70);  // A full row, in the middle of both streams.
    for (int i = 2; i < GPU_COPPER_ROW_WRITES; i++)
        gpu_copper_colour(1, red | 0x4400 | i);
    gpu_copper_wait(300);
    gpu_copper_sprite(0, &(struct gpu_sprite){&image, .x = 400 + shift, .y = 301});
    gpu_copper_layer(1, &line, -500 - shift, 0);
    gpu_copper_wait(390);
    gpu_copper_stream(GPU_PALETTE, stripes, 3);
    gpu_copper_wait(400);
    gpu_copper_write(GPU_FADE, 0xffffffff);
    timer_delay(pause);
    CHECK(gpu_copper_end());
}

#define CHECK_REFUSED(...)                                                                         \
    do {                                                                                           \
        gpu_copper_begin(list, sizeof list);                                                       \
        gpu_copper_wait(1);                                                                        \
        __VA_ARGS__;                                                                               \
        CHECK(!gpu_copper_end());                                                                  \
    } while (0)

// None of these may disturb the list that is on screen.
static void build_bad_lists(void) {
    CHECK_REFUSED(gpu_copper_table(GPU_FADE, 100), CHECK(!gpu_copper_table(GPU_FADE, HALF - 100)));
    // One word too few to end: a wait, two streams and their repeat, a wait, one and its repeat.
    CHECK_REFUSED(gpu_copper_table(GPU_FADE, 100), CHECK(gpu_copper_table(GPU_FADE, HALF - 107)));
    CHECK_REFUSED(gpu_copper_table(GPU_FADE, -1));
    CHECK_REFUSED(gpu_copper_table(GPU_FADE, INT_MAX));
    CHECK_REFUSED(gpu_copper_wait(0));
    CHECK_REFUSED(gpu_copper_wait(GPU_HEIGHT + 1));
    CHECK_REFUSED(gpu_copper_colour(GPU_COLOUR_COUNT, 0));
    CHECK_REFUSED(gpu_copper_write(GPU_RASTER, 0));
    CHECK_REFUSED(gpu_copper_write(GPU_BLITTER, 0));
    CHECK_REFUSED(gpu_copper_write(GPU_MAP_MEMORY + GPU_FADE, 0));
    CHECK_REFUSED(gpu_copper_stream(GPU_FADE, dot, 1));
    CHECK_REFUSED(gpu_copper_sprite(1, &(struct gpu_sprite){.image = &image}));
    CHECK_REFUSED(gpu_copper_layer(4, &line, 0, 0));
    CHECK_REFUSED(for (int i = 0; i <= GPU_COPPER_ROW_WRITES; i++) gpu_copper_colour(0, 0));
    CHECK_REFUSED(for (int i = 0; i <= GPU_COPPER_STREAMS; i++) gpu_copper_table(GPU_FADE, 1));
    CHECK_REFUSED(gpu_copper_begin(list, 0));
    CHECK_REFUSED(gpu_copper_begin(list, 1 << 20));
    CHECK_REFUSED(gpu_copper_begin(NULL, sizeof list));
}

int main(void) {
    int loop = buttons_read(1).held;
    gpu_layer_set(0, &(struct gpu_layer){dot, .width = 1, .height = 1, .bpp = 1,
                                         .edge_u = GPU_EDGE_CLAMP, .edge_v = GPU_EDGE_CLAMP});
    gpu_window_set(0, (struct gpu_rect){.y = 50, .width = 1, .height = 200});
    gpu_windows_hide((struct gpu_regions){.outside = GPU_HIDE_LAYER(0)});
    for (int step = 0; step < 3 || loop != LOOP_EXITS; step++) {
        if (loop == LOOP_QUICK && step) {
            build_bad_lists();
            build(99, 0);  // dropped
        }
        build(step, loop == LOOP_SLOW && step ? GPU_FRAME_CLOCKS * 3 / 4 : 0);
        if (loop != LOOP_NEVER_WAITS)
            gpu_wait_frame();
    }
    build(99, 0);  // The next lists overwrite this one, so it must not show either.
    build_bad_lists();
    gpu_wait_frame();
    gpu_copper_off();
    return 0;
}
