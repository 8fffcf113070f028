// The SDK's console and text panels, read back from the VGA pins.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/guest.h"

static void start(uint32_t buttons) {
    guest_open("tests/firmware/small/sdk_console.elf", (GuestConfig){.buttons = buttons});
    guest_run_frames(1);
}

static void type(const char *text) {
    guest_type(text);
    guest_run_frames(3);
}

static void expect_line(int row, const char *text) {
    assert_string_equal(guest_text(8 * row, 1), text);
}

TEST(every_printable_character_has_a_shape_of_its_own_and_reaches_the_uart) {
    char text[96] = "";
    for (int i = 0; i < 95; i++)
        text[i] = (char)(' ' + i);
    start(0);
    type(text);
    assert_string_equal(guest_output(), text);
    expect_line(1, text + 80);
    text[80] = '\0';
    expect_line(0, text);
    for (int row = 2; row < 60; row++)
        expect_line(row, "");
}

TEST(control_characters_move_the_cursor) {
    start(0);
    type("old\nolder\f"
         "a\tb\tc\n"
         "xyz\rX\n"
         "\b\bab\bc\a\n"
         "na\xc3\xafve \xe2\x82\xac!");
    expect_line(0, "a       b       c");
    expect_line(1, "Xyz");
    expect_line(2, "ac");
    expect_line(3, "na?ve ?!");
}

TEST(the_cursor_is_held_to_the_screen_and_a_full_line_wraps_once) {
    start(0);
    type("\n\n\1Z\nnext");
    assert_int_equal(strlen(guest_text(0, 1)), 80);
    assert_int_equal(guest_text(0, 1)[79], 'Z');
    expect_line(1, "next");
}

TEST(low_resolution_wraps_at_40_and_scrolls_at_30) {
    start(SYS_BUTTON_A);
    type("gone\ntop\n");
    for (int row = 2; row < 29; row++)
        guest_type("\n");
    type("0123456789012345678901234567890123456789last");
    assert_string_equal(guest_text(0, 2), "top");
    assert_string_equal(guest_text(28 * 16, 2), "0123456789012345678901234567890123456789");
    assert_string_equal(guest_text(29 * 16, 2), "last");
}

// The last two lines may be in the middle of being printed.
TEST(scrolling_flat_out_never_tears) {
    start(SYS_BUTTON_B);
    long top = 0;
    for (int frame = 0; frame < 50; frame++) {
        guest_run_frames(1);
        top = strtol(guest_text(0, 1), NULL, 10);
        for (int row = 0; row < 58; row++) {
            char expected[24];
            snprintf(expected, sizeof expected, "%ld", top + row);
            expect_line(row, expected);
        }
    }
    assert_int_equal(top, 4 * 50);
}

TEST(a_panel_pads_numbers_and_cuts_text_at_its_sides) {
    guest_open("tests/firmware/sdk_panel.elf", (GuestConfig){0});
    guest_run_frames(3);
    expect_line(0, "%d?00042");
    expect_line(1, "  0 4294967295");
    expect_line(2, "             123");
    expect_line(3, "");
    expect_line(4, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_printable_character_has_a_shape_of_its_own_and_reaches_the_uart),
        cmocka_unit_test(control_characters_move_the_cursor),
        cmocka_unit_test(the_cursor_is_held_to_the_screen_and_a_full_line_wraps_once),
        cmocka_unit_test(low_resolution_wraps_at_40_and_scrolls_at_30),
        cmocka_unit_test(scrolling_flat_out_never_tears),
        cmocka_unit_test(a_panel_pads_numbers_and_cuts_text_at_its_sides),
    };
    return cmocka_run_group_tests(tests, NULL, guest_close);
}
