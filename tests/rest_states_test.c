// sim/rest_states.txt still fits the RTL. If it did not, nothing would be wrong but the speed.
#include <glib.h>

#include "sim/side.h"
#include "tests/support/rig.h"

enum { SEEDS = 2, MOST_RESTLESS_PERCENT = 4 };

static char *built(const char *path) {
    return g_build_filename(g_getenv("BUILD"), path, NULL);
}

// Each seed gives the flip-flops that have no reset other values.
static void expect_rest(EngineConfig config) {
    for (config.seed = 1; config.seed <= SEEDS; config.seed++) {
        Engine *engine = engine_open(&config);
        const Side *rtl = engine_side(engine, ENGINE_RTL);
        assert_true(engine_run_until(engine, 6 * (uint64_t)GPU_FRAME_CLOCKS));
        uint64_t before = rtl->restless_clocks;
        assert_true(engine_run_frame(engine));
        assert_in_range(rtl->restless_clocks - before, GPU_HEIGHT / 2,
                        GPU_FRAME_CLOCKS / 100 * MOST_RESTLESS_PERCENT);
        engine_close(engine);
    }
}

TEST(nearly_every_clock_of_a_game_has_parts_at_rest) {
    static const char *const GAMES[] = {"demos/small/kart.elf", "demos/medium/kart.elf",
                                        "demos/large/kart.elf"};
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        g_autofree char *path = built(GAMES[i]);
        Program *program = program_open(path);
        assert_non_null(program);
        expect_rest((EngineConfig){.kind = ENGINE_RTL, .program = program});
        program_close(program);
    }
}

TEST(so_has_nearly_every_clock_of_the_large_gpu_alone) {
    expect_rest((EngineConfig){.kind = ENGINE_RTL, .profile = PROFILE_LARGE});
}

TEST(the_system_lacks_no_listed_signal_but_the_outer_bus) {
    const char *borrowed = g_getenv("VERILATED");  // by a sanitized build
    g_autofree char *folder = borrowed ? g_strdup(borrowed) : built("verilated");
    g_autofree char *path = g_build_filename(folder, "system_large", "rest_states.inc", NULL);
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    assert_true(g_strv_length(lines) > 50);
    for (char **line = lines; *line; line++)
        if (g_str_has_prefix(*line, "//"))
            assert_string_equal(*line, "// lacks bus_valid");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nearly_every_clock_of_a_game_has_parts_at_rest),
        cmocka_unit_test(so_has_nearly_every_clock_of_the_large_gpu_alone),
        cmocka_unit_test(the_system_lacks_no_listed_signal_but_the_outer_bus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
