// Each warning is given once where it is due, on any engine, and none is on the demos.
#include "sim/input_file.h"
#include "sim/inspect/probe.h"
#include "tests/support/rig.h"

enum { BUG_FRAMES = 5, DEMO_FRAMES = 300, DEMO_LOOK_EVERY = 23 };

typedef struct {
    EngineKind kind;
    unsigned frames, look_every;  // 0 never looks, as with a closed inspector
    const char *input;
} Run;

// Returns the warnings, as lines.
static char *warnings_of(const char *path_in_build, Run run) {
    g_autofree char *path = g_build_filename(getenv("BUILD"), path_in_build, NULL);
    Program *program = program_open(path);
    assert_non_null(program);
    InputFile input = {0};
    assert_true(!run.input || input_file_read(&input, run.input));
    Engine *engine = engine_open(&(EngineConfig){.kind = run.kind, .program = program, .seed = 1});
    Probe *probe = probe_open(engine, program);
    for (unsigned frame = 0; frame < run.frames; frame++) {
        FrameInput now = input_file_at(&input, frame);
        engine_set_buttons(engine, now.buttons);
        engine_send_ps2(engine, &now.keyboard);
        assert_true(engine_run_frame(engine));
        probe_follow(probe);
        if (run.look_every && (frame < BUG_FRAMES || frame % run.look_every == 0))
            assert_true(probe_update(probe));
    }
    probe_settle(probe);
    char *lines = g_strjoinv("\n", (char **)probe_warnings(probe));
    probe_close(probe);
    engine_close(engine);
    input_file_free(&input);
    program_close(program);
    return lines;
}

// `pattern` is a regular expression for all of the lines.
static void expect(const char *program, unsigned look_every, const char *pattern) {
    for (EngineKind kind = ENGINE_RTL; kind <= ENGINE_BOTH; kind++) {
        g_autofree char *lines = warnings_of(program, (Run){kind, BUG_FRAMES, look_every, NULL});
        if (!g_regex_match_simple(pattern, lines, 0, 0))
            fail_msg("engine %d warned of '%s'", kind, lines);
    }
}

TEST(dropped_sprites_are_told_of_with_the_inspector_closed) {
    expect("tests/firmware/bug_sprites.elf", 0,
           "^frame \\d, row 200: sprites dropped: 1 of 6, as they cost 1059 and a row allows 1048; "
           "the first is sprite 5, placed by the SDK for main \\(bug_sprites.c:12\\)$");
}

TEST(a_late_handler_is_told_of_with_the_inspector_closed) {
    expect("tests/firmware/bug_raster.elf", 0,
           "^frame \\d, row 240: late raster handler: .* it shows from row 250; made by "
           "paint_sea \\(bug_raster.c:12\\)$");
}

#define PAST_MAP "^frame 0, row \\d+: address past the memory: MAP\\+0x0[1248]000 .* by overrun.*"

TEST(an_address_past_the_memory_is_told_of_with_the_inspector_closed) {
    expect("tests/firmware/small/bug_memory.elf", 0, PAST_MAP "$");
}

TEST(drawing_from_memory_never_written_is_told_of_with_it_open) {
    expect("tests/firmware/small/bug_memory.elf", 1,
           PAST_MAP "\nframe \\d, row 1: drawing from memory never written: layer 1 reads "
                    "TILE\\+0x00804; set up by the SDK for main \\(bug_memory.c:14\\)$");
}

TEST(no_demo_is_warned_of) {
    g_autoptr(GDir) demos = g_dir_open("firmware/demos", 0, NULL);
    assert_non_null(demos);
    unsigned warned = 0;
    for (const char *name; (name = g_dir_read_name(demos));) {
        g_autofree char *program = g_strdup_printf("demos/large/%s.elf", name);
        g_autofree char *input = g_strdup_printf("tests/plays/%s.input", name);
        g_autofree char *lines =
            warnings_of(program, (Run){ENGINE_MODEL, DEMO_FRAMES, DEMO_LOOK_EVERY, input});
        if (*lines)
            print_message("%s: %s\n", name, lines);
        warned += *lines != 0;
    }
    assert_int_equal(warned, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dropped_sprites_are_told_of_with_the_inspector_closed),
        cmocka_unit_test(a_late_handler_is_told_of_with_the_inspector_closed),
        cmocka_unit_test(an_address_past_the_memory_is_told_of_with_the_inspector_closed),
        cmocka_unit_test(drawing_from_memory_never_written_is_told_of_with_it_open),
        cmocka_unit_test(no_demo_is_warned_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
