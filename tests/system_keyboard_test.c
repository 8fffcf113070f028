// The PS/2 port, driven at its pins.
#include "tests/support/machine.h"

enum {
    FAST = 1668,
    SLOW = 5000,
    QUICK = 64
};  // a bit's clocks: 30 kHz, 10 kHz, and near the least
enum { UP = 0x100, LOST = 0x200, ALL_UP = 0x100 };

static void wait_clocks(unsigned clocks) {
    machine_run_until(engine_clock(machine.engine) + clocks);
}

static void drive(bool clock, bool data, unsigned clocks) {
    engine_set_ps2(machine.engine, clock, data);
    wait_clocks(clocks);
}

static void send_bits(unsigned bits, int count, unsigned period) {
    for (int i = 0; i < count; i++) {
        drive(true, bits >> i & 1, period / 4);
        drive(false, bits >> i & 1, period / 2);
        drive(true, bits >> i & 1, period - period / 4 - period / 2);
    }
    drive(true, true, 0);
}

static void send(const char *bytes) {
    for (; *bytes; bytes++)
        send_bits(ps2_frame(*bytes), 11, QUICK);
}

// Starts a program that reports a register whenever it is not 0, once the pin of Select is high.
static void start_reader(unsigned offset, bool at_once) {
    machine_begin();
    emit(load(SIZE_BYTE, 1, X_IO, SYS_BUTTONS));
    emit(branch(BRANCH_GE, 1, 0, -4));
    emit(load(SIZE_WORD, 1, X_IO, offset));
    emit(branch(BRANCH_EQ, 1, 0, -4));
    emit_report(1);
    emit(jal(0, -12));
    machine_start();
    engine_set_buttons(machine.engine, at_once ? SYS_BUTTON_SELECT : 0);
}

static void let_read(void) {
    engine_set_buttons(machine.engine, SYS_BUTTON_SELECT);
    wait_clocks(1000);
}

TEST(frames_are_taken_from_10_to_30_khz) {
    start_reader(SYS_KEYBOARD, true);
    for (unsigned period = FAST; period <= SLOW; period += (SLOW - FAST) / 2) {
        send_bits(0x438, 11, period);  // 0x1c: three ones, so its parity bit is 0
        send_bits(0x7e0, 11, period);  // 0xf0
        send_bits(0x438, 11, period);
    }
    EXPECT_REPORTS(0x1c, UP | 0x1c, 0x1c, UP | 0x1c, 0x1c, UP | 0x1c);
}

TEST(prefixes_repeats_pause_and_false_shifts) {
    start_reader(SYS_KEYBOARD, true);
    send("\xe0\x75\xe0\x75\xe0\xf0\x75\x75\x83\x84\x85\xfa");
    send("\xe1\x14\x77\xe1\xf0\x14\xf0\x77\x14");
    send("\xe0\x12\xe0\x7c\xe0\xf0\x7c\xe0\xf0\x12\xe0\xf0\x59\x12");
    EXPECT_REPORTS(0xf5, 0xf5, UP | 0xf5, 0x75, 0x83, 0x84, 0xf7, UP | 0xf7, 0x14, 0xfc, UP | 0xfc,
                   0x12);
}

TEST(a_start_an_overrun_or_a_damaged_frame_lets_every_key_up_and_ends_the_prefixes) {
    // 0xaa, 0x00, 0xff; then 0x1c with bad parity, with no stop bit, and cut off twice.
    const unsigned frames[][2] = {{0x754, 11}, {0x600, 11}, {0x7fe, 11}, {0x638, 11},
                                  {0x038, 11}, {0x438, 10}, {0x438, 1}};
    for (size_t i = 0; i < COUNT_OF(frames); i++) {
        machine_begin();
        emit(load(SIZE_WORD, 1, X_IO, SYS_KEYBOARD));
        emit(branch(BRANCH_EQ, 1, 0, -4));
        emit_report(1);
        emit_report_load(X_IO, SYS_BUTTONS);
        emit(jal(0, -20));
        machine_start();
        send("\x22\xe1\xf0");
        send_bits(frames[i][0], frames[i][1], FAST);
        wait_clocks(8192);
        send("\x1c");
        wait_clocks(50);
        EXPECT_REPORTS(0x22, SYS_BUTTON_B, ALL_UP, 0, 0x1c, SYS_BUTTON_LEFT << 8);
    }
}

TEST(a_bit_may_last_8192_clocks) {
    for (unsigned period = 8192; period <= 8193; period++) {
        start_reader(SYS_KEYBOARD, true);
        send_bits(0x438, 10, QUICK);
        wait_clocks(period - QUICK);
        send_bits(1, 1, QUICK);
        wait_clocks(10000);
        EXPECT_REPORTS(period == 8192 ? 0x1c : ALL_UP);
    }
}

TEST(a_pulse_of_the_clock_counts_from_16_clocks) {
    for (unsigned clocks = 15; clocks <= 16; clocks++) {
        start_reader(SYS_KEYBOARD, true);
        drive(false, false, clocks);
        drive(true, true, 9000);
        assert_int_equal(machine.reports.count, clocks == 16);
    }
}

TEST(a_byte_shows_19_clocks_after_its_last_fall) {
    for (unsigned fall = 1023; fall <= 1024; fall++) {
        machine_begin();
        emit_constant(1, 200);
        emit(addi(1, 1, -1));
        emit(branch(BRANCH_NE, 1, 0, -4));
        emit_report_load(X_IO, SYS_KEYBOARD);  // presented at 1042
        machine_start();
        machine_run_until(fall - 10 * QUICK - QUICK / 4);
        send("\x1c");
        machine_run_to_halt();
        EXPECT_REPORTS(fall == 1023 ? 0x1c : 0);
    }
}

TEST(a_full_queue_drops_its_oldest_and_says_so) {
    for (unsigned count = 32; count <= 34; count++) {
        start_reader(SYS_KEYBOARD, false);
        for (unsigned key = 1; key <= count; key++)
            send((char[]){(char)key, 0});
        let_read();
        uint32_t expected[32];
        for (unsigned i = 0; i < 32; i++)
            expected[i] = count - 31 + i;
        expected[0] |= count > 32 ? LOST : 0;
        expect_log(&machine.reports, expected, 32);
    }
}

TEST(each_key_taps_its_button_once_however_often_it_repeats) {
    static const char *const keys[] = {
        "\xe0\x75", "\xe0\x72", "\xe0\x6b", "\xe0\x74", "\x1a", "\x22", "\x5a", "\x66", "\x1d",
        "\x1b",     "\x1c",     "\x23",     "\x2b",     "\x34", "\x24", "\x15", "\x29"};
    start_reader(SYS_TAPS, true);
    uint32_t expected[COUNT_OF(keys)];
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        send(keys[i]);
        send(keys[i]);
        expected[i] = i < 16 ? 1U << i : SYS_BUTTON_A;
    }
    expect_log(&machine.reports, expected, COUNT_OF(keys));
}

TEST(a_tap_waits_to_be_read_and_a_button_is_down_while_either_key_is) {
    start_reader(SYS_TAPS, false);
    send("\x22\xf0\x22\x75\x1d");
    let_read();
    EXPECT_REPORTS(SYS_BUTTON_B | SYS_BUTTON_UP << 8);

    start_reader(SYS_BUTTONS, false);
    send("\x1a\x29\xf0\x1a");
    let_read();
    assert_int_equal(machine.reports.values[0], SYS_BUTTON_A | SYS_BUTTON_SELECT);
}

TEST(random_traffic_noise_and_resets_run_alike) {
    static const char *const traffic[] = {"\xe0", "\xf0", "\xe1", "\x75", "\x1a", "\x29", "\x12"};
    Random random = {1};
    size_t events = 0;
    for (int round = 0; round < 16; round++) {
        machine_begin();
        uint32_t loop = here();
        emit(load(SIZE_WORD, 1, X_IO, SYS_KEYBOARD));
        emit(branch(BRANCH_EQ, 1, 0, 8));
        emit_report(1);
        emit(load(SIZE_WORD, 1, X_IO, SYS_TAPS));
        emit(load(SIZE_WORD, 1, X_IO, SYS_BUTTONS));
        emit_constant(1, round % 2 ? 1 : 400);  // every other round, the queue fills
        emit(addi(1, 1, -1));
        emit(branch(BRANCH_NE, 1, 0, -4));
        emit(jal(0, loop - here()));
        machine_start();
        for (int i = 0; i < 300; i++) {
            unsigned choice = random_between(&random, 0, 39);
            if (choice < 20)
                send(traffic[choice % COUNT_OF(traffic)]);
            else if (choice < 39)
                send_bits(ps2_frame(random_word(&random)), 11, random_between(&random, 32, 99));
            for (int edge = 0; (choice == 39 || i == 299) && edge < 40; edge++)
                drive(random_word(&random) & 1, random_word(&random) & 1,
                      random_between(&random, 1, 24));
            wait_clocks(choice == 39 ? random_between(&random, 8100, 8250) : (int)choice);
        }
        events += machine.reports.count;
    }
    assert_true(events > 1500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MACHINE_TEST(frames_are_taken_from_10_to_30_khz),
        MACHINE_TEST(prefixes_repeats_pause_and_false_shifts),
        MACHINE_TEST(a_start_an_overrun_or_a_damaged_frame_lets_every_key_up_and_ends_the_prefixes),
        MACHINE_TEST(a_bit_may_last_8192_clocks),
        MACHINE_TEST(a_pulse_of_the_clock_counts_from_16_clocks),
        MACHINE_TEST(a_byte_shows_19_clocks_after_its_last_fall),
        MACHINE_TEST(a_full_queue_drops_its_oldest_and_says_so),
        MACHINE_TEST(each_key_taps_its_button_once_however_often_it_repeats),
        MACHINE_TEST(a_tap_waits_to_be_read_and_a_button_is_down_while_either_key_is),
        MACHINE_TEST(random_traffic_noise_and_resets_run_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
