// The SDK's layers, sprites, buttons, interrupts and arithmetic.
#include "tests/support/guest.h"

enum { BACKDROP = 0x10 };

// What tests/firmware/sdk_scene.c draws, apart from its text. Colours 1 to 6 are their own numbers,
// and the rest were never written, so must be black.
static uint32_t scene_pixel(int x, int y) {
    int in_strip = y < 100 ? x - 10 : x - 20;
    if (in_strip >= 0 && in_strip < 7) {
        int colour = in_strip + (y < 100 ? 1 : 2);
        return colour <= 6 ? colour : 0;
    }
    if (x >= 30 && x < 32 && y >= 5 && y < 8)  // transposed
        return 1 + 3 * (x - 30) + y - 5;
    if (x >= 40 && x < 43 && y >= 101 && y < 103)  // from the raster handler
        return 1 + 3 * (y - 101) + x - 40;
    return x < 2 && y == 0 ? 5 + x : BACKDROP;  // clipped
}

TEST(a_scene_shows_what_was_asked_for_and_neither_noise_nor_bad_arguments) {
    guest_open("tests/firmware/sdk_scene.elf", (GuestConfig){.seed = 7});
    guest_run_frames(1);
    for (int i = 0; i < GPU_WIDTH * GPU_HEIGHT; i++)
        assert_int_equal(guest_pixel(i % GPU_WIDTH, i / GPU_WIDTH), BACKDROP);
    for (int frame = 0; frame < 8; frame++) {
        guest_run_frames(1);
        for (int y = 0; y < GPU_HEIGHT; y++)
            for (int x = 0; x < GPU_WIDTH; x++)
                if ((x < 80 || y < 200 || y >= 216) && guest_pixel(x, y) != scene_pixel(x, y))
                    fail_msg("frame %d has %06x at (%d, %d)", frame, guest_pixel(x, y), x, y);
        assert_string_equal(guest_text(200, 1) + 10, "%d?");
        assert_string_equal(guest_text(208, 1) + 10, "   7");
    }
}

TEST(a_layer_follows_all_six_terms_of_its_matrix) {
    guest_open("tests/firmware/sdk_matrix.elf", (GuestConfig){.buttons = SYS_BUTTON_B});
    guest_run_frames(3);
    for (int y = 0; y < GPU_HEIGHT; y++) {
        for (int x = 0; x < GPU_WIDTH; x++) {
            int u = (24 + 4 * x + y) / 8, v = (6 + x + 3 * y) / 4;
            assert_int_equal(guest_pixel(x, y), 1 + u % 4 + 4 * (v % 2));
        }
    }
}

TEST(the_dither_can_be_turned_off_and_on_again) {
    guest_open("tests/firmware/sdk_matrix.elf", (GuestConfig){.dac_bits = 0x111});
    for (int turn = 0; turn < 3; turn++) {
        bool dithered = turn != 1, flat = true;
        engine_set_buttons(guest_engine(), dithered ? 0 : SYS_BUTTON_A);
        guest_run_frames(3);
        for (int x = 0; x < GPU_WIDTH; x++)
            flat &= guest_pixel(x, 0) == guest_pixel(0, 0);
        assert_int_equal(flat, !dithered);
    }
}

TEST(buttons_report_presses_and_releases_once_for_each_player) {
    static const uint32_t held[] = {SYS_BUTTON_A, SYS_BUTTON_A | SYS_BUTTON_UP,
                                    SYS_BUTTON_UP | SYS_BUTTONS_PLAYER_2(SYS_BUTTON_SELECT), 0};
    guest_open("tests/firmware/sdk_buttons.elf", (GuestConfig){0});
    for (size_t i = 0; i < COUNT_OF(held); i++) {
        engine_set_buttons(guest_engine(), held[i]);
        guest_run_frames(3);
    }
    assert_string_equal(guest_output(), "1: =10 +10 -0\n"
                                        "1: =11 +1 -0\n"
                                        "1: =1 +0 -10\n"
                                        "2: =80 +80 -0\n"
                                        "1: =0 +0 -1\n"
                                        "2: =0 +0 -80\n");
}

TEST(the_example_in_the_manual_moves_its_ball) {
    guest_open("tests/docs/sdk.elf", (GuestConfig){.buttons = SYS_BUTTON_RIGHT});
    guest_run_frames(11);
    assert_int_equal(guest_pixel(2 * 175, 2 * 120), 0x000055);
    assert_int_equal(guest_pixel(2 * 176, 2 * 120), 0xffaa00);
}

TEST(the_layer_example_in_the_manual_scrolls_its_map) {
    guest_open("tests/docs/sdk/layers.elf", (GuestConfig){0});
    guest_run_frames(1);
    for (int u = 0; u < 3; u++) {
        guest_run_frames(1);
        for (int x = 0; x < GPU_WIDTH; x++) {
            assert_int_equal(guest_pixel(x, 0), (x + u) % 16 < 8 ? 0xffaa00 : 0x000055);
            assert_int_equal(guest_pixel(x, 24), (x + u) % 16 < 8 ? 0x000055 : 0xffaa00);
        }
    }
}

TEST(handlers_run_when_they_should_and_late_ones_are_counted) {
    guest_open("tests/firmware/sdk_interrupts.elf", (GuestConfig){0});
    guest_run_to_exit();
}

TEST(fixed_point_agrees_with_floating_point) {
    guest_open("tests/firmware/sdk_maths.elf", (GuestConfig){0});
    guest_run_to_exit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_shows_what_was_asked_for_and_neither_noise_nor_bad_arguments),
        cmocka_unit_test(a_layer_follows_all_six_terms_of_its_matrix),
        cmocka_unit_test(the_dither_can_be_turned_off_and_on_again),
        cmocka_unit_test(buttons_report_presses_and_releases_once_for_each_player),
        cmocka_unit_test(the_example_in_the_manual_moves_its_ball),
        cmocka_unit_test(the_layer_example_in_the_manual_scrolls_its_map),
        cmocka_unit_test(handlers_run_when_they_should_and_late_ones_are_counted),
        cmocka_unit_test(fixed_point_agrees_with_floating_point),
    };
    return cmocka_run_group_tests(tests, NULL, guest_close);
}
