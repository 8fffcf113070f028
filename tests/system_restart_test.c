// The knock, the boot ROM's place in the system, and SYS_START. The ROMs here are the tests' own.
#include "tests/support/machine.h"

enum { KNOCK_CLOCKS = 15 * 250 + 241 };  // from the first start bit to the clock of reset

static void install_rom(void) {
    emit(store(SIZE_WORD, 0, X_IO, SYS_EXIT));
    engine_load_rom(machine.engine, code.words, code.count);
}

static void send(uint8_t byte, int count) {
    for (int i = 0; i < count; i++) {
        while (engine_clock(machine.engine) < engine_uart_idle(machine.engine))
            machine_run_until(engine_uart_idle(machine.engine));
        engine_push_uart(machine.engine, byte);
    }
}

static void expect_restart_in(uint64_t clock) {
    unsigned restarts = engine_restarts(machine.engine);
    machine_run_until(clock);
    assert_int_equal(engine_restarts(machine.engine), restarts);
    machine_run_until(clock + 1);
    assert_int_equal(engine_restarts(machine.engine), restarts + 1);
    assert_int_equal(engine_clock(machine.engine), 0);
    machine.reports.count = 0;
}

static void knock(void) {
    send(0xfe, 16);
    expect_restart_in(engine_clock(machine.engine) + 241);
}

static void emit_report_pc(void) {
    emit(upper(OPCODE_AUIPC, 1, 0));
    emit_report(1);
}

static void start_plain_program(void) {
    machine_begin();
    emit_report_pc();
    machine_start();
}

TEST(a_knock_starts_the_rom_whatever_the_program_is_doing) {
    const uint32_t endings[] = {jal(0, 0), INSTRUCTION_WFI, 0, addi(0, 0, 0)};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        unsigned profile = i % PROFILE_COUNT;
        machine_open(profile);
        machine_begin();
        emit_report_load(X_IO, SYS_TIMER);
        emit_report_pc();
        emit_report_load(X_IO, SYS_PROFILE);
        emit_report_load(X_IO, SYS_UART_DATA);
        install_rom();
        machine_begin();
        emit(endings[i]);
        machine_start();
        machine_run_until(100000);
        knock();
        assert_false(machine_run_to_halt()->halt.trapped);
        EXPECT_REPORTS(39, 0xc0000010, profile, 0xfe);
        machine_run_until(80000);
    }
}

TEST(another_byte_or_the_reset_pin_starts_the_count_again) {
    start_plain_program();
    send(0xfe, 15);
    send(0xff, 1);
    send(0xfe, 15);
    machine_run_until(engine_uart_idle(machine.engine));
    machine_reset();
    knock();
    knock();
    assert_int_equal(engine_restarts(machine.engine), 2);
}

TEST(the_reset_pin_keeps_the_flag_and_cancels_a_knock_not_yet_heard) {
    for (unsigned delay = 240; delay <= 242; delay++) {
        machine_open(PROFILE_SMALL);
        machine_begin();
        emit_report_pc();
        install_rom();
        start_plain_program();
        send(0xfe, 16);
        machine_run_until(engine_clock(machine.engine) + delay);
        machine_reset();
        machine_run_to_halt();
        EXPECT_REPORTS(delay == 240 ? 0x80000008 : 0xc0000008);
    }
}

TEST(the_rom_reads_itself_writes_the_first_word_and_starts_the_program) {
    machine_begin();
    emit_constant(2, SYS_ROM);
    emit_report_load(2, 0);
    emit(load(SIZE_BYTE, 1, 2, 7));
    emit_report(1);
    emit_constant(2, SYS_RAM);
    emit_store_value(2, 0, jal(0, 8));
    emit(store(SIZE_WORD, 0, X_IO, SYS_START));  // at 37 + 4 + 9 + 9 + 4 + 8
    install_rom();
    code.count = 0;
    emit(0);
    emit(0);
    emit(upper(OPCODE_LUI, X_IO, SYS_IO));
    emit(store(SIZE_WORD, 0, X_IO, SYS_START));  // which now does nothing
    emit_report_load(X_IO, SYS_TIMER);
    machine_start();
    knock();
    machine_run_until(70);
    EXPECT_REPORTS(0x10000fb7, 0x40);
    expect_restart_in(75);
    assert_false(machine_run_to_halt()->halt.trapped);
    EXPECT_REPORTS(44);
    assert_int_equal(engine_restarts(machine.engine), 2);
}

TEST(code_comes_from_one_memory_and_the_rom_is_there_only_while_loading) {
    const uint32_t jump = jalr(0, 1, 0);
    const uint32_t read = load(SIZE_WORD, 0, 1, 0);
    const struct {
        bool loading;
        uint32_t instruction, address, cause;
    } cases[] = {
        {false, jump, SYS_ROM, CAUSE_FETCH_FAULT},
        {false, read, SYS_ROM, CAUSE_LOAD_FAULT},
        {true, jump, SYS_RAM, CAUSE_FETCH_FAULT},
        {true, jump, SYS_ROM + 2048, CAUSE_FETCH_FAULT},
        {true, read, SYS_ROM + 2048, CAUSE_LOAD_FAULT},
        {true, read, SYS_ROM - 4, CAUSE_LOAD_FAULT},
        {true, store(SIZE_WORD, 0, 1, 0), SYS_ROM + 4, CAUSE_STORE_FAULT},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        machine_begin();
        emit_constant(1, cases[i].address);
        emit(cases[i].instruction);
        install_rom();
        machine_start();
        if (cases[i].loading)
            knock();
        const Halt *halt = &machine_run_to_halt()->halt;
        assert_true(halt->trapped);
        assert_int_equal(halt->cause, cases[i].cause);
        assert_int_equal(halt->value, cases[i].address);
    }
}

// The ROM's next instruction then starts at 40 + 5 * turns.
static void emit_delay(int turns) {
    emit_constant(1, turns);
    emit(addi(1, 1, -1));
    emit(branch(BRANCH_NE, 1, 0, -4));
}

// Enters the ROM, and has it knocked at so that the clock of reset is `clock`.
static void knock_at_the_rom(unsigned clock) {
    start_plain_program();
    knock();
    machine_run_until(clock - KNOCK_CLOCKS);
    send(0xfe, 16);
}

TEST(a_knock_wins_over_a_start_in_the_same_clock) {
    machine_begin();
    emit_delay(1000);
    emit(store(SIZE_WORD, 0, X_IO, SYS_START));
    install_rom();
    for (unsigned clock = 5040; clock <= 5048; clock++) {
        knock_at_the_rom(clock);
        expect_restart_in(clock < 5044 ? clock : 5044);
        if (clock > 5044)
            expect_restart_in(clock - 5045);
        expect_restart_in(5044);  // so the ROM ran
    }
}

TEST(a_byte_on_its_way_out_is_finished) {
    machine_begin();
    emit_delay(1000);
    emit_store_value(X_IO, SYS_UART_DATA, 0x5a);  // holds from 5047, and is over at 5297
    install_rom();
    const unsigned clocks[] = {5046, 5047, 5048, 5072, 5200, 5295, 5296, 5297};
    for (size_t i = 0; i < COUNT_OF(clocks); i++) {
        knock_at_the_rom(clocks[i]);
        expect_restart_in(clocks[i]);
        machine_run_until(1000);
        expect_log(&machine.uart, (const uint32_t[]){0x5a}, clocks[i] >= 5047);
    }
}

TEST(restarts_at_any_moment_of_a_busy_program_run_alike) {
    Random random = {1};
    machine_open(PROFILE_SMALL);
    machine_begin();
    emit_constant(2, SYS_RAM + 1024);
    emit(addi(4, 0, 100));
    uint32_t loop = here();
    emit_report_load(X_IO, SYS_UART_STATUS);
    emit_report_load(X_IO, SYS_UART_DATA);
    emit_report_load(2, 0);
    emit(load(SIZE_WORD, 3, X_IO, SYS_TIMER));
    emit(store(SIZE_WORD, 3, 2, 0));
    emit(store(SIZE_WORD, 3, X_IO, SYS_UART_DATA));
    emit(store(SIZE_WORD, 3, X_IO, SYS_ALARM));
    emit(store(SIZE_WORD, 3, X_GPU, GPU_IRQ_ENABLE));
    emit(addi(4, 4, -1));
    emit(branch(BRANCH_NE, 4, 0, loop - here()));
    emit(store(SIZE_WORD, 0, X_IO, SYS_START));
    install_rom();
    machine_start();
    for (int i = 0; i < 300; i++) {
        machine.reports.count = 0;
        machine_run_until(engine_clock(machine.engine) + random_between(&random, 0, 3000));
        send(0xfe, 16);
        machine_run_until(engine_uart_idle(machine.engine));
    }
    assert_true(engine_restarts(machine.engine) > 400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MACHINE_TEST(a_knock_starts_the_rom_whatever_the_program_is_doing),
        MACHINE_TEST(another_byte_or_the_reset_pin_starts_the_count_again),
        MACHINE_TEST(the_reset_pin_keeps_the_flag_and_cancels_a_knock_not_yet_heard),
        MACHINE_TEST(the_rom_reads_itself_writes_the_first_word_and_starts_the_program),
        MACHINE_TEST(code_comes_from_one_memory_and_the_rom_is_there_only_while_loading),
        MACHINE_TEST(a_knock_wins_over_a_start_in_the_same_clock),
        MACHINE_TEST(a_byte_on_its_way_out_is_finished),
        MACHINE_TEST(restarts_at_any_moment_of_a_busy_program_run_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
