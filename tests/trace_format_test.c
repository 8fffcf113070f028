// A trace's text: what is taken, what is refused and why, and that printing loses nothing.
#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "sim/trace.h"
#include "tests/support/complaints.h"
#include "tests/support/rig.h"

#define HEADING "Kakel trace, format 1\n"

static const char CLEAN[] = HEADING "profile small\nLAYERS 3\ndac 565\nseed 18446744073709551615\n"
                                    "0 load 41ff8 00000001 ffffffff\n"
                                    "0 write 00040 00000001\n"
                                    "7 write 01000 00ab0000 4\n"
                                    "7 read 01000\n"
                                    "90 read 00000 000101e0\n"
                                    "100 reset\n"
                                    "0 load 01000 00000002\n"
                                    "1000000000000 end\n";

static void expect_printed(const char *text, const char *expected) {
    Trace trace;
    assert_true(trace_parse(&trace, "t", text, strlen(text)));
    char *printed = NULL;
    size_t length = 0;
    FILE *file = open_memstream(&printed, &length);
    assert_true(trace_print(&trace, file));
    fclose(file);
    assert_string_equal(printed, expected);
    free(printed);
    trace_free(&trace);
}

static void expect_refused(const char *text, size_t length, const char *words) {
    Trace trace;
    complaints_begin();
    bool parsed = trace_parse(&trace, "t", text, length);
    complaints_expect(words);
    assert_false(parsed);
    assert_null(trace.steps);
}

TEST(printing_gives_back_what_was_parsed) {
    expect_printed(CLEAN, CLEAN);
}

TEST(what_is_not_set_follows_from_the_profile) {
    expect_printed(HEADING, HEADING "profile small\ndac 332\nseed 1\n");
    expect_printed(HEADING "profile medium", HEADING "profile medium\ndac 444\nseed 1\n");
    expect_printed(HEADING "MAP_BYTES 16\nprofile medium\n",
                   HEADING "profile small\nMAP_BYTES 16\nTILE_BYTES 65536\nSPRITE_BYTES 16384\n"
                           "dac 444\nseed 1\n");
}

TEST(a_file_as_people_save_it_is_the_same_as_a_clean_one) {
    static const char *const ENDINGS[] = {"\r\n", "\r", " \t\n\n", "# caf\xe9\n"};
    g_auto(GStrv) lines = g_strsplit(CLEAN, "\n", 0);
    for (size_t i = 0; i < G_N_ELEMENTS(ENDINGS); i++) {
        g_autofree char *text = g_strjoinv(ENDINGS[i], lines);
        expect_printed(text, CLEAN);
    }
    expect_printed("\ufeff# mine\nKAKEL TRACE, FORMAT 1\n layers\t3\nDAC 5-6-5\n"
                   "seed 18446744073709551615\n0 load 41FF8 1\n0 LOAD 0x41ffc 0XFFFFFFFF\n"
                   "0  write  40  1  f\n007 write 1000 ab0000 4\n7 read 1000#\n90 read 0 101e0\n"
                   "100 reset\n0 load 1000 2\n1000000000000 end",
                   CLEAN);
}

TEST(each_mistake_is_named_with_its_line) {
    static const char *const CASES[][2] = {
        {"", "t is empty"},
        {"\n0 write 0 0", "t:2: a trace starts with 'Kakel trace, format 1'"},
        {"Kakel trace, format 2", "t:1: this kakel reads format 1, not format '2'"},
        {HEADING "profile huge", "t:2: the profile is small, medium or large"},
        {HEADING "dac 449", "t:2: dac takes three digits"},
        {HEADING "seed 18446744073709551616", "t:2: the seed is a decimal number"},
        {HEADING "seed 1\r\n\r\nseed 2", "t:4: seed is set twice"},
        {HEADING "LAYERS 5", "t:2: LAYERS is a decimal number from 1 to 4"},
        {HEADING "MAP_BYTES 24", "t:2: MAP_BYTES is a power of two"},
        {HEADING "0 read 0\ndac 444", "t:3: dac must be set before"},
        {HEADING "write 0 0", "t:2: a line starts with a clock"},
        {HEADING "1000000000001 end", "t:2: a clock is a decimal number"},
        {HEADING "9 read 0\n8 read 0", "t:3: clock 8 is before the line above's, 9"},
        {HEADING "0 poke 0 0", "t:2: after a clock comes write"},
        {HEADING "0 write 40", "t:2: the data is missing"},
        {HEADING "0 write 40 xxxxxxxx", "t:2: the data is a hexadecimal number"},
        {HEADING "0 write 40 100000000", "t:2: the data is a hexadecimal number"},
        {HEADING "0 write 40 1 0", "t:2: the byte mask is a hexadecimal number from 1 to f"},
        {HEADING "0 write 41 1", "t:2: the address counts bytes"},
        {HEADING "0 read 40000040", "t:2: the address is a hexadecimal number from 0 to fffff"},
        {HEADING "0 read 0 0 ; status", "t:2: ';' is too much"},
        {HEADING "0 load 40 1", "t:2: this GPU has no memory to load at 40"},
        {HEADING "0 load 41ffc 1 2", "t:2: this GPU has no memory to load at 42000"},
        {HEADING "1 load 1000 1", "t:2: a load comes at clock 0"},
        {HEADING "0 read 0\n0 load 1000 1", "t:3: a load comes at clock 0"},
        {HEADING "0 end\n5 read 0", "t:3: nothing may follow the end"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        expect_refused(CASES[i][0], strlen(CASES[i][0]), CASES[i][1]);
    expect_refused("\xff\xfeK\0a\0", 6, "if it is UTF-16, save it as UTF-8");
}

TEST(a_line_has_a_limit_and_a_comment_has_none) {
    g_autofree char *full =
        g_strdup_printf(HEADING "%*s#%9999s", TRACE_MAX_LINE_BYTES, "seed 5", "");
    expect_printed(full, HEADING "profile small\ndac 332\nseed 5\n");
    g_autofree char *over = g_strdup_printf(HEADING "%*s", TRACE_MAX_LINE_BYTES + 1, "seed 5");
    expect_refused(over, strlen(over), "t:2: the line is over the limit of 4096 bytes");
}

TEST(a_full_trace_takes_no_more_steps) {
    Trace trace = {.count = TRACE_MAX_STEPS};
    assert_false(trace_add(&trace, (TraceStep){0}));
    assert_true(trace.is_full);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(printing_gives_back_what_was_parsed),
        cmocka_unit_test(what_is_not_set_follows_from_the_profile),
        cmocka_unit_test(a_file_as_people_save_it_is_the_same_as_a_clean_one),
        cmocka_unit_test(each_mistake_is_named_with_its_line),
        cmocka_unit_test(a_line_has_a_limit_and_a_comment_has_none),
        cmocka_unit_test(a_full_trace_takes_no_more_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
