// The benchmark's scenes are the work that they claim to be, and the same on the RTL and the model.
#include "bench/scenes.h"
#include "tests/support/rig.h"

static bool has_canvas(const BenchScene *scene) {
    for (unsigned layer = 0; layer < GPU_LAYER_COUNT; layer++) {
        if (scene->layers[layer] == LAYER_CANVAS)
            return true;
    }
    return false;
}

static void expect_a_full_and_moving_picture(const BenchScene *scene, unsigned width) {
    static Picture first;
    rig_open_with(PROFILE_LARGE, 0x888);
    BenchBus bus = bench_bus_of(rig_engine());
    bench_scene_start(scene, width, &bus);
    print_message("%s-%u\n", scene->name, width);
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
    uint32_t events = rig_read(GPU_EVENTS);
    assert_false(GPU_EVENTS_SPRITE_OVERFLOW_OF(events));
    assert_int_equal(GPU_EVENTS_COLLISION_OF(events), scene->mixer);
    assert_int_equal(GPU_EVENTS_BLIT_DONE_OF(events), has_canvas(scene));
    assert_false(GPU_BLIT_STATUS_BUSY_OF(rig_read(GPU_BLIT_STATUS)));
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
