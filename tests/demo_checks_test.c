// That the demos' checks measure truly, and that each can fail.
#include <glib/gstdio.h>
#include <stdlib.h>

#include "tests/firmware/flawed_game.h"
#include "tests/support/demo_checks.h"
#include "tests/support/rig.h"

enum { FRAMES = AUDIT_START_FRAMES + 5 };

static char *program, *input;

static const Play *with(enum flaw flaw) {
    static Play play;
    g_autoptr(GString) text = g_string_new("");
    input_file_print_heading(text);
    input_file_print_line(text, &(InputLine){0, {.buttons = flaw}});
    assert_true(g_file_set_contents(input, text->str, -1, NULL));
    play = (Play){program, input, FRAMES, "play won"};
    return &play;
}

static void expect(const char *verdict, const char *words) {
    assert_string_equal(verdict ? verdict : "no flaw", words);
}

TEST(a_sound_game_passes) {
    expect(check_timing(with(FLAW_NONE)), "no flaw");
    expect(check_repeats(with(FLAW_NONE)), "no flaw");
}

// It delays for a quarter of each frame and half of a row, and its sprites cost 2 * 511 of 1,472.
TEST(headroom_is_what_the_game_leaves) {
    const Audit *audit = audit_open(program, NULL, ENGINE_MODEL, 1);
    audit_run_until(FRAMES);
    assert_in_range(audit->cpu, 25, 28);
    assert_in_range(audit->raster, 50, 70);
    assert_int_equal(audit->sprites, 70);
}

TEST(one_slow_frame_is_found) {
    expect(check_timing(with(FLAW_SLOW_FRAME)), "1 missed frames, from frame 7");
}

TEST(a_game_that_never_waits_is_found) {
    expect(check_timing(with(FLAW_NO_WAIT)), "5 missed frames, from frame 30");
}

TEST(one_late_row_is_found) {
    expect(check_timing(with(FLAW_LATE_ROW)), "1 late raster rows, from row 200 of frame 7");
}

TEST(one_dropped_sprite_is_found) {
    expect(check_timing(with(FLAW_DROPPED_SPRITE)), "1 rows drop sprites, from row 200 of frame 7");
}

TEST(a_read_of_unwritten_memory_is_found) {
    expect(check_repeats(with(FLAW_NOISE)), "--seed 2 changes frame 1");
}

TEST(a_game_that_a_reset_does_not_restart_is_found) {
    expect(check_repeats(with(FLAW_NO_RESTART)), "a reset changes frame 2");
}

TEST(a_win_that_never_comes_is_found_on_the_model_and_in_lockstep) {
    Play play = *with(FLAW_NO_WIN);
    play.frames = FLAWED_FRAME + 1;
    const char *words = "in 8 frames it should say 'play won', but says 'play lost '";
    expect(check_timing(&play), words);
    expect(check_lockstep(&play), words);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_game_passes),
        cmocka_unit_test(headroom_is_what_the_game_leaves),
        cmocka_unit_test(one_slow_frame_is_found),
        cmocka_unit_test(a_game_that_never_waits_is_found),
        cmocka_unit_test(one_late_row_is_found),
        cmocka_unit_test(one_dropped_sprite_is_found),
        cmocka_unit_test(a_read_of_unwritten_memory_is_found),
        cmocka_unit_test(a_game_that_a_reset_does_not_restart_is_found),
        cmocka_unit_test(a_win_that_never_comes_is_found_on_the_model_and_in_lockstep),
    };
    program = g_build_filename(getenv("BUILD"), "tests/firmware/flawed_game.elf", NULL);
    g_close(g_file_open_tmp(NULL, &input, NULL), NULL);
    int failed = cmocka_run_group_tests(tests, NULL, audit_close);
    g_remove(input);
    return failed;
}
