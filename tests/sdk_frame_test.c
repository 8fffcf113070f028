// The SDK's promise: a naive program never tears, and never shows half of a step.
#include "tests/firmware/sdk_frames.h"
#include "tests/support/guest.h"

enum { PATIENCE_FRAMES = 30 };

static uint64_t last_write;  // the latest clock of a frame with a queued write

static void on_access(const BusAccess *access) {
    uint64_t clock = access->done % GPU_FRAME_CLOCKS;
    if (access->write_mask && access->address >= SYS_GPU + GPU_DIRECT_END && clock > last_write)
        last_write = clock;
}

static void start(int loop) {
    guest_open("tests/firmware/small/sdk_frames.elf",
               (GuestConfig){.buttons = loop, .on_access = on_access});
    guest_run_frames(1);
    last_write = 0;
}

// Runs a frame, checks that all of it is from one step, and says which.
static int next_step(void) {
    guest_run_frames(1);
    int step = guest_pixel(GPU_WIDTH - 1, 0) >> 16, offset = step % STRIP;
    for (int y = 0; y < GPU_HEIGHT; y++)
        for (int x = 0; x < GPU_WIDTH; x++) {
            bool on_line = x < LINES * STRIP && x % STRIP == offset;
            uint32_t expected = step << 16 | (on_line ? FIRST_LINE_COLOUR + x / STRIP * 2 + 1 : 0);
            if (guest_pixel(x, y) != expected)
                fail_msg("step %d has %06x at (%d, %d)", step, guest_pixel(x, y), x, y);
        }
    assert_in_range(last_write, 0, GPU_MODE_CLOCK - GPU_QUEUE_LENGTH * GPU_BEAT_CLOCKS);
    return step;
}

TEST(a_loop_that_changes_everything_shows_a_whole_step_each_frame) {
    start(LOOP_QUICK);
    for (int frame = 0; frame < 10; frame++)
        assert_int_equal(next_step(), frame);
    print_message("the largest commit ends at clock %d\n", (int)last_write);
}

TEST(a_loop_that_overruns_keeps_its_last_whole_step) {
    start(LOOP_SLOW);
    for (int frame = 0; frame < 2 * PATIENCE_FRAMES; frame++)
        assert_int_equal(next_step(), frame / 3);
}

TEST(a_loop_that_never_waits_moves_in_every_frame_and_never_tears) {
    start(LOOP_NEVER_WAITS);
    for (int frame = 0; frame < 20; frame++) {
        uint32_t backdrop = guest_pixel(GPU_WIDTH - 1, 0);
        guest_run_frames(1);
        assert_int_not_equal(guest_pixel(GPU_WIDTH - 1, 0), backdrop);
        const Picture *picture = engine_picture(guest_engine());
        for (int y = 1; y < GPU_HEIGHT; y++)
            assert_memory_equal(picture->pixels[y], picture->pixels[0], sizeof picture->pixels[0]);
    }
}

TEST(a_program_that_stops_waiting_is_shown_after_half_a_second) {
    start(LOOP_STOPS_WAITING);
    guest_run_frames(3);
    for (int frame = 0; frame < PATIENCE_FRAMES; frame++)
        assert_int_equal(next_step(), 2);
    assert_int_equal(next_step(), 3);
}

TEST(a_program_that_exits_leaves_its_last_step_on_screen) {
    start(LOOP_EXITS);
    guest_run_to_exit();
    assert_int_equal(next_step(), 3);
}

TEST(a_commit_that_cannot_finish_in_time_waits_for_the_next_frame) {
    start(LOOP_HOLDS_INTERRUPT);
    int frames = 0;
    for (int step = 0; step < 80; frames++) {
        assert_in_range(frames, 0, 2 * 80);
        step = next_step();
    }
    assert_true(frames > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loop_that_changes_everything_shows_a_whole_step_each_frame),
        cmocka_unit_test(a_loop_that_overruns_keeps_its_last_whole_step),
        cmocka_unit_test(a_loop_that_never_waits_moves_in_every_frame_and_never_tears),
        cmocka_unit_test(a_program_that_stops_waiting_is_shown_after_half_a_second),
        cmocka_unit_test(a_program_that_exits_leaves_its_last_step_on_screen),
        cmocka_unit_test(a_commit_that_cannot_finish_in_time_waits_for_the_next_frame),
    };
    return cmocka_run_group_tests(tests, NULL, guest_close);
}
