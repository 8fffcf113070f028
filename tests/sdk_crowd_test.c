// More sprites than the GPU has: the SDK's crowd, and the game that uses it.
#include "tests/firmware/sdk_crowd.h"

#include <string.h>

#include "tests/support/guest.h"

static bool shows_grid(int slide, int scale) {
    static uint32_t wanted[GPU_HEIGHT][GPU_WIDTH];
    memset(wanted, 0, sizeof wanted);
    for (int member = 0; member < MEMBERS; member++) {
        for (int i = 0; i < BLOCK * BLOCK; i++) {
            int y = member_y(member) + slide + i / BLOCK;
            if (y >= 0)
                wanted[y][member_x(member) + i % BLOCK] = COLOUR_OF(member);
        }
    }
    for (int y = 0; y < GPU_HEIGHT; y++)
        for (int x = 0; x < GPU_WIDTH; x++)
            if (guest_pixel(x, y) != wanted[y / scale][x / scale])
                return false;
    return true;
}

static void expect_sliding_grid(uint32_t buttons, int scale) {
    guest_open("tests/firmware/sdk_crowd.elf", (GuestConfig){.lockstep = true, .buttons = buttons});
    for (int frame = 0; frame == 0 || !shows_grid(0, scale); frame++) {
        assert_in_range(frame, 0, 3);
        guest_run_frames(1);
    }
    // The last stays through frames that have no commit.
    for (int slide = 1; slide <= LAST_SLIDE + 2; slide++) {
        guest_run_frames(1);
        assert_true(shows_grid(slide < LAST_SLIDE ? slide : LAST_SLIDE, scale));
    }
    guest_run_to_exit();
}

TEST(a_hundred_sprites_show_six_hundred_members_exactly_in_both_modes) {
    expect_sliding_grid(0, 1);
    expect_sliding_grid(LOW_RES_BUTTON, 2);
}

TEST(members_with_no_sprite_in_time_are_counted_and_an_empty_crowd_clears_the_screen) {
    guest_open("tests/firmware/sdk_crowd.elf", (GuestConfig){.buttons = OVERFULL_BUTTON});
    guest_run_to_exit();
    guest_run_frames(2);
    for (int i = 0; i < GPU_WIDTH * GPU_HEIGHT; i++)
        assert_int_equal(guest_pixel(i % GPU_WIDTH, i / GPU_WIDTH), 0);
}

// In the picture itself. A bullet is known by its white middle and the tint to its left and above,
// so one that another covers is not counted.
static int bullets_seen(void) {
    int count = 0;
    for (int y = 2; y < GPU_HEIGHT; y += 2) {
        for (int x = 2; x < GPU_WIDTH; x += 2) {
            if (guest_pixel(x, y) != 0xffffff)
                continue;
            uint32_t tint = guest_pixel(x - 2, y);
            count += (tint == 0xffa0dc || tint == 0xffe070 || tint == 0xc0ffa0) &&
                     guest_pixel(x, y - 2) == tint;
        }
    }
    return count;
}

TEST(shmup_has_more_bullets_in_one_picture_than_the_gpu_has_sprites) {
    int most = 0;
    guest_open("demos/medium/shmup.elf", (GuestConfig){0});
    guest_run_frames(100);
    assert_int_equal(bullets_seen(), 0);
    for (int frame = 100; frame < 5000; frame += 20) {
        guest_run_frames(20);
        int seen = bullets_seen();
        most = seen > most ? seen : most;
    }
    print_message("%d bullets are seen at once\n", most);
    assert_true(most > GPU_SPRITE_COUNT);
    // It would also say if a bullet got no sprite.
    assert_string_equal(guest_output(), "title\nplay\nwon\ntitle\nplay\nwon\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hundred_sprites_show_six_hundred_members_exactly_in_both_modes),
        cmocka_unit_test(
            members_with_no_sprite_in_time_are_counted_and_an_empty_crowd_clears_the_screen),
        cmocka_unit_test(shmup_has_more_bullets_in_one_picture_than_the_gpu_has_sprites),
    };
    return cmocka_run_group_tests(tests, NULL, guest_close);
}
