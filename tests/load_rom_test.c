// The real `kakel load` against the real boot ROM, in the RTL and the model in lockstep.
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "tests/load_relay.h"

#define OBEY "tests/firmware/small/obey.elf"
#define LOAD_ME "tests/firmware/small/load_me.elf"
#define LOAD_ME_LARGE "tests/firmware/load_me.elf"
#define MODE7 "demos/small/mode7.elf"

enum { MID_LOAD = 9000 };  // bytes

static void load(const char *path, LoadPlan plan) {
    load_begin(path, plan);
    load_expect_end(0, "The program has started.");
}

static void load_whole(LoadPlan plan) {
    load(LOAD_ME, plan);
    board_expect_output("whole\n");
}

static void expect_no_resends(void) {
    assert_true(!strstr(load_printed(), "resends") || strstr(load_printed(), "resends: 0"));
}

static void tell(const char *orders) {
    for (; *orders; orders++) {
        board_run(GPU_FRAME_CLOCKS / 20);
        assert_true(engine_send_uart(board_engine(), *orders));
    }
    board_run(GPU_FRAME_CLOCKS / 20);
}

TEST(the_rom_keeps_up_with_the_line) {
    board_open(MODE7, ENGINE_BOTH);
    board_run(2 * GPU_FRAME_CLOCKS);
    load_whole((LoadPlan){0});
    expect_no_resends();
}

TEST(a_program_that_fills_the_large_profile_arrives_whole) {
    board_open("demos/large/mode7.elf", ENGINE_MODEL);
    load(LOAD_ME_LARGE, (LoadPlan){0});
    expect_no_resends();
    board_expect_output("whole\n");
}

TEST(a_loaded_program_draws_what_a_built_in_one_does) {
    static Picture built_in;
    board_open(MODE7, ENGINE_MODEL);
    board_run(20 * GPU_FRAME_CLOCKS);
    built_in = *engine_picture(board_engine());

    board_open(OBEY, ENGINE_MODEL);
    load(MODE7, (LoadPlan){0});
    board_run(1000);
    assert_int_equal(board_starts(), 1);
    // The relay has run it for a while, and the button gives the same start.
    assert_true(engine_reset(board_engine()));
    board_run(20 * GPU_FRAME_CLOCKS);
    assert_memory_equal(engine_picture(board_engine()), &built_in, sizeof built_in);
}

TEST(it_replaces_a_hung_a_trapped_and_an_exited_program) {
    board_open(OBEY, ENGINE_BOTH);
    tell("w");
    assert_null(engine_halt(board_engine()));
    load(OBEY, (LoadPlan){0});
    tell("i");
    assert_true(engine_halt(board_engine())->halt.trapped);
    load(OBEY, (LoadPlan){0});
    tell("x\7");
    assert_int_equal(engine_halt(board_engine())->halt.exit_status, 7);
    load(OBEY, (LoadPlan){0});
    tell("ehi");
    board_expect_output("hi");
}

TEST(corrupted_bytes_are_sent_again) {
    board_open(OBEY, ENGINE_BOTH);
    load_whole((LoadPlan){.to_board.flip_every = 9001, .to_host.flip_every = 101});
    load_await("resends: ");
}

TEST(dropped_bytes_are_sent_again) {
    board_open(OBEY, ENGINE_BOTH);
    load_whole((LoadPlan){.to_board.drop_every = 9001, .to_host.drop_every = 101});
    load_await("resends: ");
}

TEST(the_reset_button_makes_the_load_begin_again) {
    board_open(OBEY, ENGINE_BOTH);
    load_whole((LoadPlan){.reset_at = MID_LOAD});
    load_await("restarts: ");
    assert_null(strstr(load_printed(), "restarts: 0"));
}

TEST(a_start_that_is_not_confirmed_is_done_again) {
    board_open(OBEY, ENGINE_BOTH);
    load(OBEY, (LoadPlan){.lose_last_reply = true});
    tell("ehi");
    board_expect_output("hi");
    assert_in_range(board_starts(), 2, 6);
}

TEST(after_a_cut_nothing_starts_and_the_next_load_works) {
    board_open(OBEY, ENGINE_BOTH);
    load_begin(LOAD_ME, (LoadPlan){.to_board.cut_from = MID_LOAD, .timeout = "2"});
    load_expect_end(1, "The program has not started");

    assert_true(engine_reset(board_engine()));
    board_run(GPU_FRAME_CLOCKS);
    load_begin(LOAD_ME_LARGE, (LoadPlan){0});  // which asks for the old program back
    load_expect_end(2, "linked for the large profile");
    board_run(GPU_FRAME_CLOCKS / 4);
    assert_int_equal(board_starts(), 0);
    assert_null(engine_halt(board_engine()));
    load_whole((LoadPlan){0});
}

TEST(a_port_that_vanishes_is_reported_and_the_next_load_works) {
    board_open(LOAD_ME, ENGINE_BOTH);
    load_begin(OBEY, (LoadPlan){.unplug_at = 1000});
    load_expect_end(1, "has gone. The program has not started");
    assert_int_equal(board_starts(), 0);
    load(OBEY, (LoadPlan){0});
    tell("ehi");
    board_expect_output("hi");
}

TEST(a_silent_board_is_reported) {
    board_open(OBEY, ENGINE_MODEL);
    load_begin(LOAD_ME, (LoadPlan){.to_host.cut_from = 1, .timeout = "1"});
    load_expect_end(1, "no answer on /dev/");
}

TEST(a_larger_profile_is_refused_and_the_old_program_goes_on) {
    board_open(OBEY, ENGINE_BOTH);
    load_begin(LOAD_ME_LARGE, (LoadPlan){0});
    load_expect_end(2, "large profile, but the board has the small one");
    tell("ehi");
    board_expect_output("hi");
}

TEST(a_smaller_profile_is_taken) {
    board_open("demos/large/hello.elf", ENGINE_MODEL);
    load_whole((LoadPlan){0});
}

// Returns the user's end of a new terminal.
static int open_terminal(int *terminal) {
    int keyboard = posix_openpt(O_RDWR | O_NOCTTY);
    assert_int_equal(grantpt(keyboard) | unlockpt(keyboard), 0);
    *terminal = open(ptsname(keyboard), O_RDWR | O_NOCTTY);
    return keyboard;
}

TEST(a_terminal_shows_how_far_the_load_has_come) {
    int terminal = -1;
    int keyboard = open_terminal(&terminal);
    board_open(OBEY, ENGINE_MODEL);
    load_begin(LOAD_ME, (LoadPlan){.to_board.cut_from = MID_LOAD,
                                   .timeout = "2",
                                   .keyboard = ptsname(keyboard),
                                   .messages_to_keyboard = true});
    load_expect_end(1, "");
    close(terminal);
    char shown[2048] = "";
    for (size_t used = 0; used < sizeof shown - 1 && read(keyboard, shown + used, 1) == 1;)
        used++;
    close(keyboard);
    assert_non_null(strstr(shown, "\r\033[KLoading: "));
    assert_non_null(strstr(shown, " KiB\r\033[Kkakel: nothing has got through"));
}

TEST(it_is_the_terminal_until_ctrl_c_and_then_restores_it) {
    int terminal = -1;
    int keyboard = open_terminal(&terminal);
    struct termios before;
    struct termios now;
    assert_int_equal(tcgetattr(terminal, &before), 0);

    board_open(OBEY, ENGINE_MODEL);
    load_begin(LOAD_ME, (LoadPlan){.keyboard = ptsname(keyboard)});
    load_await("whole\n");
    assert_int_equal(tcgetattr(terminal, &now), 0);
    assert_int_equal(now.c_lflag & (ICANON | ECHO), 0);
    assert_int_equal(write(keyboard, "a\rb", 3), 3);
    load_await("whole\na\nb");
    assert_int_equal(write(keyboard, "\3", 1), 1);
    load_expect_end(0, "Ctrl-C");

    assert_int_equal(tcgetattr(terminal, &now), 0);
    assert_int_equal(now.c_lflag, before.c_lflag);
    assert_memory_equal(now.c_cc, before.c_cc, sizeof now.c_cc);
    close(terminal);
    close(keyboard);
}

#define ON_BOARD(test) cmocka_unit_test_teardown(test, board_close)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BOARD(the_rom_keeps_up_with_the_line),
        ON_BOARD(a_program_that_fills_the_large_profile_arrives_whole),
        ON_BOARD(a_loaded_program_draws_what_a_built_in_one_does),
        ON_BOARD(it_replaces_a_hung_a_trapped_and_an_exited_program),
        ON_BOARD(corrupted_bytes_are_sent_again),
        ON_BOARD(dropped_bytes_are_sent_again),
        ON_BOARD(the_reset_button_makes_the_load_begin_again),
        ON_BOARD(a_start_that_is_not_confirmed_is_done_again),
        ON_BOARD(after_a_cut_nothing_starts_and_the_next_load_works),
        ON_BOARD(a_port_that_vanishes_is_reported_and_the_next_load_works),
        ON_BOARD(a_silent_board_is_reported),
        ON_BOARD(a_larger_profile_is_refused_and_the_old_program_goes_on),
        ON_BOARD(a_smaller_profile_is_taken),
        ON_BOARD(a_terminal_shows_how_far_the_load_has_come),
        ON_BOARD(it_is_the_terminal_until_ctrl_c_and_then_restores_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
