// Just enough of an assembler for tests to write a program as C, an instruction a call. There is
// one program at a time, and it starts at RAM's first word.
#ifndef TESTS_SUPPORT_ASSEMBLER_H
#define TESTS_SUPPORT_ASSEMBLER_H

#include <stddef.h>
#include <stdint.h>

#include "defs/kakel_defs.h"
#include "model/cpu_rv32.h"
#include "sim/random.h"

enum { CODE_WORDS = 16384 };

extern struct code {
    uint32_t words[CODE_WORDS];
    size_t count;
} code;

// The address of the next instruction.
uint32_t here(void);
void emit(uint32_t instruction);

// These return an instruction. Offsets are from the instruction itself.
uint32_t op(unsigned funct7, unsigned funct3, unsigned rd, unsigned rs1, unsigned rs2);
uint32_t op_imm(unsigned funct3, unsigned rd, unsigned rs1, int32_t immediate);
uint32_t addi(unsigned rd, unsigned rs1, int32_t immediate);
uint32_t upper(unsigned opcode, unsigned rd, uint32_t value);
uint32_t load(unsigned funct3, unsigned rd, unsigned base, int32_t offset);
uint32_t store(unsigned funct3, unsigned source, unsigned base, int32_t offset);
uint32_t branch(unsigned funct3, unsigned rs1, unsigned rs2, int32_t offset);
uint32_t jal(unsigned rd, int32_t offset);
uint32_t jalr(unsigned rd, unsigned base, int32_t offset);
uint32_t csr(unsigned funct3, unsigned rd, unsigned number, unsigned rs1);

// Two instructions that put `value` in `rd`.
void emit_constant(unsigned rd, uint32_t value);
// Starts a handler: sets mtvec, through `scratch`, to what is emitted next, and jumps over that
// to where end_handler is given the result.
size_t begin_handler(unsigned scratch);
void end_handler(size_t jump);

// Half the time, a value at which arithmetic tends to go wrong.
uint32_t random_operand(Random *random);

#endif
