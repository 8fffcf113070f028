// Wild programs keep the RTL and the model in step, wherever they are stopped, prodded or reset.
#include "tests/support/machine.h"

enum { GARBAGE_WORDS = 2048, POINTERS = 8 };
#define GARBAGE (SYS_RAM + 0x1000)

static Random generator;

static uint32_t below(uint32_t limit) {
    return random_below(&generator, limit);
}

static void emit_mix(unsigned sum, unsigned source) {
    emit(op(0, ALU_ADD, sum, sum, source));
    emit(op_imm(ALU_SRL, X_GPU, sum, 3));
    emit(op(0, ALU_XOR, sum, sum, X_GPU));
}

// Every trap reports the CPU's state, points x1 to x8 at things worth touching, sets an alarm that
// breaks any loop, and lands somewhere new in the garbage.
static void emit_restarter(void) {
    static const uint32_t pointers[POINTERS] = {SYS_IO,
                                                SYS_GPU,
                                                SYS_GPU + GPU_LAYERS,
                                                SYS_GPU + GPU_PALETTE,
                                                GARBAGE,
                                                GARBAGE + 4 * GARBAGE_WORDS,
                                                SYS_GPU + GPU_TILE_MEMORY,
                                                SYS_RAM + PROFILE_SMALL_RAM_BYTES};
    emit_csr_value(CSR_MTVEC, here() + 12);
    emit(upper(OPCODE_LUI, X_IO, SYS_IO));
    for (unsigned source = 1; source < X_SCRATCH; source++)
        emit(op(0, source % 2 ? ALU_ADD : ALU_XOR, X_SCRATCH, X_SCRATCH, source));
    emit_report(X_SCRATCH);
    emit_report_csr(CSR_MCAUSE);
    emit_report_csr(CSR_MEPC);
    emit_report_csr(CSR_MTVAL);
    emit_report_csr(CSR_MSTATUS);

    emit(load(SIZE_WORD, 1, X_IO, SYS_TIMER));
    emit(addi(2, 1, 100 + below(400)));
    emit(store(SIZE_WORD, 2, X_IO, SYS_ALARM));
    emit_constant(2, random_word(&generator) | 1);
    emit(op(FUNCT7_MULDIV, M_MUL, 1, 1, 2));
    emit_constant(2, GARBAGE_WORDS);
    emit(op(FUNCT7_MULDIV, M_MULHU, 1, 1, 2));
    emit(op_imm(ALU_SLL, 1, 1, 2));
    emit_constant(2, GARBAGE);
    emit(op(0, ALU_ADD, 1, 1, 2));
    emit(csr(CSR_WRITE, 0, CSR_MEPC, 1));
    emit_csr_value(CSR_MIE, below(2) ? ~0U : CSR_MIE_TIMER_MASK);
    emit_csr_value(CSR_MSTATUS, CSR_MSTATUS_MPIE_MASK);
    for (unsigned i = 0; i < POINTERS; i++)
        emit_constant(1 + i, pointers[i]);
    emit(INSTRUCTION_MRET);
}

// Random bits, most of them pushed into the shape of an instruction that does something.
static uint32_t garbage_word(void) {
    static const unsigned csrs[] = {CSR_MIP,    CSR_MSCRATCH, CSR_MEPC,
                                    CSR_MCAUSE, CSR_MTVAL,    CSR_MISA};
    static const uint32_t whole[] = {INSTRUCTION_WFI, INSTRUCTION_MRET, INSTRUCTION_ECALL};
    uint32_t word = random_word(&generator);
    unsigned rd = POINTERS + 1 + below(31 - POINTERS);
    unsigned pointer = 1 + below(POINTERS);
    unsigned funct3 = rv32_funct3(word);
    int32_t offset = (int32_t)below(68) - 4;
    offset &= below(16) ? ~3 : ~0;
    // An exit would end most programs early.
    offset = offset / 4 == SYS_EXIT / 4 && below(64) ? SYS_UART_DATA : offset;
    switch (below(16)) {
    case 0:
        return word % 4 ? word : word | 3;
    case 1:
        return word % 16 ? csr(funct3, rd, csrs[below(COUNT_OF(csrs))], rv32_rs1(word))
                         : whole[below(COUNT_OF(whole))];
    case 2:
        return branch(funct3 % 2 ? funct3 | 4 : 1, rv32_rs1(word), rv32_rs2(word), offset - 16);
    case 3:
    case 4:
        return load(word % 3, rd, pointer, offset);
    case 5:
    case 6:
    case 7:
        return store(word % 3, rv32_rs2(word), pointer, offset);
    case 8:
    case 9:
    case 10:
        return op(word % 2, funct3, rd, rv32_rs1(word), rv32_rs2(word));
    default:
        return op_imm(funct3, rd, rv32_rs1(word), word >> (funct3 % 4 == 1 ? 27 : 20));
    }
}

// Runs in pieces of any length, with the buttons, the keyboard and the UART changing between them.
static void run_in_pieces(uint64_t until) {
    while (engine_clock(machine.engine) < until) {
        machine_run_until(engine_clock(machine.engine) + 1 + below(1U << below(9)));
        engine_set_buttons(machine.engine, below(0x10000));
        engine_set_ps2(machine.engine, below(2), below(2));
        engine_send_uart(machine.engine, below(256));
    }
}

static void expect_same_ram_after_reset(void) {
    machine_begin();
    emit_constant(1, SYS_RAM);
    emit_constant(2, SYS_RAM + PROFILE_SMALL_RAM_BYTES);
    uint32_t loop = here();
    emit(load(SIZE_WORD, 3, 1, 0));
    emit_mix(4, 3);
    emit(addi(1, 1, 4));
    emit(branch(BRANCH_NE, 1, 2, loop - here()));
    emit_report(4);
    machine_run();
    assert_int_equal(machine.reports.count, 1);
}

TEST(garbage_runs_alike) {
    size_t traps = 0;
    for (unsigned seed = 1; seed <= 150; seed++) {
        print_message("# seed %u\n", seed);
        generator = (Random){seed};
        machine_open(PROFILE_SMALL);
        machine_begin();
        emit_restarter();
        while (here() < GARBAGE + 4 * GARBAGE_WORDS)
            emit(garbage_word());
        machine_start();
        // Rows are drawn from clock 70,400, and the GPU's stalls are then long.
        run_in_pieces(100000);
        traps += machine.reports.count / 5;
        for (unsigned resets = 0; resets < 20; resets++) {
            machine_reset();
            run_in_pieces(300 + below(300));
        }
        expect_same_ram_after_reset();
    }
    print_message("# %zu traps\n", traps);
    assert_true(traps > 20000);
}

TEST(noise_halts_alike) {
    for (unsigned seed = 1; seed <= 2000; seed++) {
        generator = (Random){seed};
        code.count = 0;
        while (code.count < 16)
            emit(random_word(&generator) | (seed % 8 ? 3 : 0));
        machine_start();
        if (!engine_run_until(machine.engine, 200))
            fail_msg("seed %u: %s", seed, engine_failure(machine.engine));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {MACHINE_TEST(garbage_runs_alike),
                                       MACHINE_TEST(noise_halts_alike)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
