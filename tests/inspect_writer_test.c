// A writer is a line of the program's own, however the SDK carries the value to the GPU, and
// however long the program has run.
#include <string.h>

#include "sim/inspect/view.h"
#include "tests/support/rig.h"

static Program *program;
static Engine *engine;
static Probe *probe;

static void start(const char *path_in_build, EngineKind kind) {
    g_autofree char *path = g_build_filename(getenv("BUILD"), path_in_build, NULL);
    assert_non_null(program = program_open(path));
    engine = engine_open(&(EngineConfig){.kind = kind, .program = program, .seed = 1});
    probe = probe_open(engine, program);
}

static void play(unsigned frames) {
    while (frames--) {
        assert_true(engine_run_frame(engine));
        probe_follow(probe);
    }
}

static void stop(void) {
    probe_close(probe);
    engine_close(engine);
    program_close(program);
}

static void expect_match(const char *text, const char *pattern) {
    if (!g_pattern_match_simple(pattern, text))
        fail_msg("'%s' is not '%s'", text, pattern);
}

// `wanted` has a # for "writers.c" and the number of the line that ends in this comment.
static void expect_line(const char *text, const char *comment, const char *wanted) {
    g_autofree char *source = NULL, *ending = g_strconcat("// ", comment, "\n", NULL);
    assert_true(g_file_get_contents("tests/firmware/writers.c", &source, NULL, NULL));
    const char *found = strstr(source, ending);
    assert_non_null(found);
    int line = 1;
    for (const char *next = source; next < found; next++)
        line += *next == '\n';
    g_autofree char *place = g_strdup_printf("writers.c:%d", line);
    g_autoptr(GString) pattern = g_string_new(wanted);
    g_string_replace(pattern, "#", place, 1);
    expect_match(text, pattern->str);
}

static void expect_writer(uint32_t address, const char *comment, const char *wanted) {
    g_autoptr(GString) text = g_string_new("");
    probe_gpu_at(probe, GPU_HEIGHT);
    probe_describe_writer(probe, probe_writer(probe, address), text);
    expect_line(text->str, comment, wanted);
}

static void expect_early_writers(void) {
    expect_writer(GPU_PALETTE + 4, "inlined", "written by inlined (#, from main) in frame 0*");
    expect_writer(GPU_PALETTE + 8, "tail call", "set by last_call (#, from main) in frame 0");
    expect_writer(GPU_PALETTE + 12, "handler", "written by on_row (#) in frame *, row 10");
    expect_writer(GPU_PALETTE + 16, "copper", "written by the copper for main (#) in*");
    expect_writer(GPU_FADE, "register", "set by main (#) in frame 0");
    expect_writer(GPU_SPRITE_TABLE + GPU_SPRITE_STYLE, "sprite", "set by main (#) in frame 0");
}

// The small profile's code is optimised across files, so the SDK is inlined into the program.
TEST(each_way_of_writing_is_traced_to_the_programs_line) {
    const char *const paths[] = {"tests/firmware/writers.elf", "tests/firmware/small/writers.elf"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        start(paths[i], ENGINE_MODEL);
        play(5);
        assert_true(probe_update(probe));
        expect_early_writers();
        expect_writer(GPU_SPRITE_TABLE, "move", "set by main (#) in frame 3");
        expect_writer(GPU_LAYERS, "move", "never written");
        expect_writer(GPU_DISPLAY, "move", "written by the SDK's *");
        g_autoptr(GString) text = g_string_new("");
        for (uint32_t address = GPU_MAP_MEMORY; address < GPU_MAP_MEMORY + 80; address += 4)
            probe_describe_writer(probe, probe_writer(probe, address), text);
        expect_line(text->str, "library", "*written by copy (#, from main) in frame 0*");
        stop();
    }
}

TEST(a_long_run_is_studied_at_once_and_its_older_writers_follow) {
    for (EngineKind kind = ENGINE_RTL; kind <= ENGINE_MODEL; kind++) {
        start("tests/firmware/writers.elf", kind);
        play(131);
        assert_true(probe_update(probe));
        assert_true(probe_progress(probe) >= 0);
        expect_writer(GPU_SPRITE_TABLE, "move", "set by main (#) in frame 129");
        expect_writer(GPU_PALETTE + 4, "inlined", "not written lately*");
        assert_true(probe_catch_up(probe, true));
        assert_int_equal(probe_progress(probe), -1);
        expect_early_writers();
        stop();
    }
}

TEST(a_late_warning_names_the_programs_line) {
    start("tests/firmware/writers.elf", ENGINE_MODEL);
    play(275);
    assert_non_null(probe_warnings(probe)[0]);
    expect_line(probe_warnings(probe)[0], "too many",
                "frame 271, row 9: sprites dropped*the SDK for crowd_a_row (#, from main)");
    stop();
}

TEST(a_warning_names_no_line_for_a_value_older_than_the_snapshots) {
    const char *const wanted[] = {"*sprite 3, placed by something earlier",
                                  "*sprite 3, placed by the SDK's *"};
    for (unsigned moves = 0; moves < COUNT_OF(wanted); moves++) {
        start("tests/firmware/old_sprite.elf", ENGINE_MODEL);
        engine_set_buttons(engine, moves * SYS_BUTTON_A);
        play(275);
        assert_non_null(probe_warnings(probe)[0]);
        expect_match(probe_warnings(probe)[0], wanted[moves]);
        stop();
    }
}

// Returns the views' text at the end of a run with buttons and a reset. A probe that is asked at
// every step never skips.
static char *views_after_run(bool asks_each_step) {
    start("demos/large/polygons.elf", ENGINE_MODEL);
    for (unsigned step = 1; step <= 17; step++) {
        engine_set_buttons(engine, step % 3 ? SYS_BUTTON_LEFT : SYS_BUTTON_A);
        assert_true(step != 3 || engine_reset(engine));
        play(16);
        if (asks_each_step || step == 9 || step == 17)
            assert_true(probe_update(probe));
        assert_int_equal(probe_progress(probe) >= 0, !asks_each_step && step >= 9);
    }
    while (probe_progress(probe) >= 0 && !probe_catch_up(probe, false))
        g_usleep(1000);
    GString *text = g_string_new("");
    for (View view = 0; view < VIEW_COUNT; view++)
        view_write(view, &(Subject){probe, .row = 100}, text);
    probe_explain(probe, 320, 240, text);
    stop();
    return g_string_free(text, FALSE);
}

TEST(skipping_ahead_and_catching_up_ends_with_the_same_views) {
    g_autofree char *steady = views_after_run(true), *skipped = views_after_run(false);
    assert_string_equal(steady, skipped);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_way_of_writing_is_traced_to_the_programs_line),
        cmocka_unit_test(a_long_run_is_studied_at_once_and_its_older_writers_follow),
        cmocka_unit_test(a_late_warning_names_the_programs_line),
        cmocka_unit_test(a_warning_names_no_line_for_a_value_older_than_the_snapshots),
        cmocka_unit_test(skipping_ahead_and_catching_up_ends_with_the_same_views),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
