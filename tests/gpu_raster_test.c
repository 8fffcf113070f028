// A C raster handler on the whole system, in lockstep. See tests/firmware/raster_load.c.
#include <stdio.h>
#include <stdlib.h>

#include "tests/support/rig.h"

enum { SCRATCH = SYS_GPU + GPU_TILE_MEMORY + 0x1000, FRAMES_A_MODE = 4 };

// The main loop's accesses that had to wait out a draw span.
typedef struct {
    unsigned writes, reads;
    uint64_t last_access;
} Stalls;

static void count_stall(void *context, const Event *event) {
    Stalls *stalls = context;
    if (event->kind != EVENT_ACCESS)
        return;
    bool is_main_loop = event->access.address - SCRATCH < GPU_MEMORY_SPAN / 2;
    if (is_main_loop && event->clock - stalls->last_access > 100)
        ++*(event->access.write_mask ? &stalls->writes : &stalls->reads);
    stalls->last_access = event->clock;
}

static void expect_row(const Picture *picture, unsigned frame, unsigned row, bool low_res,
                       bool is_crowded) {
    uint32_t expected[GPU_WIDTH] = {0};
    unsigned phase = row % 16;
    expected[phase] = 32 + phase;
    expected[32 + phase] = 11;
    expected[64 + phase] = 12;
    for (unsigned i = 0; i < 8; i++)
        expected[96 + phase + i] = 0x800000 | row << 8 | (i + 1);
    expected[104 + phase] = 21 + row % 2;
    unsigned sprite_phase = (row + 15) % 16;  // what was written for the row before
    expected[160 + sprite_phase] = 64 + sprite_phase;
    for (unsigned n = 0; is_crowded && n < 64; n++)
        expected[200 + n] = row + n;

    for (unsigned y = row << low_res; y < (row + 1) << low_res; y++)
        for (unsigned x = 0; x < GPU_WIDTH; x++)
            if (picture->pixels[y][x] != expected[x >> low_res])
                fail_msg("frame %u has %06x at (%u, %u), not %06x", frame, picture->pixels[y][x], x,
                         y, expected[x >> low_res]);
}

static void expect_handlers_rows(bool is_crowded) {
    char path[4096];
    assert_non_null(getenv("BUILD"));
    snprintf(path, sizeof path, "%s/tests/firmware/raster_load.elf", getenv("BUILD"));
    Program *program = program_open(path);
    assert_non_null(program);
    Stalls stalls = {0};
    Engine *engine = engine_open(&(EngineConfig){
        .kind = ENGINE_BOTH, .program = program, .on_event = count_stall, .context = &stalls});
    program_close(program);
    engine_set_buttons(engine, is_crowded ? SYS_BUTTON_A : 0);

    for (unsigned frame = 0; frame < 2 * FRAMES_A_MODE; frame++) {
        bool low_res = frame >= FRAMES_A_MODE;
        unsigned height = GPU_HEIGHT >> low_res;
        stalls.writes = stalls.reads = 0;
        if (!engine_run_frame(engine))
            fail_msg("%s", engine_failure(engine));
        for (unsigned row = 0; row < height; row++)
            expect_row(engine_picture(engine), frame, row, low_res, is_crowded);

        // The load was real: the main loop was held up by most rows.
        assert_true(stalls.writes + stalls.reads > height * 9 / 10);
        unsigned step = frame % FRAMES_A_MODE;
        assert_int_equal(stalls.writes > height / 20, step == 0 || step == 3);
        assert_int_equal(stalls.reads > height / 20, step != 0);
    }
    assert_true(engine_run_frame(engine));
    assert_non_null(engine_halt(engine));
    assert_int_equal(engine_halt(engine)->value, 0);
    engine_close(engine);
}

TEST(a_handlers_16_writes_show_from_its_row_while_the_main_loop_floods_and_reads) {
    expect_handlers_rows(false);
}

TEST(they_still_do_with_64_copper_writes_a_row_and_a_long_blit) {
    expect_handlers_rows(true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_handlers_16_writes_show_from_its_row_while_the_main_loop_floods_and_reads),
        cmocka_unit_test(they_still_do_with_64_copper_writes_a_row_and_a_long_blit),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}
