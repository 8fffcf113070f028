#include "tests/support/assembler.h"

#include "tests/support/rig.h"

struct code code;

uint32_t here(void) {
    return SYS_RAM + 4 * code.count;
}

void emit(uint32_t instruction) {
    assert_true(code.count < CODE_WORDS);
    code.words[code.count++] = instruction;
}

static uint32_t bits(uint32_t value, unsigned high, unsigned low, unsigned to) {
    return (value >> low & ((1U << (high - low + 1)) - 1)) << to;
}

static uint32_t type_i(unsigned opcode, unsigned funct3, unsigned rd, unsigned rs1, uint32_t top) {
    return top << 20 | rs1 << 15 | funct3 << 12 | rd << 7 | opcode;
}

uint32_t op(unsigned funct7, unsigned funct3, unsigned rd, unsigned rs1, unsigned rs2) {
    return type_i(OPCODE_OP, funct3, rd, rs1, funct7 << 5 | rs2);
}

uint32_t op_imm(unsigned funct3, unsigned rd, unsigned rs1, int32_t immediate) {
    return type_i(OPCODE_OP_IMM, funct3, rd, rs1, immediate);
}

uint32_t addi(unsigned rd, unsigned rs1, int32_t immediate) {
    return op_imm(ALU_ADD, rd, rs1, immediate);
}

uint32_t upper(unsigned opcode, unsigned rd, uint32_t value) {
    return bits(value, 31, 12, 12) | rd << 7 | opcode;
}

uint32_t load(unsigned funct3, unsigned rd, unsigned base, int32_t offset) {
    return type_i(OPCODE_LOAD, funct3, rd, base, offset);
}

uint32_t store(unsigned funct3, unsigned source, unsigned base, int32_t offset) {
    return type_i(OPCODE_STORE, funct3, offset & 31, base, source) | bits(offset, 11, 5, 25);
}

uint32_t branch(unsigned funct3, unsigned rs1, unsigned rs2, int32_t offset) {
    return type_i(OPCODE_BRANCH, funct3, 0, rs1, rs2) | bits(offset, 12, 12, 31) |
           bits(offset, 10, 5, 25) | bits(offset, 4, 1, 8) | bits(offset, 11, 11, 7);
}

uint32_t jal(unsigned rd, int32_t offset) {
    return bits(offset, 20, 20, 31) | bits(offset, 10, 1, 21) | bits(offset, 11, 11, 20) |
           bits(offset, 19, 12, 12) | rd << 7 | OPCODE_JAL;
}

uint32_t jalr(unsigned rd, unsigned base, int32_t offset) {
    return type_i(OPCODE_JALR, 0, rd, base, offset);
}

uint32_t csr(unsigned funct3, unsigned rd, unsigned number, unsigned rs1) {
    return type_i(OPCODE_SYSTEM, funct3, rd, rs1, number);
}

void emit_constant(unsigned rd, uint32_t value) {
    emit(upper(OPCODE_LUI, rd, value + 0x800));
    emit(addi(rd, rd, value & 0xfff));
}

size_t begin_handler(unsigned scratch) {
    emit_constant(scratch, here() + 16);
    emit(csr(CSR_WRITE, 0, CSR_MTVEC, scratch));
    emit(0);
    return code.count - 1;
}

void end_handler(size_t jump) {
    code.words[jump] = jal(0, 4 * (code.count - jump));
}

uint32_t random_operand(Random *random) {
    static const uint32_t edges[] = {0,    0,    0,     0x80000000, 0x80000000,
                                     0x20, 0x80, 0x800, 0x8000,     0x10000};
    switch (random_below(random, 4)) {
    case 0:
        return random_word(random);
    case 1: {
        unsigned places = random_below(random, 32);
        return shift_right_signed(random_word(random), places);
    }
    default: {
        uint32_t value = edges[random_below(random, COUNT_OF(edges))];
        value += random_between(random, -1, 1);
        return random_below(random, 4) ? value : -value;
    }
    }
}
