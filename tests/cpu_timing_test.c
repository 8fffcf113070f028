// The clocks that docs/reference/system.md publishes, for instructions and for interrupts.
#include "tests/support/machine.h"

enum { X_DATA = 5, X_ONE = 6 };
enum { ROW_0_RASTER_CLOCK = 70264 };  // Row -1's cutoff

typedef struct {
    uint32_t instruction;
    unsigned clocks;
} Timed;

// One of each kind. Each leads to the word after it.
static size_t timed_instructions(Timed *list) {
    const Timed timed[] = {
        {addi(1, 1, 1), 2},
        {op(0, ALU_SLL, 2, 1, 1), 2},
        {upper(OPCODE_LUI, 2, 0), 2},
        {OPCODE_FENCE, 2},
        {OPCODE_FENCE | 1 << 12, 2},
        {branch(BRANCH_NE, 0, 0, 64), 2},
        {branch(BRANCH_EQ, 0, 0, 4), 3},
        {jal(0, 4), 3},
        {upper(OPCODE_AUIPC, 2, 0), 2},
        {jalr(0, 2, 8), 3},
        {csr(CSR_WRITE, 2, CSR_MSCRATCH, 1), 3},
        {store(SIZE_BYTE, 1, X_DATA, 1), 4},
        {store(SIZE_WORD, 1, X_IO, SYS_BUTTONS), 4},
        {store(SIZE_WORD, 0, X_GPU, GPU_LAYERS), 4},
        {load(SIZE_HALF, 2, X_DATA, 2), 5},
        {load(SIZE_WORD, 2, X_IO, SYS_TIMER), 5},
        {load(SIZE_WORD, 2, X_GPU, GPU_STATUS), 5},
        {op(FUNCT7_MULDIV, M_MUL, 2, 1, 1), 4},
        {op(FUNCT7_MULDIV, M_MULHSU, 2, 1, 1), 4},
        {op(FUNCT7_MULDIV, M_DIV, 2, 1, 0), 37},
        {op(FUNCT7_MULDIV, M_REMU, 2, 1, X_ONE), 37},
    };
    for (size_t i = 0; i < COUNT_OF(timed); i++)
        list[i] = timed[i];
    return COUNT_OF(timed);
}

static void begin(void) {
    machine_begin();
    emit_constant(X_DATA, SYS_RAM + 0x8000);
    emit(addi(X_ONE, 0, 1));
}

// From the end of one report to the start of the next.
static uint64_t clocks_after_report(size_t report) {
    assert_true(report + 1 < machine.reports.count);
    return machine.reports.clocks[report + 1] - machine.reports.clocks[report] - 4;
}

TEST(the_first_instruction_starts_at_clock_33) {
    machine_begin();  // Two instructions of 2 clocks
    emit_report(0);
    machine_run();
    assert_int_equal(machine.reports.clocks[0], 33 + 4);
}

TEST(each_class_takes_its_published_clocks) {
    Timed timed[32];
    size_t count = timed_instructions(timed);
    uint64_t before = 0;
    for (size_t last = 0; last < count; last++) {
        begin();
        emit_report(0);
        for (size_t i = 0; i <= last; i++)
            emit(timed[i].instruction);
        emit_report(0);
        machine_run();
        if (clocks_after_report(0) - before != timed[last].clocks)
            fail_msg("%#x does not take %u clocks", timed[last].instruction, timed[last].clocks);
        before = clocks_after_report(0);
    }
}

TEST(an_exception_takes_4_clocks_and_mret_3) {
    const uint32_t faults[] = {0, INSTRUCTION_ECALL, load(SIZE_WORD, 1, 0, 0), jal(0, 2),
                               store(SIZE_HALF, 0, X_DATA, 1)};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        begin();
        size_t jump = begin_handler(X_SCRATCH);
        emit_report(0);
        emit(csr(CSR_WRITE, 0, CSR_MEPC, 7));
        emit(INSTRUCTION_MRET);
        end_handler(jump);
        emit_constant(7, here() + 16);
        emit_report(0);
        emit(faults[i]);
        emit_report(0);
        machine_run();
        assert_int_equal(clocks_after_report(0), 4);
        assert_int_equal(clocks_after_report(1), 3 + 3);
    }
}

TEST(a_load_waits_for_the_gpu) {
    machine_begin();
    emit_report(0);
    emit(load(SIZE_WORD, 1, X_GPU, GPU_DISPLAY));
    emit_report(0);
    machine_run();
    // The first beat is clock 128, the read is done 4 later, and the load ends in the next clock.
    assert_int_equal(machine.reports.clocks[1], 128 + 4 + 2);
}

// Reports mepc and mcause, and masks all interrupts.
static void emit_interrupt_handler(void) {
    size_t jump = begin_handler(X_SCRATCH);
    emit_report(0);
    emit_report_csr(CSR_MEPC);
    emit_report_csr(CSR_MCAUSE);
    emit(csr(CSR_WRITE, 0, CSR_MIE, 0));
    emit(INSTRUCTION_MRET);
    end_handler(jump);
}

// Sleeps with MIE clear, so that the next instruction starts at `clock`.
static void emit_sleep_until(uint32_t clock) {
    emit_store_value(X_IO, SYS_ALARM, clock - 2);
    emit_csr_value(CSR_MIE, CSR_MIE_TIMER_MASK);
    emit(INSTRUCTION_WFI);
}

// Runs the timed instructions from `start`, with the line rising `late` clocks after that.
static void expect_interrupt_between_instructions(bool from_gpu, unsigned late) {
    uint32_t start = from_gpu ? ROW_0_RASTER_CLOCK - late : 400;
    begin();
    emit_interrupt_handler();
    emit_store_value(X_GPU, GPU_IRQ_ENABLE, GPU_EVENTS_RASTER_MASK);
    emit_sleep_until(start - 8 - 7 - 3);
    emit_store_value(X_IO, SYS_ALARM, start + late - 1);
    emit_csr_value(CSR_MIE, from_gpu ? CSR_MIE_GPU_MASK : CSR_MIE_TIMER_MASK);
    emit(csr(CSR_SET | CSR_IMMEDIATE, 0, CSR_MSTATUS, CSR_MSTATUS_MIE_MASK));

    Timed timed[32];
    size_t count = timed_instructions(timed);
    uint32_t stopped_pc = here();
    uint32_t stopped_clock = start;
    for (size_t i = 0; i < count; i++) {
        emit(timed[i].instruction);
        if (stopped_clock < start + late) {
            stopped_pc = here();
            stopped_clock += timed[i].clocks;
        }
    }
    emit_report(1);
    machine_run();
    EXPECT_REPORTS(0, stopped_pc, from_gpu ? 0x8000000b : 0x80000007, 1);
    assert_int_equal(machine.reports.clocks[0], stopped_clock + 3);
}

enum { TIMED_CLOCKS = 135 };

TEST(a_timer_interrupt_at_any_clock_waits_for_the_next_instruction) {
    for (unsigned late = 0; late <= TIMED_CLOCKS; late++)
        expect_interrupt_between_instructions(false, late);
}

TEST(a_gpu_interrupt_at_any_clock_waits_for_the_next_instruction) {
    // Each run needs a whole vertical blank, so this stops just inside the first division.
    for (unsigned late = 0; late <= TIMED_CLOCKS - 2 * 37 + 1; late++)
        expect_interrupt_between_instructions(true, late);
}

TEST(wfi_takes_3_clocks_or_sleeps_until_an_interrupt_is_pending) {
    enum { WFI_CLOCK = MACHINE_FIRST_CLOCK + 8 + 7 };
    for (unsigned rises = WFI_CLOCK - 3; rises < WFI_CLOCK + 6; rises++) {
        machine_begin();
        emit_sleep_until(rises + 1);
        emit_report(0);
        machine_run();
        assert_int_equal(machine.reports.clocks[0],
                         rises > WFI_CLOCK + 2 ? rises + 1 : WFI_CLOCK + 3);
    }
}

TEST(a_handler_starts_4_clocks_after_the_line_wakes_the_cpu) {
    machine_begin();
    emit_interrupt_handler();
    emit_csr_value(CSR_MSTATUS, CSR_MSTATUS_MIE_MASK);
    emit_sleep_until(1001);
    uint32_t after_wfi = here();
    machine_run();
    EXPECT_REPORTS(0, after_wfi, 0x80000007);
    assert_int_equal(machine.timer_edges.clocks[0], 1000);
    assert_int_equal(machine.reports.clocks[0], 1004);
}

TEST(a_masked_interrupt_does_not_end_wfi) {
    machine_begin();
    emit_store_value(X_IO, SYS_ALARM, 100);
    emit_store_value(X_GPU, GPU_IRQ_ENABLE, GPU_EVENTS_RASTER_MASK);
    emit_csr_value(CSR_MIE, CSR_MIE_GPU_MASK);
    emit(INSTRUCTION_WFI);
    emit_report(0);
    machine_run();
    assert_int_equal(machine.reports.clocks[0], ROW_0_RASTER_CLOCK + 1);
}

TEST(the_gpus_interrupt_goes_before_the_timers) {
    machine_begin();
    emit_interrupt_handler();
    emit_store_value(X_GPU, GPU_IRQ_ENABLE, GPU_EVENTS_RASTER_MASK);
    emit_sleep_until(ROW_0_RASTER_CLOCK);
    emit_csr_value(CSR_MIE, ~0U);
    emit_report_csr(CSR_MIP);
    emit_csr_value(CSR_MSTATUS, CSR_MSTATUS_MIE_MASK);
    uint32_t first_with_mie = here();
    machine_run();
    EXPECT_REPORTS(0x880, 0, first_with_mie, 0x8000000b);
}

TEST(mip_gives_the_lines_in_the_instructions_first_clock) {
    enum { READ_CLOCK = MACHINE_FIRST_CLOCK + 8 };
    for (unsigned late = 0; late < 2; late++) {
        machine_begin();
        emit_store_value(X_IO, SYS_ALARM, READ_CLOCK + late - 1);
        emit_report_csr(CSR_MIP);
        machine_run();
        EXPECT_REPORTS(late ? 0 : CSR_MIE_TIMER_MASK);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MACHINE_TEST(the_first_instruction_starts_at_clock_33),
        MACHINE_TEST(each_class_takes_its_published_clocks),
        MACHINE_TEST(an_exception_takes_4_clocks_and_mret_3),
        MACHINE_TEST(a_load_waits_for_the_gpu),
        MACHINE_TEST(a_timer_interrupt_at_any_clock_waits_for_the_next_instruction),
        MACHINE_TEST(a_gpu_interrupt_at_any_clock_waits_for_the_next_instruction),
        MACHINE_TEST(wfi_takes_3_clocks_or_sleeps_until_an_interrupt_is_pending),
        MACHINE_TEST(a_handler_starts_4_clocks_after_the_line_wakes_the_cpu),
        MACHINE_TEST(a_masked_interrupt_does_not_end_wfi),
        MACHINE_TEST(the_gpus_interrupt_goes_before_the_timers),
        MACHINE_TEST(mip_gives_the_lines_in_the_instructions_first_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
