// Random programs give the same results on Kakel's CPU and on QEMU's. The same bytes run on both:
// a program logs its results in RAM, and at its end sends RAM's data both to QEMU's UART and as
// reports.
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "tests/support/machine.h"

enum { SEEDS = 24 };
// Random instructions write only the registers below X_DATA.
enum { X_DATA = 27, X_LOG = 28 };
// Loads and stores reach the 4 KiB around DATA. The log follows that.
#define DATA (SYS_RAM + 4 * CODE_WORDS + 2048)
enum { QEMU_POWER_REGISTER = 0x100000, QEMU_POWER_OFF = 0x5555 };

static Random generator;

static uint32_t below(uint32_t limit) {
    return random_below(&generator, limit);
}

static void emit_log(unsigned source) {
    emit(store(SIZE_WORD, source, X_LOG, 0));
    emit(addi(X_LOG, X_LOG, 4));
}

// QEMU 7.2 lets mstatus's MPP name modes that it has been told to leave out.
static void emit_drop_mpp(unsigned number, unsigned rd) {
    if (number == CSR_MSTATUS)
        emit(op_imm(ALU_AND, rd, rd, 0x7ff));
}

// Logs every trap, and goes on from the address in X_GPU.
static void emit_handler(void) {
    static const unsigned logged[] = {CSR_MCAUSE, CSR_MEPC, CSR_MTVAL, CSR_MSTATUS};
    size_t jump = begin_handler(X_SCRATCH);
    for (size_t i = 0; i < COUNT_OF(logged); i++) {
        emit(csr(CSR_SET, X_SCRATCH, logged[i], 0));
        emit_drop_mpp(logged[i], X_SCRATCH);
        emit_log(X_SCRATCH);
    }
    emit(csr(CSR_WRITE, 0, CSR_MEPC, X_GPU));
    emit(INSTRUCTION_MRET);
    end_handler(jump);
}

static void emit_may_trap(uint32_t instruction) {
    emit_constant(X_GPU, here() + 12);
    emit(instruction);
}

// The fields of one instruction, drawn at once so that their order does not depend on the compiler.
typedef struct {
    unsigned rd, rs1, rs2, funct3;
    uint32_t word, operand;
} Fields;

static void emit_arithmetic(Fields f) {
    bool has_alternate = f.funct3 == ALU_SRL || f.funct3 == ALU_ADD;
    unsigned funct7 = has_alternate && f.word % 2 ? FUNCT7_ALTERNATE : 0;
    bool shifts = f.funct3 == ALU_SLL || f.funct3 == ALU_SRL;
    unsigned kind = below(7);
    if (kind < 2)
        emit(op(funct7, f.funct3, f.rd, f.rs1, f.rs2));
    else if (kind < 4)
        emit(op(FUNCT7_MULDIV, f.funct3, f.rd, f.rs1, f.rs2));
    else if (kind < 6)
        emit(op_imm(f.funct3, f.rd, f.rs1, shifts ? funct7 << 5 | f.operand % 32 : f.operand));
    else
        emit(upper(f.word % 2 ? OPCODE_LUI : OPCODE_AUIPC, f.rd, f.operand));
}

// QEMU allows misaligned accesses, so tests/cpu_traps_test.c has those. Some sizes are illegal.
static void emit_memory(Fields f) {
    int32_t offset = (int32_t)(f.operand & 0xffc) | (f.word << (f.funct3 & 3) & 3);
    emit_may_trap(below(2) ? load(f.funct3, f.rd, X_DATA, offset)
                           : store(f.funct3, f.rs2, X_DATA, offset));
}

// Each jumps over a run of instructions that count in rd. Two kinds of branch are illegal.
static void emit_jump(Fields f) {
    unsigned skipped = below(200) ? below(3) : 511 + below(8);
    int32_t offset = 4 * (skipped + 1);
    if (below(3)) {
        emit_may_trap(branch(f.funct3, f.rs1, f.word % 4 ? f.rs2 : f.rs1, offset));
    } else if (below(2)) {
        emit(jal(f.rd, offset));
    } else {
        unsigned base = f.word % 2 && f.rd ? f.rd : X_SCRATCH;
        int32_t displacement = rv32_immediate_i(f.operand << 20);
        emit_constant(base, here() + 8 + offset - displacement + below(2));
        emit(jalr(f.rd, base, displacement));
    }
    for (unsigned i = 0; i < skipped; i++)
        emit(addi(f.rd, f.rd, 1));
}

// The specification lets CSRs leave bits out, so an operand has only those that both CPUs keep.
static void emit_csr(Fields f) {
    static const struct {
        unsigned number;
        uint32_t bits;
    } csrs[] = {{CSR_MSCRATCH, ~0U}, {CSR_MTVAL, ~0U},
                {CSR_MEPC, ~3U},     {CSR_MCAUSE, 0x8000000f},
                {CSR_MHARTID, 1},    {CSR_MIE, CSR_MIE_GPU_MASK},
                {0x7c0, ~0U},        {CSR_MSTATUS, 0x88}};
    unsigned which = below(COUNT_OF(csrs));
    // QEMU 7.2 wrongly lets a register that holds 0 be set in a read-only CSR.
    uint32_t operand = (csrs[which].number == CSR_MHARTID ? ~0U : f.operand) & csrs[which].bits;
    emit_constant(X_SCRATCH, operand);
    unsigned source = f.funct3 & CSR_IMMEDIATE ? operand % 32 : f.word % 4 ? X_SCRATCH : 0;
    emit_may_trap(csr(f.funct3 % 4 ? f.funct3 : CSR_IMMEDIATE, f.rd, csrs[which].number, source));
    emit_drop_mpp(csrs[which].number, f.rd);
}

static void emit_fault(Fields f) {
    emit_constant(X_SCRATCH, f.word % 2 ? 0 : 0xf0000000 | (f.word & ~3U));
    const uint32_t choices[] = {INSTRUCTION_ECALL,
                                INSTRUCTION_EBREAK,
                                load(f.funct3 % 3, f.rd, X_SCRATCH, 0),
                                store(f.funct3 % 3, f.rs2, X_SCRATCH, 0),
                                jalr(f.rd, X_SCRATCH, 0),
                                jalr(f.rd, X_SCRATCH, 0) | f.funct3 << 12};
    emit_may_trap(choices[below(COUNT_OF(choices))]);
}

// Any 32-bit encoding that cannot jump or reach memory. Most are illegal.
static void emit_garbage(Fields f) {
    static const unsigned likely[] = {OPCODE_OP, OPCODE_OP_IMM, OPCODE_FENCE};
    unsigned opcode = below(2) ? likely[below(COUNT_OF(likely))] : 4 * below(32) + 3;
    uint32_t top = below(2) ? f.word : (f.word & 0x01ffffff) | 1U << (25 + below(7));
    if (opcode != OPCODE_LOAD && opcode != OPCODE_STORE && opcode != OPCODE_BRANCH &&
        opcode != OPCODE_JAL && opcode != OPCODE_JALR && opcode != OPCODE_SYSTEM)
        emit_may_trap(upper(opcode, f.rd, top));
}

static void emit_step(void) {
    static void (*const kinds[])(Fields) = {emit_arithmetic, emit_arithmetic, emit_arithmetic,
                                            emit_arithmetic, emit_arithmetic, emit_memory,
                                            emit_memory,     emit_jump,       emit_jump,
                                            emit_csr,        emit_fault,      emit_garbage};
    Fields f;
    f.rd = below(X_DATA);
    f.rs1 = below(X_DATA);
    f.rs2 = below(X_DATA);
    f.funct3 = below(8);
    f.word = random_word(&generator);
    f.operand = random_operand(&generator);
    if (below(4)) {
        emit_constant(f.rs1, random_operand(&generator));
        emit_constant(f.rs2, random_operand(&generator));
    }
    kinds[below(COUNT_OF(kinds))](f);
    emit_log(f.rd);
}

static void emit_start(void) {
    machine_begin();
    emit_handler();
    for (unsigned rd = 1; rd < X_DATA; rd++)
        emit_constant(rd, random_operand(&generator));
    emit_constant(X_DATA, DATA);
    emit_constant(X_LOG, DATA - 2048);
    emit_constant(X_SCRATCH, DATA + 2048);
    uint32_t loop = here();
    emit(op(FUNCT7_MULDIV, M_MUL, 1, X_LOG, X_LOG));
    emit_log(1);
    emit(branch(BRANCH_NE, X_LOG, X_SCRATCH, loop - here()));
}

static void emit_end(void) {
    for (unsigned source = 0; source < X_DATA; source++)
        emit_log(source);
    // Each CPU faults on an address of the other's, and skips it.
    emit_constant(X_DATA, DATA - 2048);
    size_t jump = begin_handler(X_SCRATCH);
    emit(csr(CSR_WRITE, 0, CSR_MEPC, X_GPU));
    emit(INSTRUCTION_MRET);
    end_handler(jump);

    uint32_t loop = here();
    emit(load(SIZE_WORD, 1, X_DATA, 0));
    emit_may_trap(store(SIZE_WORD, 1, X_IO, REPORT_OFFSET));
    for (unsigned byte = 0; byte < 4; byte++) {
        emit(store(SIZE_BYTE, 1, X_IO, SYS_UART_DATA));
        emit(op_imm(ALU_SRL, 1, 1, 8));
    }
    emit(addi(X_DATA, X_DATA, 4));
    emit(branch(BRANCH_NE, X_DATA, X_LOG, loop - here()));

    emit_constant(1, QEMU_POWER_REGISTER);
    emit_constant(2, QEMU_POWER_OFF);
    emit_may_trap(store(SIZE_WORD, 2, 1, 0));
}

static size_t run_on_qemu(uint32_t *results, size_t room) {
    char path[] = "/tmp/kakel-qemu-XXXXXX";
    int file = mkstemp(path);
    assert_true(file >= 0);
    assert_int_equal(write(file, code.words, 4 * code.count), 4 * code.count);
    close(file);

    char command[64];
    snprintf(command, sizeof command, "tests/support/qemu.sh %s", path);
    FILE *output = popen(command, "r");
    assert_non_null(output);
    size_t count = fread(results, 4, room, output);
    int status = pclose(output);
    unlink(path);
    assert_int_equal(status, 0);
    return count;
}

TEST(random_programs_give_qemus_results) {
    static uint32_t expected[MACHINE_LOG_LENGTH];
    for (unsigned seed = 1; seed <= SEEDS; seed++) {
        print_message("# seed %u\n", seed);
        generator = (Random){seed};
        emit_start();
        while (code.count < CODE_WORDS - 1000)
            emit_step();
        emit_end();
        machine_run();
        assert_true(machine.reports.count > 2000);
        expect_log(&machine.reports, expected, run_on_qemu(expected, COUNT_OF(expected)));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {MACHINE_TEST(random_programs_give_qemus_results)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
