// The two windows, and what each of their four regions hides.
#include <math.h>

#include "tests/support/rig.h"

enum { SPRITE_ENTRY = 9 };

// Layer n is entry n + 1 all over the screen, and a sprite covers them all.
static void open_stack(bool low_res) {
    rig_open(GPU_DISPLAY_SPRITES_MASK | GPU_DISPLAY_LOW_RES(low_res));
    uint32_t control =
        BITMAP_8 | GPU_LAYER_CONTROL_OPAQUE_MASK | EDGES(GPU_EDGE_CLAMP, GPU_EDGE_CLAMP);
    for (unsigned n = 0; n < 4; n++)
        rig_set_layer(n, (RigLayer){control | GPU_LAYER_CONTROL_PALETTE(n + 1), 1, .height = 1});
    rig_set_sprite(0, (RigSprite){0, 0, 640, 480, .style = SOLID(SPRITE_ENTRY)});
    // Outside shows the sprite, window 0 layer 0, window 1 layer 1, and both layer 2.
    rig_write(GPU_WINDOW_MASK,
              GPU_WINDOW_MASK_FIRST(1) | GPU_WINDOW_MASK_SECOND(3) | GPU_WINDOW_MASK_BOTH(7));
}

static void set_windows(uint32_t x_0, uint32_t y_0, uint32_t x_1, uint32_t y_1) {
    rig_write(GPU_WINDOW_0_X, x_0);
    rig_write(GPU_WINDOW_0_Y, y_0);
    rig_write(GPU_WINDOW_1_X, x_1);
    rig_write(GPU_WINDOW_1_Y, y_1);
}

TEST(a_window_includes_its_start_and_not_its_end) {
    for (unsigned low_res = 0; low_res < 2; low_res++) {
        open_stack(low_res);
        set_windows(RANGE(1, 5), RANGE(1, 4), RANGE(4, 8), RANGE(2, 5));
        rig_expect(
            0, 0,
            PICTURE("999999999", "911119999", "911132229", "911132229", "999922229", "999999999"));
    }
}

TEST(a_window_reaches_every_edge_and_does_not_spill_into_the_next_row_or_frame) {
    for (unsigned low_res = 0; low_res < 2; low_res++) {
        unsigned width = 640 >> low_res;
        unsigned height = 480 >> low_res;
        open_stack(low_res);
        set_windows(RANGE(0, 1), RANGE(0, 1), RANGE(width - 1, 1023), RANGE(height - 2, 1023));
        rig_expect(width - 2, height - 3, PICTURE("99", "92", "92"));
        rig_expect(0, height - 1, PICTURE("99"));
        rig_next_frame();
        rig_expect(0, 0, PICTURE("19", "99"));
        rig_expect(width - 2, 0, PICTURE("99"));
    }
}

TEST(a_window_is_empty_unless_its_end_is_past_its_start) {
    static const uint32_t EMPTY[] = {RANGE(0, 0), RANGE(2, 2),    RANGE(3, 1),
                                     RANGE(1, 0), RANGE(1023, 2), RANGE(640, 1023)};
    for (unsigned n = 0; n < COUNT_OF(EMPTY); n++) {
        open_stack(false);
        set_windows(EMPTY[n], RANGE(0, 480), RANGE(0, 640), EMPTY[n]);
        for (unsigned y = 0; y < 5; y++)
            for (unsigned x = 0; x < 640; x++)
                rig_expect_entry(x, y, SPRITE_ENTRY);
    }
}

TEST(each_region_hides_any_set_of_planes) {
    static const unsigned ENTRIES[] = {SPRITE_ENTRY, 1, 2, 3, 4, 0};
    open_stack(false);
    set_windows(RANGE(1, 3), RANGE(0, 480), RANGE(2, 4), RANGE(0, 480));
    static const unsigned REGIONS[] = {0, 1, 3, 2};  // at x = 0 to 3
    for (unsigned y = 0; y < 4 * 32; y++) {
        rig_await_row(y);
        rig_write(GPU_WINDOW_MASK, y % 32 << 8 * REGIONS[y / 32]);
    }
    for (unsigned y = 0; y < 4 * 32; y++) {
        unsigned front = 0;
        while (y % 32 >> front & 1)
            front++;
        for (unsigned x = 0; x < 4; x++)
            rig_expect_entry(x, y, ENTRIES[x == y / 32 ? front : 0]);
    }
}

typedef struct {
    double x, y, radius;
} Circle;

static void load_circle(uint32_t table, Circle circle) {
    for (unsigned y = 0; y <= 480; y++) {
        double reach = sqrt(fmax(0, pow(circle.radius, 2) - pow(y + 0.5 - circle.y, 2)));
        rig_load_word(GPU_MAP_MEMORY + table + 4 * y,
                      RANGE(lround(fmax(0, circle.x - reach)), lround(circle.x + reach)));
    }
}

static bool is_in(Circle circle, unsigned x, unsigned y) {
    return hypot(x + 0.5 - circle.x, y + 0.5 - circle.y) < circle.radius;
}

TEST(the_copper_shapes_both_windows_into_circles) {
    static const Circle FIRST = {90, 100, 110}, SECOND = {250, 170, 95};
    static const unsigned ENTRIES[2][2] = {{SPRITE_ENTRY, 2}, {1, 3}};
    for (unsigned low_res = 0; low_res < 2; low_res++) {
        open_stack(low_res);
        set_windows(0, RANGE(0, 480), 0, RANGE(0, 480));
        load_circle(0x1000, FIRST);
        load_circle(0x2000, SECOND);
        LOAD_WORDS(GPU_MAP_MEMORY, STREAM(GPU_WINDOW_0_X, 0x1000), STREAM(GPU_WINDOW_1_X, 0x2000),
                   REPEAT(4095, 0));
        rig_write(GPU_COPPER, GPU_COPPER_ENABLE_MASK);
        for (unsigned y = 0; y < 480U >> low_res; y++)
            for (unsigned x = 0; x < 640U >> low_res; x++)
                rig_expect_entry(x, y, ENTRIES[is_in(FIRST, x, y)][is_in(SECOND, x, y)]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_window_includes_its_start_and_not_its_end),
        cmocka_unit_test(a_window_reaches_every_edge_and_does_not_spill_into_the_next_row_or_frame),
        cmocka_unit_test(a_window_is_empty_unless_its_end_is_past_its_start),
        cmocka_unit_test(each_region_hides_any_set_of_planes),
        cmocka_unit_test(the_copper_shapes_both_windows_into_circles),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}
