// RV32IM's encodings and arithmetic, with no state and no timing.
#ifndef KAKEL_MODEL_CPU_RV32_H
#define KAKEL_MODEL_CPU_RV32_H

#include <stdbool.h>
#include <stdint.h>

enum {
    OPCODE_LOAD = 0x03,
    OPCODE_FENCE = 0x0f,
    OPCODE_OP_IMM = 0x13,
    OPCODE_AUIPC = 0x17,
    OPCODE_STORE = 0x23,
    OPCODE_OP = 0x33,
    OPCODE_LUI = 0x37,
    OPCODE_BRANCH = 0x63,
    OPCODE_JALR = 0x67,
    OPCODE_JAL = 0x6f,
    OPCODE_SYSTEM = 0x73,
};

enum {
    INSTRUCTION_ECALL = 0x00000073,
    INSTRUCTION_EBREAK = 0x00100073,
    INSTRUCTION_WFI = 0x10500073,
    INSTRUCTION_MRET = 0x30200073,
};

// Values of funct3, then of funct7.
enum { ALU_ADD, ALU_SLL, ALU_SLT, ALU_SLTU, ALU_XOR, ALU_SRL, ALU_OR, ALU_AND };
enum { M_MUL, M_MULH, M_MULHSU, M_MULHU, M_DIV, M_DIVU, M_REM, M_REMU };
enum { BRANCH_EQ, BRANCH_NE, BRANCH_LT = 4, BRANCH_GE, BRANCH_LTU, BRANCH_GEU };
enum { SIZE_BYTE, SIZE_HALF, SIZE_WORD, SIZE_BYTE_UNSIGNED = 4, SIZE_HALF_UNSIGNED };
enum { CSR_WRITE = 1, CSR_SET, CSR_CLEAR, CSR_IMMEDIATE };
enum { FUNCT7_MULDIV = 0x01, FUNCT7_ALTERNATE = 0x20 };

static inline unsigned rv32_opcode(uint32_t instruction) {
    return instruction & 0x7f;
}

static inline bool rv32_is_compressed(uint32_t instruction) {
    return (instruction & 3) != 3;
}

// The opcode and funct3 of an instruction that is not compressed, in eight bits.
#define RV32_FORM(opcode, funct3) (((opcode)&0x7c) << 1 | (funct3))

static inline unsigned rv32_rd(uint32_t instruction) {
    return instruction >> 7 & 31;
}

static inline unsigned rv32_funct3(uint32_t instruction) {
    return instruction >> 12 & 7;
}

static inline unsigned rv32_rs1(uint32_t instruction) {
    return instruction >> 15 & 31;
}

static inline unsigned rv32_rs2(uint32_t instruction) {
    return instruction >> 20 & 31;
}

static inline unsigned rv32_funct7(uint32_t instruction) {
    return instruction >> 25;
}

static inline uint32_t shift_right_signed(uint32_t value, unsigned places) {
    return (uint32_t)((int32_t)value >> places);
}

static inline uint32_t rv32_immediate_i(uint32_t instruction) {
    return shift_right_signed(instruction, 20);
}

static inline uint32_t rv32_immediate_s(uint32_t instruction) {
    return (rv32_immediate_i(instruction) & ~31U) | rv32_rd(instruction);
}

static inline uint32_t rv32_immediate_b(uint32_t instruction) {
    return (rv32_immediate_s(instruction) & ~0x801U) | (instruction << 4 & 0x800);
}

static inline uint32_t rv32_immediate_u(uint32_t instruction) {
    return instruction & 0xfffff000;
}

static inline uint32_t rv32_immediate_j(uint32_t instruction) {
    return (rv32_immediate_i(instruction) & 0xfff007fe) | (instruction & 0xff000) |
           (instruction >> 9 & 0x800);
}

// `alternate` turns add into sub, and srl into sra.
static inline uint32_t rv32_alu(unsigned funct3, bool alternate, uint32_t left, uint32_t right) {
    switch (funct3) {
    case ALU_ADD:
        return alternate ? left - right : left + right;
    case ALU_SLL:
        return left << (right & 31);
    case ALU_SLT:
        return (int32_t)left < (int32_t)right;
    case ALU_SLTU:
        return left < right;
    case ALU_XOR:
        return left ^ right;
    case ALU_SRL:
        return alternate ? shift_right_signed(left, right & 31) : left >> (right & 31);
    case ALU_OR:
        return left | right;
    default:
        return left & right;
    }
}

// In 64 bits, the most negative number divided by -1 does not overflow.
static inline uint32_t rv32_muldiv(unsigned funct3, uint32_t left, uint32_t right) {
    int64_t signed_left = (int32_t)left;
    int64_t signed_right = (int32_t)right;
    switch (funct3) {
    case M_MUL:
        return left * right;
    case M_MULH:
        return (uint64_t)(signed_left * signed_right) >> 32;
    case M_MULHSU:
        return (uint64_t)(signed_left * right) >> 32;
    case M_MULHU:
        return (uint64_t)left * right >> 32;
    case M_DIV:
        return right ? (uint32_t)(signed_left / signed_right) : UINT32_MAX;
    case M_DIVU:
        return right ? left / right : UINT32_MAX;
    case M_REM:
        return right ? (uint32_t)(signed_left % signed_right) : left;
    default:
        return right ? left % right : left;
    }
}

static inline bool rv32_branch_taken(unsigned funct3, uint32_t left, uint32_t right) {
    bool holds = funct3 >= BRANCH_LTU  ? left < right
                 : funct3 >= BRANCH_LT ? (int32_t)left < (int32_t)right
                                       : left == right;
    return holds != (funct3 & 1);
}

// What a load from `address` makes of the word that holds it.
static inline uint32_t rv32_loaded(unsigned funct3, uint32_t address, uint32_t word) {
    if (funct3 == SIZE_WORD)
        return word;
    unsigned spare_bits = funct3 & SIZE_HALF ? 16 : 24;
    uint32_t at_top = word >> 8 * (address & 3) << spare_bits;
    return funct3 >= SIZE_BYTE_UNSIGNED ? at_top >> spare_bits
                                        : shift_right_signed(at_top, spare_bits);
}

#endif
