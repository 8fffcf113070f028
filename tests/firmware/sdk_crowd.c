// Shows a crowd of 600 blocks that slides down a row a frame, then stops. The buttons held at reset
// choose the mode, and a crowd that cannot fit. tests/sdk_crowd_test.c checks the picture.
#include "tests/firmware/sdk_crowd.h"

#include "kakel.h"
#include "tests/firmware/sdk_check.h"

GPU_SPRITE_LIMIT(LIST_SPRITES);
CROWD_LIMIT(MEMBERS);

const uint32_t colours[] IN_PALETTE = {0, COLOUR_OF(0), 0, COLOUR_OF(1), 0, COLOUR_OF(2)};
static const uint32_t texels[] IN_SPRITE = {~0U, ~0U};
static const struct sheet block = {texels,          .frame_count = 1, .width = BLOCK,
                                   .height = BLOCK, .frame_words = 2, .bpp = 1};

// In a scattered order, so that they need sorting.
static int show_grid(int slide) {
    for (int i = 0; i < MEMBERS; i++) {
        int member = i * 7 % MEMBERS;
        CHECK(crowd_draw(&block, 0, member_x(member), member_y(member) + slide,
                         SPRITE_PALETTE(member % 3 * 2)));
    }
    CHECK(!crowd_draw(&block, 0, 0, 0, 0));
    CHECK(crowd_draw(&block, 0, -BLOCK, 0, 0));
    return crowd_show();
}

static int show_ranks(int count, int second_y) {
    for (int i = 0; i < count; i++)
        crowd_draw(&block, 0, i % CROWD_SPRITES, i < CROWD_SPRITES ? 0 : second_y, 0);
    return crowd_show();
}

static void check_what_fits(void) {
    CHECK(show_ranks(CROWD_SPRITES + 5, 0) == 5);
    CHECK(show_ranks(CROWD_SPRITES + 5, BLOCK - 1) == 5);
    CHECK(show_ranks(CROWD_SPRITES + CROWD_ROW_LOADS, BLOCK) == 0);
    CHECK(show_ranks(CROWD_SPRITES + CROWD_ROW_LOADS + 1, BLOCK) == 1);
    CHECK(show_ranks(CROWD_SPRITES + 2 * CROWD_ROW_LOADS, BLOCK + 1) == 0);
    gpu_wait_frame();
    CHECK(crowd_show() == 0);
}

int main(void) {
    uint8_t held = buttons_read(1).held;
    if (held & LOW_RES_BUTTON)
        gpu_mode_set(GPU_MODE_320X240);
    if (held & OVERFULL_BUTTON) {
        check_what_fits();
        return 0;
    }
    for (int slide = 0; slide <= LAST_SLIDE; slide++) {
        CHECK(show_grid(slide) == 0);
        gpu_wait_frame();
    }
    // Half a crowd, never shown, must not disturb the one on the screen.
    for (int i = 0; i < MEMBERS / 2; i++)
        crowd_draw(&block, 0, i, 100, 0);
    timer_delay(3 * GPU_FRAME_CLOCKS);
    CHECK(gpu_late_raster_count() == 0 && !gpu_sprites_overflowed());
    return 0;
}
