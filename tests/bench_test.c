// The benchmark's scenes are the work that they claim to be, and the same on the RTL and the model.
#include "bench/scenes.h"
#include "tests/support/rig.h"

static void expect_a_full_and_moving_picture(const BenchScene *scene, unsigned width) {
    static Picture first;
    rig_open_with(PROFILE_LARGE, 0x888);
    BenchBus bus = bench_bus_of(rig_engine());
    bench_scene_start(scene, width, &bus);
    const Picture *picture = engine_picture(rig_engine());
    for (unsigned frame = 0; frame < 2; frame++) {
        first = *picture;
        bench_scene_frame(scene, width, &bus, frame);
        assert_true(engine_clock(rig_engine()) < (uint64_t)(frame + 1) * GPU_FRAME_CLOCKS);
        rig_run_until((uint64_t)(frame + 1) * GPU_FRAME_CLOCKS);
    }
    for (unsigned y = 0; y < GPU_HEIGHT; y++)
        assert_memory_not_equal(first.pixels[y], picture->pixels[y], sizeof first.pixels[y]);
    assert_int_equal(GPU_STATUS_LOW_RES_OF(rig_read(GPU_STATUS)), width < GPU_WIDTH);
    assert_false(GPU_EVENTS_SPRITE_OVERFLOW_OF(rig_read(GPU_EVENTS)));
}

TEST(every_line_of_every_scene_moves_and_no_sprite_is_dropped) {
    for (unsigned scene = 0; scene < BENCH_SCENE_COUNT; scene++) {
        expect_a_full_and_moving_picture(&BENCH_SCENES[scene], GPU_WIDTH / 2);
        expect_a_full_and_moving_picture(&BENCH_SCENES[scene], GPU_WIDTH);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_of_every_scene_moves_and_no_sprite_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}
