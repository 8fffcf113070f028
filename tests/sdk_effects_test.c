// The SDK's copper lists, mixer and collisions, and the examples in docs/sdk/.
#include <stdio.h>

#include "tests/firmware/sdk_frames.h"
#include "tests/support/guest.h"

static void check_picture(uint32_t (*expected)(int x, int y, int step), int step) {
    for (int y = 0; y < GPU_HEIGHT; y++)
        for (int x = 0; x < GPU_WIDTH; x++)
            if (guest_pixel(x, y) != expected(x, y, step))
                fail_msg("step %d has %06x at (%d, %d), not %06x", step, guest_pixel(x, y), x, y,
                         expected(x, y, step));
}

// What tests/firmware/sdk_copper.c draws.
static uint32_t copper_pixel(int x, int y, int step) {
    int shift = step % 8, in_window = x - (y - 80 + shift), in_table = y - 9 - shift;
    if (y >= 400)
        return 0xffffff;
    if ((y >= 50 && y < 250 && in_window >= 0 && in_window < 20) ||
        (x == 400 + shift && (y == 5 || y == 301)) || (x == 500 + shift && y >= 300))
        return step << 16 | (y < 70 ? 0x3300 : 0x443f);
    if (y >= 390)
        return 0x11 * (y < 392 ? y - 389 : 3);
    return step << 16 | (in_table < 0 ? 0 : in_table > 100 ? 100 : in_table);
}

static void check_lists(int loop, int frames, int frames_a_step, bool lockstep) {
    guest_open("tests/firmware/small/sdk_copper.elf",
               (GuestConfig){.buttons = loop, .lockstep = lockstep});
    guest_run_frames(1);
    for (int frame = 0; frame < frames; frame++) {
        guest_run_frames(1);
        check_picture(copper_pixel, frame / frames_a_step);
    }
}

TEST(each_list_shows_whole_and_a_refused_one_changes_nothing) {
    check_lists(LOOP_QUICK, 4, 1, true);
}

TEST(a_list_that_takes_frames_to_build_never_shows_early) {
    check_lists(LOOP_SLOW, 15, 3, false);
}

TEST(a_loop_that_never_waits_shows_a_whole_list_each_frame) {
    check_lists(LOOP_NEVER_WAITS, 15, 1, false);
}

TEST(a_dropped_list_never_shows_and_the_copper_turns_off) {
    check_lists(LOOP_EXITS, 3, 1, false);
    guest_run_frames(1);
    check_picture(copper_pixel, 2);
    guest_run_frames(1);
    assert_int_equal(guest_pixel(502, 450), 0x33);
}

// What tests/firmware/sdk_effects.c draws. The blends are the manual's examples.
static uint32_t mixer_pixel(int x, int y, int faded) {
    static const uint32_t blends[] = {200, 150, 201, 0};
    bool in_first = x < 20 && y >= 90, in_second = x >= 10 && y < 95;
    uint32_t colour = in_first && in_second  ? 0x102030
                      : in_first || y >= 100 ? 0x646464
                                             : blends[x / 160] * 0x010101;
    uint32_t result = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int under = colour >> shift & 255, top = shift == 16 ? 255 : 0;
        result |= (under + (((top - under) * 129 * faded + 128) >> 8)) << shift;
    }
    return result;
}

TEST(collisions_are_reported_and_blends_windows_and_the_fade_show) {
    guest_open("tests/firmware/sdk_effects.elf", (GuestConfig){.lockstep = true});
    for (int frame = 0; frame < 20 && !*guest_output(); frame++)
        guest_run_frames(1);
    check_picture(mixer_pixel, false);
    guest_run_frames(1);
    check_picture(mixer_pixel, true);
}

TEST(every_example_fits_the_small_profile_and_moves) {
    static const char *const pages[] = {"blitter", "camera", "copper", "mixer", "sprites", "warp"};
    static Picture first;
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        char path[64];
        snprintf(path, sizeof path, "tests/docs/sdk/%s.elf", pages[i]);
        guest_open(path, (GuestConfig){.lockstep = true});
        guest_run_frames(4);
        first = *engine_picture(guest_engine());
        guest_run_frames(1);
        assert_memory_not_equal(&first, engine_picture(guest_engine()), sizeof first);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_list_shows_whole_and_a_refused_one_changes_nothing),
        cmocka_unit_test(a_list_that_takes_frames_to_build_never_shows_early),
        cmocka_unit_test(a_loop_that_never_waits_shows_a_whole_list_each_frame),
        cmocka_unit_test(a_dropped_list_never_shows_and_the_copper_turns_off),
        cmocka_unit_test(collisions_are_reported_and_blends_windows_and_the_fade_show),
        cmocka_unit_test(every_example_fits_the_small_profile_and_moves),
    };
    return cmocka_run_group_tests(tests, NULL, guest_close);
}
