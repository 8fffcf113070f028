// The keyboard, as a program that looks once a frame sees it through the SDK.
#include <string.h>

#include "tests/support/guest.h"

static void send_in_one_frame(const char *bytes) {
    Ps2Bytes sent = {.count = strlen(bytes)};
    assert_true(sent.count <= PS2_FRAME_BYTES);
    memcpy(sent.bytes, bytes, sent.count);
    engine_send_ps2(guest_engine(), &sent);
    guest_run_frames(1);
}

static void start(const char *path, bool lockstep) {
    guest_open(path, (GuestConfig){.lockstep = lockstep});
    guest_run_frames(2);
}

TEST(taps_between_two_readings_reach_both_players) {
    start("tests/firmware/sdk_buttons.elf", true);
    send_in_one_frame("\x22\xf0\x22\x1d\xf0\x1d");
    guest_run_frames(3);
    assert_string_equal(guest_output(), "1: =20 +20 -0\n"
                                        "2: =1 +1 -0\n"
                                        "1: =0 +0 -20\n"
                                        "2: =0 +0 -1\n");
}

TEST(a_repeat_is_no_press_but_a_quick_second_press_is) {
    start("tests/firmware/sdk_buttons.elf", false);
    send_in_one_frame("\x22");
    send_in_one_frame("\x22");
    send_in_one_frame("\xf0\x22\x22");
    guest_run_frames(2);
    assert_string_equal(guest_output(), "1: =20 +20 -0\n1: =20 +20 -0\n");
}

TEST(text_follows_shift_caps_lock_and_ctrl) {
    start("tests/firmware/sdk_keyboard.elf", false);
    send_in_one_frame("\x1c\x1c\x12\x1c\x16\xf0\x12\x16\x29");
    send_in_one_frame("\x58\x58\xf0\x58\x32\x1e\x59\x32\xf0\x59\x58");
    send_in_one_frame("\xe0\x14\x21\xe0\xf0\x14\x23\x05\x70\xe0\x4a\x5a");
    guest_run_frames(2);
    assert_string_equal(guest_output(), "ready\naaA!1 B2bd0/\n");
}

TEST(any_key_is_pressed_once_and_comes_up_when_the_keyboard_starts_again) {
    start("tests/firmware/sdk_keyboard.elf", false);
    send_in_one_frame("\xe0\x6c\xe0\xf0\x6c");
    guest_run_frames(2);
    send_in_one_frame("\xe0\x6c");
    send_in_one_frame("\xe0\x6c\x1c");
    send_in_one_frame("\xaa");
    guest_run_frames(2);
    assert_string_equal(guest_output(), "ready\n<+home><-home><+home>a<-home>");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(taps_between_two_readings_reach_both_players, guest_close),
        cmocka_unit_test_teardown(a_repeat_is_no_press_but_a_quick_second_press_is, guest_close),
        cmocka_unit_test_teardown(text_follows_shift_caps_lock_and_ctrl, guest_close),
        cmocka_unit_test_teardown(
            any_key_is_pressed_once_and_comes_up_when_the_keyboard_starts_again, guest_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
