// What QEMU cannot vouch for: the memory map, misaligned addresses, the bits that CSRs leave out,
// reset, and halting.
#include "model/profile.h"
#include "tests/support/machine.h"

#define DATA (SYS_RAM + 0x2000)
enum { X_ADDRESS = 5, NO_TRAP = 99 };

static void expect_trapped(const Event *event, uint32_t cause, uint32_t pc, uint32_t value) {
    assert_true(event->halt.trapped);
    assert_int_equal(event->halt.cause, cause);
    assert_int_equal(event->halt.pc, pc);
    assert_int_equal(event->halt.value, value);
}

static void expect_access(uint32_t instruction, uint32_t address, uint32_t cause) {
    machine_begin();
    emit_constant(X_ADDRESS, address);
    uint32_t pc = here();
    emit(instruction);
    machine_start();
    const Event *event = machine_run_to_halt();
    if (cause == NO_TRAP)
        assert_false(event->halt.trapped);
    else
        expect_trapped(event, cause, cause == CAUSE_FETCH_FAULT ? address : pc, address);
}

static void expect_load_and_store(uint32_t address, unsigned size, uint32_t on_load,
                                  uint32_t on_store) {
    expect_access(load(size, 1, X_ADDRESS, 0), address, on_load);
    expect_access(store(size, 0, X_ADDRESS, 0), address, on_store);
}

TEST(only_the_memory_map_can_be_reached) {
    for (unsigned profile = 0; profile_by_number(profile); profile++) {
        machine_open(profile);
        const uint32_t regions[][2] = {{SYS_IO, SYS_IO_SPAN},
                                       {SYS_GPU, SYS_GPU_SPAN},
                                       {SYS_RAM, profile_by_number(profile)->ram_bytes}};
        for (size_t i = 0; i < COUNT_OF(regions); i++) {
            uint32_t start = regions[i][0];
            uint32_t bytes = regions[i][1];
            expect_load_and_store(start + bytes - 1, SIZE_BYTE, NO_TRAP, NO_TRAP);
            expect_load_and_store(start - 1, SIZE_BYTE, CAUSE_LOAD_FAULT, CAUSE_STORE_FAULT);
            // No address line is ignored.
            for (uint32_t bit = bytes; bit != 0; bit <<= 1)
                expect_load_and_store(start ^ bit, SIZE_WORD, CAUSE_LOAD_FAULT, CAUSE_STORE_FAULT);
        }
    }
}

TEST(rams_first_word_cannot_be_written) {
    expect_load_and_store(SYS_RAM + 3, SIZE_BYTE, NO_TRAP, CAUSE_STORE_FAULT);
    for (uint32_t bit = 4; bit < PROFILE_LARGE_RAM_BYTES; bit <<= 1)
        expect_load_and_store(SYS_RAM + bit, SIZE_WORD, NO_TRAP, NO_TRAP);
}

TEST(code_runs_only_from_ram) {
    const uint32_t targets[] = {0, SYS_IO, SYS_GPU, SYS_RAM - 4, SYS_RAM + PROFILE_LARGE_RAM_BYTES};
    for (size_t i = 0; i < COUNT_OF(targets); i++)
        expect_access(jalr(0, X_ADDRESS, 0), targets[i], CAUSE_FETCH_FAULT);
}

TEST(running_off_the_end_of_ram_faults) {
    uint32_t end = SYS_RAM + PROFILE_LARGE_RAM_BYTES;
    machine_begin();
    emit_constant(X_ADDRESS, end);
    emit_store_value(X_ADDRESS, -4, addi(0, 0, 0));
    emit(jalr(0, X_ADDRESS, -4));
    machine_start();
    expect_trapped(machine_run_to_halt(), CAUSE_FETCH_FAULT, end, end);
}

TEST(a_misaligned_access_traps_even_outside_the_map) {
    const uint32_t bases[] = {DATA, SYS_GPU + GPU_MAP_MEMORY, SYS_IO + SYS_TIMER, 0};
    for (size_t i = 0; i < COUNT_OF(bases); i++)
        for (unsigned size = SIZE_HALF; size <= SIZE_WORD; size++)
            for (unsigned offset = 1; offset < 4; offset++)
                if (size == SIZE_WORD || offset != 2)
                    expect_load_and_store(bases[i] + offset, size, CAUSE_LOAD_MISALIGNED,
                                          CAUSE_STORE_MISALIGNED);
}

// mtval must be `value_from_pc` past the instruction or, if that is 0, DATA + 2.
static void expect_no_effect(uint32_t instruction, uint32_t cause, int32_t value_from_pc) {
    machine_begin();
    size_t jump = begin_handler(X_SCRATCH);
    emit_report_csr(CSR_MCAUSE);
    emit_report_csr(CSR_MEPC);
    emit_report_csr(CSR_MTVAL);
    emit_report(1);
    emit_report_load(X_ADDRESS, 0);
    emit(store(SIZE_WORD, 0, X_IO, SYS_EXIT));
    end_handler(jump);
    emit(addi(1, 0, 77));
    emit_constant(X_ADDRESS, DATA);
    emit_store_value(X_ADDRESS, 0, 88);
    uint32_t pc = here();
    emit(instruction);
    machine_run();
    EXPECT_REPORTS(cause, pc, value_from_pc ? pc + value_from_pc : DATA + 2, 77, 88);
}

TEST(a_misaligned_instruction_has_no_other_effect) {
    expect_no_effect(load(SIZE_WORD, 1, X_ADDRESS, 2), CAUSE_LOAD_MISALIGNED, 0);
    expect_no_effect(store(SIZE_WORD, 1, X_ADDRESS, 2), CAUSE_STORE_MISALIGNED, 0);
    expect_no_effect(jalr(1, X_ADDRESS, 3), CAUSE_JUMP_MISALIGNED, 0);
    expect_no_effect(jal(1, -6), CAUSE_JUMP_MISALIGNED, -6);
    expect_no_effect(branch(BRANCH_EQ, 0, 0, 10), CAUSE_JUMP_MISALIGNED, 10);
}

// A misaligned jump shows its target in mtval, however far away that is.
TEST(every_bit_of_a_jumps_offset_counts) {
    for (int32_t bit = 4; bit <= 1 << 20; bit <<= 1) {
        int32_t offset = (bit == 1 << 20 ? -bit : bit) + 2;
        expect_no_effect(jal(1, offset), CAUSE_JUMP_MISALIGNED, offset);
        offset = (bit == 1 << 12 ? -bit : bit) + 2;
        if (bit <= 1 << 12)
            expect_no_effect(branch(BRANCH_GE, 1, 0, offset), CAUSE_JUMP_MISALIGNED, offset);
    }
}

TEST(a_misaligned_branch_that_is_not_taken_does_not_trap) {
    expect_access(branch(BRANCH_NE, 0, 0, 10), 0, NO_TRAP);
}

TEST(a_store_can_change_the_next_instruction) {
    machine_begin();
    emit_constant(X_ADDRESS, here() + 20);
    emit_store_value(X_ADDRESS, 0, addi(1, 0, 2));
    emit(addi(1, 0, 1));
    emit_report(1);
    machine_run();
    EXPECT_REPORTS(2);
}

static const unsigned CSRS[] = {CSR_MSTATUS,  CSR_MISA, CSR_MIE,    CSR_MTVEC, CSR_MIP,
                                CSR_MSCRATCH, CSR_MEPC, CSR_MCAUSE, CSR_MTVAL};

TEST(csrs_keep_only_their_bits_and_reset_clears_them) {
    machine_begin();
    for (size_t i = 0; i < COUNT_OF(CSRS); i++)
        emit_csr_value(CSRS[i], ~0U);
    for (size_t i = 0; i < COUNT_OF(CSRS); i++)
        emit_report_csr(CSRS[i]);
    machine_run();
    EXPECT_REPORTS(0x1888, 0x40001100, 0x880, ~3U, 0, ~0U, ~3U, 0x8000000f, ~0U);

    machine_begin();
    for (size_t i = 0; i < COUNT_OF(CSRS); i++)
        emit_report_csr(CSRS[i]);
    for (unsigned number = CSR_MVENDORID; number <= CSR_MHARTID; number++)
        emit_report_csr(number);
    machine_run();
    EXPECT_REPORTS(0x1800, 0x40001100, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
}

TEST(only_the_listed_csrs_exist) {
    machine_begin();
    size_t jump = begin_handler(X_SCRATCH);
    emit(csr(CSR_SET, X_SCRATCH, CSR_MEPC, 0));
    emit(addi(X_SCRATCH, X_SCRATCH, 12));
    emit(csr(CSR_WRITE, 0, CSR_MEPC, X_SCRATCH));
    emit(INSTRUCTION_MRET);
    end_handler(jump);
    for (unsigned number = 0; number < 4096; number++) {
        emit(csr(CSR_SET, 0, number, 0));
        emit(op_imm(ALU_OR, 1, 0, number));
        emit_report(1);
    }
    machine_run();
    EXPECT_REPORTS(0x300, 0x301, 0x304, 0x305, 0x340, 0x341, 0x342, 0x343, 0x344, 0xffffff11,
                   0xffffff12, 0xffffff13, 0xffffff14);
}

TEST(a_read_only_csr_refuses_even_a_write_that_changes_nothing) {
    uint32_t instruction = csr(CSR_SET, 0, CSR_MHARTID, 1);
    machine_begin();
    uint32_t pc = here();
    emit(instruction);
    machine_start();
    expect_trapped(machine_run_to_halt(), CAUSE_ILLEGAL, pc, instruction);
}

TEST(reset_clears_the_registers) {
    for (unsigned run = 0; run < 2; run++) {
        code.count = 0;
        for (unsigned source = 0; source < 32; source++)
            emit(op(0, ALU_OR, 1, 1, source));
        emit_constant(X_IO, SYS_IO);
        emit_report(1);
        for (unsigned rd = 0; rd < X_IO; rd++)
            emit(addi(rd, 0, -1));
        machine_run();
        EXPECT_REPORTS(0);
    }
}

TEST(reset_stops_a_store_that_has_not_landed) {
    enum { STORE_CLOCK = MACHINE_FIRST_CLOCK + 4 + 9 + 4 };
    for (unsigned reset_clock = STORE_CLOCK; reset_clock < STORE_CLOCK + 5; reset_clock++) {
        machine_begin();
        emit_constant(X_ADDRESS, DATA);
        emit_report_load(X_ADDRESS, 0);
        emit_store_value(X_ADDRESS, 0, 2);
        machine_start();
        engine_load(machine.engine, DATA, &(uint32_t){1}, 1);
        machine_run_until(reset_clock);
        machine_reset();
        machine_run_to_halt();
        EXPECT_REPORTS(reset_clock > STORE_CLOCK + 2 ? 2 : 1);
    }
}

TEST(an_exception_that_no_handler_deals_with_halts) {
    // Nowhere, outside RAM, on a device, and on an illegal instruction.
    const uint32_t vectors[] = {0, 0xdeadbee0, SYS_GPU, DATA};
    for (size_t i = 0; i < COUNT_OF(vectors); i++) {
        machine_begin();
        emit_constant(X_ADDRESS, DATA);
        emit(store(SIZE_WORD, 0, X_ADDRESS, 0));
        emit_csr_value(CSR_MTVEC, vectors[i]);
        emit_report(0);
        uint32_t pc = here();
        emit(load(SIZE_WORD, 1, 0, 8));
        machine_start();
        const Event *event = machine_run_to_halt();
        expect_trapped(event, CAUSE_LOAD_FAULT, pc, 8);
        // The report and the first exception take 4 clocks each.
        assert_int_equal(event->clock, machine.reports.clocks[0] + 4 + 4 + 3);
    }
}

TEST(an_interrupt_with_no_handler_halts) {
    machine_begin();
    emit_store_value(X_IO, SYS_ALARM, 0);
    emit_csr_value(CSR_MIE, CSR_MIE_TIMER_MASK);
    emit_csr_value(CSR_MSTATUS, CSR_MSTATUS_MIE_MASK);
    machine_start();
    expect_trapped(machine_run_to_halt(), CAUSE_FETCH_FAULT, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MACHINE_TEST(only_the_memory_map_can_be_reached),
        MACHINE_TEST(rams_first_word_cannot_be_written),
        MACHINE_TEST(code_runs_only_from_ram),
        MACHINE_TEST(running_off_the_end_of_ram_faults),
        MACHINE_TEST(a_misaligned_access_traps_even_outside_the_map),
        MACHINE_TEST(a_misaligned_instruction_has_no_other_effect),
        MACHINE_TEST(every_bit_of_a_jumps_offset_counts),
        MACHINE_TEST(a_misaligned_branch_that_is_not_taken_does_not_trap),
        MACHINE_TEST(a_store_can_change_the_next_instruction),
        MACHINE_TEST(csrs_keep_only_their_bits_and_reset_clears_them),
        MACHINE_TEST(only_the_listed_csrs_exist),
        MACHINE_TEST(a_read_only_csr_refuses_even_a_write_that_changes_nothing),
        MACHINE_TEST(reset_clears_the_registers),
        MACHINE_TEST(reset_stops_a_store_that_has_not_landed),
        MACHINE_TEST(an_exception_that_no_handler_deals_with_halts),
        MACHINE_TEST(an_interrupt_with_no_handler_halts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
