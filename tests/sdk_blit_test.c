// The SDK's blits: their pixels, their use of the bus, and their speed.
#include <string.h>

#include "tests/firmware/sdk_columns.h"
#include "tests/support/guest.h"

enum { FRAME_BEATS = 103960 };
enum { LONGEST_BLIT = 7 };  // in writes; a queue with less room is too full for it

static struct {
    uint32_t registers[GPU_BLITTER_BYTES / 4];
    int beats, needless_writes;
    int room, full_queues, idle_clock;  // room is the least that the program can count on
} seen;

static void on_access(const BusAccess *access) {
    uint32_t offset = access->address - SYS_GPU - GPU_BLITTER, data = access->data;
    if (access->address == SYS_GPU + GPU_BLIT_STATUS) {
        seen.room = GPU_BLIT_STATUS_FREE_OF(data);
        seen.full_queues += seen.room < LONGEST_BLIT;
        if (!GPU_BLIT_STATUS_BUSY_OF(data))
            seen.idle_clock = access->done % GPU_FRAME_CLOCKS;
    }
    if (offset >= GPU_BLITTER_BYTES)
        return;
    seen.beats++;
    if (offset == GPU_BLIT_START)
        seen.beats +=
            (GPU_BLIT_START_LAST_STEP_OF(data) + 1) * (GPU_BLIT_START_LAST_RUN_OF(data) + 1);
    else
        seen.needless_writes += seen.registers[offset / 4] == data;
    seen.registers[offset / 4] = data;
    assert_true(seen.room-- > 0);
}

static void start(const char *path, GuestConfig config) {
    memset(&seen, 0, sizeof seen);
    config.on_access = on_access;
    guest_open(path, config);
}

TEST(random_blits_agree_with_plain_loops_and_write_no_register_needlessly) {
    start("tests/firmware/sdk_blits.elf", (GuestConfig){.buttons = 200});
    guest_run_to_exit();
    assert_int_equal(seen.needless_writes, 0);
    start("tests/firmware/sdk_blits.elf", (GuestConfig){.buttons = 4, .lockstep = true});
    guest_run_to_exit();
}

TEST(a_full_queue_stalls_no_write_and_makes_no_raster_handler_late) {
    start("tests/firmware/sdk_blit_queue.elf", (GuestConfig){.lockstep = true});
    guest_run_to_exit();
    assert_true(seen.full_queues > 0);
}

static void check_page(int step) {
    assert_int_equal(guest_pixel(0, GPU_HEIGHT - 1), step << 16);
    for (int x = 0; x < PAGE_WIDTH; x++) {
        const int edges[] = {0, wall_top(x, step), PAGE_HEIGHT - wall_top(x, step), PAGE_HEIGHT};
        for (int part = 0; part < 3; part++)
            for (int top = edges[part], end = edges[part + 1], y = top; y < end; y++) {
                int v = (y - top) * (TEXELS(TEXTURE) / (end - top)) >> 16;
                if ((int)guest_pixel(2 * x, 2 * y) !=
                    texel_at(texture_of(x, part), (x + step) % TEXTURE, v))
                    fail_msg("step %d has %06x at (%d, %d)", step, guest_pixel(2 * x, 2 * y), x, y);
            }
    }
}

// With `work` clocks of other things to do for each column.
static void check_columns(int frames, int work, bool lockstep) {
    start("tests/firmware/sdk_columns.elf",
          (GuestConfig){.buttons = work / WORK_UNIT, .lockstep = lockstep});
    while (!seen.beats)
        guest_run_frames(1);
    int most_beats = 0, latest = 0;
    for (int step = 1; step <= frames; step++) {
        seen.beats = 0;
        guest_run_frames(1);
        check_page(step);
        most_beats = seen.beats > most_beats ? seen.beats : most_beats;
        latest = seen.idle_clock > latest ? seen.idle_clock : latest;
    }
    print_message("with %d clocks of work a column: %d of %d beats, done by clock %d\n", work,
                  most_beats, FRAME_BEATS, latest);
}

TEST(textured_columns_redraw_320x200_in_every_frame) {
    check_columns(100, 0, false);
    check_columns(100, 1000, false);
    check_columns(2, 0, true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_blits_agree_with_plain_loops_and_write_no_register_needlessly),
        cmocka_unit_test(a_full_queue_stalls_no_write_and_makes_no_raster_handler_late),
        cmocka_unit_test(textured_columns_redraw_320x200_in_every_frame),
    };
    return cmocka_run_group_tests(tests, NULL, guest_close);
}
