// The demos, on every profile.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/guest.h"

enum { LAP_FRAMES = 1300, ROWS = GPU_HEIGHT / 2, ROW_CLOCKS = 2 * GPU_LINE_CLOCKS };
// The clock of the raster interrupt for row 0.
enum { FIRST_RASTER = GPU_BLANK_LINES * GPU_LINE_CLOCKS - ROW_CLOCKS - GPU_CUTOFF_CLOCKS };

static const char *const profiles[] = {"small", "medium", "large"};

// What mode7 did on the bus in one frame.
static struct {
    int sprite_moves;
    bool rows_written[ROWS];
    int longest_row;  // clocks from a raster interrupt to the last write before the next
    bool overflowed;
} seen;

static void on_access(const BusAccess *access) {
    uint32_t offset = access->address - SYS_GPU;
    int clock = (int)(access->done % GPU_FRAME_CLOCKS) - FIRST_RASTER;
    if (offset == GPU_EVENTS && !access->write_mask)
        seen.overflowed |= GPU_EVENTS_SPRITE_OVERFLOW_OF(access->data);
    if (offset == GPU_SPRITE_TABLE)
        seen.sprite_moves++;
    // The SDK sets the next raster row just after the handler has returned.
    if (offset == GPU_RASTER && access->write_mask && clock >= 0) {
        int row = (access->data + ROWS - 1) % ROWS, taken = clock - row * ROW_CLOCKS;
        seen.rows_written[row] = true;
        if (taken > seen.longest_row)
            seen.longest_row = taken;
    }
}

static void open_demo(const char *name, size_t profile, GuestConfig config) {
    char path[64];
    snprintf(path, sizeof path, "demos/%s/%s.elf", profiles[profile], name);
    config.seed = profile + 1;
    guest_open(path, config);
}

static const char *status_bar(void) {
    return guest_text(6, 2);
}

static long speed(void) {
    return strtol(status_bar() + 19, NULL, 10);
}

static void hold(uint32_t buttons, int frames) {
    engine_set_buttons(guest_engine(), buttons);
    guest_run_frames(frames);
}

static bool shows(const Picture *picture) {
    return memcmp(picture, engine_picture(guest_engine()), sizeof *picture) == 0;
}

TEST(hello_prints_to_the_screen_and_the_uart_and_keeps_running) {
    for (size_t profile = 0; profile < COUNT_OF(profiles); profile++) {
        open_demo("hello", profile, (GuestConfig){.lockstep = true});
        guest_run_frames(2);
        assert_string_equal(guest_text(8, 1), " Hello from Kakel!");
        assert_non_null(strstr(guest_text(24, 1), "80x60 text at 640x480"));
        assert_non_null(strstr(guest_output(), "Hello from Kakel!\n"));
        assert_null(engine_halt(guest_engine()));
    }
}

// Each has different noise in its memories, so none of that shows either.
TEST(mode7_is_whole_by_its_second_frame_and_the_same_on_every_profile) {
    static Picture first;
    for (size_t profile = 0; profile < COUNT_OF(profiles); profile++) {
        open_demo("mode7", profile, (GuestConfig){.lockstep = true});
        guest_run_frames(2);
        if (profile == 0)
            first = *engine_picture(guest_engine());
        assert_true(shows(&first));
        assert_string_equal(status_bar(), " LAP 1    0:00.0   304 km/h   AUTOPILOT");
        for (int i = 0; i < GPU_WIDTH * GPU_HEIGHT; i++)
            assert_int_not_equal(guest_pixel(i % GPU_WIDTH, i / GPU_WIDTH), 0);
    }
}

// The small profile's code is the slowest.
TEST(mode7_flies_a_lap_at_full_rate_with_no_late_row_and_no_dropped_sprite) {
    int longest_row = 0;
    open_demo("mode7", 0, (GuestConfig){.on_access = on_access});
    guest_run_frames(1);
    for (int frame = 0; frame < LAP_FRAMES; frame++) {
        memset(&seen, 0, sizeof seen);
        guest_run_frames(1);
        assert_int_equal(seen.sprite_moves, 1);
        assert_null(memchr(seen.rows_written, false, ROWS));
        assert_in_range(seen.longest_row, 1, ROW_CLOCKS - 1);
        assert_false(seen.overflowed);
        assert_in_range(speed(), 300, 450);  // Touching a rail would slow it down.
        if (seen.longest_row > longest_row)
            longest_row = seen.longest_row;
    }
    assert_memory_equal(status_bar(), " LAP 2    0:21.8", 16);
    print_message("the longest row takes %d clocks\n", longest_row);
}

TEST(mode7_hands_over_to_a_key_and_takes_back_when_left_alone) {
    static Picture left;
    open_demo("mode7", 2, (GuestConfig){.buttons = SYS_BUTTON_LEFT});
    guest_run_frames(10);
    assert_non_null(strstr(status_bar(), "PLAYER 1"));
    left = *engine_picture(guest_engine());
    open_demo("mode7", 2, (GuestConfig){.buttons = SYS_BUTTON_RIGHT});
    guest_run_frames(10);
    assert_false(shows(&left));

    hold(SYS_BUTTON_DOWN, 240);
    assert_int_equal(speed(), 0);
    hold(SYS_BUTTON_RIGHT | SYS_BUTTON_UP, 80);  // into the rail, and round to face backwards
    hold(0, 590);
    assert_non_null(strstr(status_bar(), "PLAYER 1"));
    hold(0, 300);
    assert_null(strstr(status_bar(), "PLAYER 1"));
    assert_in_range(speed(), 350, 450);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hello_prints_to_the_screen_and_the_uart_and_keeps_running),
        cmocka_unit_test(mode7_is_whole_by_its_second_frame_and_the_same_on_every_profile),
        cmocka_unit_test(mode7_flies_a_lap_at_full_rate_with_no_late_row_and_no_dropped_sprite),
        cmocka_unit_test(mode7_hands_over_to_a_key_and_takes_back_when_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, guest_close);
}
