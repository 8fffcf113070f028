// The timer, the UART, the buttons and the exit, to the clock.
#include <stdlib.h>

#include "model/system.h"
#include "tests/support/machine.h"

// The clock in which the program's next instruction starts, for as long as it uses only these.
static unsigned now;

static void begin(void) {
    machine_begin();
    now = MACHINE_FIRST_CLOCK;
}

// Makes the next load or store present its access at `clock`.
static void wait_to_access_at(unsigned clock) {
    assert_true(clock - 2 == now || clock - 2 > now + 1);
    if ((clock - now) % 2) {
        emit(jal(0, 4));
        now += 3;
    }
    for (; now < clock - 2; now += 2)
        emit(addi(0, 0, 0));
}

static void write_at(unsigned clock, unsigned offset, uint32_t value) {
    emit_constant(1, value);
    now += 4;
    wait_to_access_at(clock);
    emit(store(SIZE_WORD, 1, X_IO, offset));
    now += 4;
}

static void report_read_at(unsigned clock, unsigned offset) {
    wait_to_access_at(clock);
    emit_report_load(X_IO, offset);
    now += 9;
}

static void expect_entry(const MachineLog *log, size_t index, uint64_t clock, uint32_t value) {
    assert_true(index < log->count);
    assert_int_equal(log->clocks[index], clock);
    assert_int_equal(log->values[index], value);
}

TEST(the_timer_is_the_clocks_number_and_ignores_writes) {
    begin();
    report_read_at(100, SYS_TIMER);
    write_at(200, SYS_TIMER, 0);
    report_read_at(301, SYS_TIMER);
    machine_run();
    EXPECT_REPORTS(100, 301);
}

TEST(registers_reset_to_zero_and_unused_ones_stay_so) {
    for (unsigned offset = 0; offset < REPORT_OFFSET; offset += 4) {
        begin();
        report_read_at(50, offset);
        if (offset != SYS_EXIT)
            write_at(100, offset, ~0U);
        report_read_at(150, offset);
        machine_run();
        if (offset == SYS_PROFILE)
            EXPECT_REPORTS(PROFILE_LARGE, PROFILE_LARGE);
        else if (offset != SYS_TIMER)
            EXPECT_REPORTS(0, offset == SYS_ALARM ? ~0U : 0);
    }
}

TEST(a_narrow_store_fills_the_register) {
    begin();
    emit_constant(1, 0x12345678);
    emit(store(SIZE_BYTE, 1, X_IO, SYS_ALARM + 1));
    emit_report_load(X_IO, SYS_ALARM);
    emit(store(SIZE_HALF, 1, X_IO, SYS_ALARM + 2));
    emit_report_load(X_IO, SYS_ALARM);
    machine_run();
    EXPECT_REPORTS(0x78787878, 0x56785678);
}

TEST(the_alarm_rings_once_the_timer_has_reached_it) {
    // The write holds from clock 101.
    const uint32_t cases[][2] = {{200, 201},        {102, 103},        {101, 102},     {100, 102},
                                 {0x80000066, 102}, {0xffffffff, 102}, {0x80000065, 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        begin();
        write_at(100, SYS_ALARM, cases[i][0]);
        machine_run();
        machine_run_until(1000);
        assert_int_equal(machine.timer_edges.count, cases[i][1] != 0);
        if (cases[i][1])
            expect_entry(&machine.timer_edges, 0, cases[i][1], 1);
    }
}

TEST(writing_the_alarm_lowers_the_line) {
    for (unsigned clock = 199; clock <= 202; clock++) {
        begin();
        write_at(100, SYS_ALARM, 200);
        write_at(clock, SYS_ALARM, 300);
        machine_run();
        machine_run_until(1000);
        assert_int_equal(machine.timer_edges.count, clock > 200 ? 3 : 1);
        expect_entry(&machine.timer_edges, machine.timer_edges.count - 1, 301, 1);
        if (clock > 200)
            expect_entry(&machine.timer_edges, 1, clock + 1, 0);
    }
}

TEST(a_byte_takes_250_clocks_and_a_write_meanwhile_is_lost) {
    for (unsigned clock = 350; clock <= 351; clock++) {
        begin();
        write_at(100, SYS_UART_DATA, 0x1a5);
        report_read_at(clock, SYS_UART_STATUS);
        write_at(500, SYS_UART_DATA, 0x00);
        write_at(clock + 400, SYS_UART_DATA, 0xff);
        machine_run();
        machine_run_until(1200);
        EXPECT_REPORTS(SYS_UART_STATUS_SENDING(clock == 350));
        expect_entry(&machine.uart, 0, 101, 0xa5);
        expect_entry(&machine.uart, 1, 501, 0x00);
        assert_int_equal(machine.uart.count, clock == 350 ? 2 : 3);
    }
}

TEST(a_byte_is_received_240_clocks_after_it_starts) {
    for (unsigned clock = 339; clock <= 340; clock++) {
        begin();
        report_read_at(clock, SYS_UART_STATUS);
        report_read_at(400, SYS_UART_DATA);
        report_read_at(420, SYS_UART_STATUS);
        report_read_at(440, SYS_UART_DATA);
        machine_start();
        machine_run_until(100);
        assert_true(engine_send_uart(machine.engine, 0xc6));
        machine_run_to_halt();
        EXPECT_REPORTS(SYS_UART_STATUS_RECEIVED(clock == 340), 0xc6, 0, 0xc6);
    }
}

TEST(every_byte_comes_back_from_an_echo) {
    begin();
    uint32_t loop = here();
    emit(load(SIZE_WORD, 1, X_IO, SYS_UART_STATUS));
    emit(addi(1, 1, -SYS_UART_STATUS_RECEIVED_MASK));
    emit(branch(BRANCH_NE, 1, 0, loop - here()));
    emit(load(SIZE_WORD, 1, X_IO, SYS_UART_DATA));
    emit(store(SIZE_WORD, 1, X_IO, SYS_UART_DATA));
    emit(jal(0, loop - here()));
    machine_start();
    uint32_t bytes[256];
    for (unsigned byte = 0; byte < COUNT_OF(bytes); byte++) {
        bytes[byte] = byte;
        assert_true(engine_send_uart(machine.engine, byte));
        machine_run_until(engine_clock(machine.engine) + 300);
    }
    machine_run_until(engine_clock(machine.engine) + 300);
    expect_log(&machine.uart, bytes, COUNT_OF(bytes));
}

static void keep_read(void *context, const struct system_access *access) {
    if (access->address == SYS_IO + REPORT_OFFSET)
        *(uint32_t *)context = *(uint32_t *)context << 8 | access->data;
}

// An engine never sends a byte too early, so this drives the model itself. tests/uart_bench.v has
// the same cases for the RTL.
TEST(a_byte_that_replaces_an_unread_one_is_an_overrun) {
    // A read just before the second byte arrives, and one just as it does.
    const uint32_t cases[][2] = {{489, 0x00110222}, {490, 0x00220022}, {600, 0x06220022}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        begin();
        report_read_at(cases[i][0] == 600 ? 550 : 100, SYS_UART_STATUS);
        report_read_at(cases[i][0], SYS_UART_DATA);
        report_read_at(700, SYS_UART_STATUS);
        report_read_at(720, SYS_UART_DATA);

        uint32_t reads = 0;
        struct system *system = malloc(sizeof *system);
        assert_true(system_init(system, PROFILE_SMALL, 0x888));
        system->output = (struct system_output){&reads, .access = keep_read};
        for (size_t word = 0; word < code.count; word++)
            system->cpu.ram[word] = code.words[word];
        assert_true(system_uart_receive(system, 0x11));
        system_run(system, 249);
        assert_false(system_uart_receive(system, 0x33));
        system_run(system, 250);
        assert_true(system_uart_receive(system, 0x22));
        system_run(system, 800);
        free(system);
        assert_int_equal(reads, cases[i][1]);
    }
}

TEST(buttons_are_read_in_the_clock_of_the_access) {
    for (unsigned clock = 99; clock <= 100; clock++) {
        begin();
        report_read_at(clock, SYS_BUTTONS);
        machine_start();
        engine_set_buttons(machine.engine, 0x5aa5);
        machine_run_until(100);
        engine_set_buttons(machine.engine, 0xa55a);
        machine_run_to_halt();
        EXPECT_REPORTS(clock < 100 ? 0x5aa5 : 0xa55a);
    }
}

TEST(exit_halts_the_cpu_and_nothing_else) {
    begin();
    write_at(100, SYS_ALARM, 5000);
    write_at(150, SYS_EXIT, 0x1c8);
    emit_report(0);
    machine_start();
    const Event *event = machine_run_to_halt();
    assert_false(event->halt.trapped);
    assert_int_equal(event->halt.exit_status, 0xc8);
    assert_int_equal(event->clock, 151);

    machine_run_until(GPU_FRAME_CLOCKS / 8);  // The engine checks the sync all the while
    assert_int_equal(machine.reports.count, 0);
    expect_entry(&machine.timer_edges, 0, 5001, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MACHINE_TEST(the_timer_is_the_clocks_number_and_ignores_writes),
        MACHINE_TEST(registers_reset_to_zero_and_unused_ones_stay_so),
        MACHINE_TEST(a_narrow_store_fills_the_register),
        MACHINE_TEST(the_alarm_rings_once_the_timer_has_reached_it),
        MACHINE_TEST(writing_the_alarm_lowers_the_line),
        MACHINE_TEST(a_byte_takes_250_clocks_and_a_write_meanwhile_is_lost),
        MACHINE_TEST(a_byte_is_received_240_clocks_after_it_starts),
        MACHINE_TEST(every_byte_comes_back_from_an_echo),
        cmocka_unit_test(a_byte_that_replaces_an_unread_one_is_an_overrun),
        MACHINE_TEST(buttons_are_read_in_the_clock_of_the_access),
        MACHINE_TEST(exit_halts_the_cpu_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
