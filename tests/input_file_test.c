// The format of --input and --save-input.
#include <string.h>

#include "sim/input_file.h"
#include "tests/support/complaints.h"
#include "tests/support/rig.h"

#define HEADING "Kakel input, format 1\n"

static InputFile parsed(const char *text) {
    InputFile file;
    assert_true(input_file_parse(&file, "f", text, strlen(text)));
    return file;
}

static void expect_frame(const InputFile *file, uint64_t frame, unsigned buttons,
                         const char *bytes) {
    FrameInput input = input_file_at(file, frame);
    assert_int_equal(input.buttons, buttons);
    assert_int_equal(input.keyboard.count, strlen(bytes));
    assert_memory_equal(input.keyboard.bytes, bytes, strlen(bytes));
}

static void expect_example(const char *text) {
    InputFile file = parsed(text);
    expect_frame(&file, 2, 0, "");
    expect_frame(&file, 3, 0x0418, "\x1a\xe0\xf0\x75");
    expect_frame(&file, 9, 0x0418, "");
    expect_frame(&file, 10, 0, "");
    expect_frame(&file, UINT32_MAX, 0x40, "");
    assert_int_equal(input_file_end(&file), 13);
    input_file_free(&file);
}

TEST(buttons_stay_held_and_keys_are_sent_once) {
    expect_example(HEADING "3 right a left2 +Z -UP\n10\n12 start\n");
}

TEST(a_file_as_people_save_it_means_the_same) {
    expect_example("\xef\xbb\xbfKakel input, format 1\r\n3 right a left2 +Z -UP\r\n10\r\n12 start");
    expect_example("Kakel input, format 1\r3 right a left2 +Z -UP\r10\r12 start\r");
    expect_example("\n# caf\xe9\n kakel input, format 1 # mine\n\n"
                   "  003\tRight  A LEFT2 +z -up \n10#\n \t\n12 start start\n\n");
}

static void refuses_bytes(const char *text, size_t length, const char *words) {
    InputFile file;
    complaints_begin();
    bool accepted = input_file_parse(&file, "f", text, length);
    complaints_expect(words);
    assert_false(accepted);
    assert_null(file.lines);
}

static void refuses(const char *text, const char *words) {
    refuses_bytes(text, strlen(text), words);
}

TEST(a_mistake_is_named_with_its_line) {
    refuses("", "f is empty");
    refuses("# only this\n", "f is empty");
    refuses("\n5 start\n", "f:2: an input file starts with 'Kakel input, format 1', not '5 start'");
    refuses("Kakel input, format 2\n", "f:1: this kakel reads format 1, not format '2'");
    refuses(HEADING "start\n", "f:2: a line starts with a frame");
    refuses(HEADING "-1\n", "f:2: a line starts with a frame");
    refuses(HEADING "4294967296\n", "not '4294967296'");
    refuses(HEADING "5\r\n\r\n5 a\r\n", "f:4: frame 5 is not after the line before's, 5");
    refuses(HEADING "5 jump\x1b\n", "f:2: there is no button 'jump\\x1b'");
    refuses(HEADING "5 +\n", "f:2: there is no key '+'");
    refuses(HEADING "5 -UP -UP -UP -UP -UP -DOWN\n", "f:2: a frame has no time left for '-DOWN'");
    refuses_bytes("\xff\xfeK\0a\0", 6, "UTF-16");
}

TEST(every_button_and_key_is_read_back_as_it_was_printed) {
    static const uint8_t KEYS[] = {
#define KEY(name, number, plain, shifted) (number),
#include "defs/keys.def"
    };
    InputLine lines[COUNT_OF(KEYS)] = {0};
    g_autoptr(GString) text = g_string_new("");
    input_file_print_heading(text);
    for (unsigned i = 0; i < COUNT_OF(KEYS); i++) {
        lines[i] = (InputLine){2 * i, {.buttons = 1U << i % 16}};
        assert_true(ps2_add_key(&lines[i].input.keyboard, KEYS[i], true));
        assert_true(ps2_add_key(&lines[i].input.keyboard, KEYS[i], false));
        assert_true(ps2_add_key(&lines[i].input.keyboard, KEY_Z, true));
        input_file_print_line(text, &lines[i]);
    }
    InputFile file = parsed(text->str);
    for (unsigned i = 0; i < COUNT_OF(KEYS); i++)
        expect_frame(&file, lines[i].frame, lines[i].input.buttons,
                     (const char *)lines[i].input.keyboard.bytes);
    input_file_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(buttons_stay_held_and_keys_are_sent_once),
        cmocka_unit_test(a_file_as_people_save_it_means_the_same),
        cmocka_unit_test(a_mistake_is_named_with_its_line),
        cmocka_unit_test(every_button_and_key_is_read_back_as_it_was_printed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
