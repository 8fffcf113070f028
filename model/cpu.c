#include "model/cpu.h"

#include <stddef.h>
#include <string.h>

#include "model/cpu_csr.h"
#include "model/cpu_rv32.h"
#include "model/hints.h"

// An instruction's length, and when things happen within it.
enum {
    CLOCKS_PLAIN = 2,
    CLOCKS_JUMP = 3,
    CLOCKS_CSR = 3,
    CLOCKS_STORE = 4,
    CLOCKS_MULTIPLY = 4,
    CLOCKS_LOAD = 5,
    CLOCKS_DIVIDE = 37,
    CLOCKS_INTERRUPT = 3,
    CLOCKS_EXCEPTION = 4,
    CLOCKS_TO_ACCESS = 2,
    CLOCKS_TO_DONE = 3,
    CLOCKS_TO_SLEEP = 2,
    CLOCKS_TO_HALT = 3,
};

static void take_exception(struct cpu *cpu, uint32_t cause, uint32_t value) {
    if (cpu->in_exception) {
        cpu->phase = CPU_HALTED;
        cpu->clock += CLOCKS_TO_HALT;
    } else {
        cpu_csr_trap(cpu, cause, value);
        cpu->clock += CLOCKS_EXCEPTION;
    }
}

// The functions that carry out an instruction return whether the next can follow with no new look
// at the phase and the interrupts.

MODEL_INLINE bool raise_exception(struct cpu *cpu, uint32_t cause, uint32_t value) {
    take_exception(cpu, cause, value);
    return false;
}

MODEL_INLINE bool illegal(struct cpu *cpu, uint32_t instruction) {
    return raise_exception(cpu, CAUSE_ILLEGAL, instruction);
}

MODEL_INLINE bool step_on(struct cpu *cpu, unsigned clocks) {
    cpu->pc += 4;
    cpu->clock += clocks;
    return true;
}

MODEL_INLINE void write_rd(struct cpu *cpu, uint32_t instruction, uint32_t value) {
    cpu->registers[rv32_rd(instruction)] = value;
    cpu->registers[0] = 0;
}

MODEL_INLINE bool give(struct cpu *cpu, uint32_t instruction, uint32_t value, unsigned clocks) {
    write_rd(cpu, instruction, value);
    return step_on(cpu, clocks);
}

MODEL_INLINE uint32_t source1(const struct cpu *cpu, uint32_t instruction) {
    return cpu->registers[rv32_rs1(instruction)];
}

MODEL_INLINE uint32_t source2(const struct cpu *cpu, uint32_t instruction) {
    return cpu->registers[rv32_rs2(instruction)];
}

MODEL_INLINE bool run_op_imm(struct cpu *cpu, uint32_t instruction, unsigned funct3) {
    bool alternate = false;
    if (funct3 == ALU_SLL || funct3 == ALU_SRL) {
        alternate = funct3 == ALU_SRL && rv32_funct7(instruction) == FUNCT7_ALTERNATE;
        if (rv32_funct7(instruction) != 0 && !alternate)
            return illegal(cpu, instruction);
    }
    uint32_t left = source1(cpu, instruction);
    uint32_t value = rv32_alu(funct3, alternate, left, rv32_immediate_i(instruction));
    return give(cpu, instruction, value, CLOCKS_PLAIN);
}

MODEL_INLINE bool run_op(struct cpu *cpu, uint32_t instruction, unsigned funct3) {
    unsigned funct7 = rv32_funct7(instruction);
    uint32_t left = source1(cpu, instruction);
    uint32_t right = source2(cpu, instruction);
    if (funct7 == 0 || (funct7 == FUNCT7_ALTERNATE && (funct3 == ALU_ADD || funct3 == ALU_SRL)))
        return give(cpu, instruction, rv32_alu(funct3, funct7 != 0, left, right), CLOCKS_PLAIN);
    if (funct7 == FUNCT7_MULDIV)
        return give(cpu, instruction, rv32_muldiv(funct3, left, right),
                    funct3 < M_DIV ? CLOCKS_MULTIPLY : CLOCKS_DIVIDE);
    return illegal(cpu, instruction);
}

MODEL_INLINE bool jump(struct cpu *cpu, unsigned link_register, uint32_t target) {
    if (target % 4 != 0)
        return raise_exception(cpu, CAUSE_JUMP_MISALIGNED, target);
    if (link_register != 0)
        cpu->registers[link_register] = cpu->pc + 4;
    cpu->pc = target;
    cpu->clock += CLOCKS_JUMP;
    return true;
}

MODEL_INLINE bool run_jalr(struct cpu *cpu, uint32_t instruction) {
    uint32_t target = source1(cpu, instruction) + rv32_immediate_i(instruction);
    return jump(cpu, rv32_rd(instruction), target & ~1U);
}

MODEL_INLINE bool run_branch(struct cpu *cpu, uint32_t instruction, unsigned funct3) {
    if (rv32_branch_taken(funct3, source1(cpu, instruction), source2(cpu, instruction)))
        return jump(cpu, 0, cpu->pc + rv32_immediate_b(instruction));
    return step_on(cpu, CLOCKS_PLAIN);
}

MODEL_INLINE bool in_ram(const struct cpu *cpu, uint32_t address) {
    return address - SYS_RAM < cpu->ram_bytes;
}

MODEL_INLINE uint32_t *ram_word(struct cpu *cpu, uint32_t address) {
    return &cpu->ram[(address - SYS_RAM) / 4];
}

MODEL_INLINE bool in_rom(const struct cpu *cpu, uint32_t address) {
    return cpu->loading && address - SYS_ROM < SYS_ROM_BYTES;
}

MODEL_INLINE bool is_device(uint32_t address) {
    return address - SYS_GPU < SYS_GPU_SPAN || address - SYS_IO < SYS_IO_SPAN;
}

MODEL_INLINE bool is_misaligned(unsigned funct3, uint32_t address) {
    return address & ((1U << (funct3 & 3)) - 1);
}

MODEL_INLINE bool present(struct cpu *cpu, struct cpu_access access) {
    cpu->access = access;
    cpu->phase = CPU_ACCESSING;
    cpu->clock += CLOCKS_TO_ACCESS;
    return false;
}

MODEL_INLINE bool run_load(struct cpu *cpu, uint32_t instruction, unsigned funct3) {
    uint32_t address = source1(cpu, instruction) + rv32_immediate_i(instruction);
    if (is_misaligned(funct3, address))
        return raise_exception(cpu, CAUSE_LOAD_MISALIGNED, address);
    if (in_ram(cpu, address))
        return give(cpu, instruction, rv32_loaded(funct3, address, *ram_word(cpu, address)),
                    CLOCKS_LOAD);
    if (in_rom(cpu, address))
        return give(cpu, instruction,
                    rv32_loaded(funct3, address, cpu->rom[(address - SYS_ROM) / 4]), CLOCKS_LOAD);
    if (!is_device(address))
        return raise_exception(cpu, CAUSE_LOAD_FAULT, address);
    return present(cpu, (struct cpu_access){address, .instruction = instruction});
}

MODEL_INLINE void store_in_ram(struct cpu *cpu, struct cpu_access access) {
    // Spreads each bit of the mask over its byte.
    uint32_t bits = (access.write_mask * 0x00204081 & 0x01010101) * 0xff;
    uint32_t *word = ram_word(cpu, access.address);
    *word = (*word & ~bits) | (access.write_data & bits);
}

MODEL_INLINE bool run_store(struct cpu *cpu, uint32_t instruction, unsigned funct3,
                            uint64_t until) {
    uint32_t address = source1(cpu, instruction) + rv32_immediate_s(instruction);
    if (is_misaligned(funct3, address))
        return raise_exception(cpu, CAUSE_STORE_MISALIGNED, address);
    if (in_ram(cpu, address) ? address < SYS_RAM + 4 && !cpu->loading : !is_device(address))
        return raise_exception(cpu, CAUSE_STORE_FAULT, address);

    struct cpu_access access = {address, 0xf, source2(cpu, instruction), instruction};
    if (funct3 != SIZE_WORD) {
        access.write_mask = (funct3 == SIZE_BYTE ? 0x1 : 0x3) << address % 4;
        access.write_data = funct3 == SIZE_BYTE ? (access.write_data & 0xff) * 0x01010101
                                                : (access.write_data & 0xffff) * 0x00010001;
    }
    if (!in_ram(cpu, address) || cpu->clock + CLOCKS_TO_ACCESS >= until)
        return present(cpu, access);
    store_in_ram(cpu, access);
    return step_on(cpu, CLOCKS_STORE);
}

static void run_system(struct cpu *cpu, uint32_t instruction, uint32_t mip) {
    if (instruction == INSTRUCTION_ECALL) {
        raise_exception(cpu, CAUSE_ECALL, 0);
    } else if (instruction == INSTRUCTION_EBREAK) {
        raise_exception(cpu, CAUSE_EBREAK, 0);
    } else if (instruction == INSTRUCTION_MRET) {
        cpu_csr_mret(cpu);
        cpu->clock += CLOCKS_JUMP;
    } else if (instruction == INSTRUCTION_WFI) {
        cpu->phase = CPU_SLEEPING;
        step_on(cpu, CLOCKS_TO_SLEEP);
    } else if (cpu_csr_instruction(cpu, instruction, mip)) {
        step_on(cpu, CLOCKS_CSR);
    } else {
        illegal(cpu, instruction);
    }
}

// The instructions that their opcodes alone tell apart, and all that are left.
MODEL_INLINE bool run_by_opcode(struct cpu *cpu, uint32_t instruction, uint32_t mip) {
    switch (rv32_opcode(instruction)) {
    case OPCODE_LUI:
        return give(cpu, instruction, rv32_immediate_u(instruction), CLOCKS_PLAIN);
    case OPCODE_AUIPC:
        return give(cpu, instruction, cpu->pc + rv32_immediate_u(instruction), CLOCKS_PLAIN);
    case OPCODE_JAL:
        return jump(cpu, rv32_rd(instruction), cpu->pc + rv32_immediate_j(instruction));
    case OPCODE_SYSTEM:
        run_system(cpu, instruction, mip);
        return false;
    default:
        return illegal(cpu, instruction);
    }
}

#define FORM(opcode, funct3) RV32_FORM(OPCODE_##opcode, funct3)

// One jump leads to code that is specialised for the opcode and funct3.
MODEL_INLINE bool run_instruction(struct cpu *cpu, uint32_t word, uint64_t until, uint32_t mip) {
    if (rv32_is_compressed(word))
        return illegal(cpu, word);
    // clang-format off
    switch (RV32_FORM(rv32_opcode(word), rv32_funct3(word))) {
    case FORM(OP_IMM, ALU_ADD):          return run_op_imm(cpu, word, ALU_ADD);
    case FORM(OP_IMM, ALU_SLL):          return run_op_imm(cpu, word, ALU_SLL);
    case FORM(OP_IMM, ALU_SLT):          return run_op_imm(cpu, word, ALU_SLT);
    case FORM(OP_IMM, ALU_SLTU):         return run_op_imm(cpu, word, ALU_SLTU);
    case FORM(OP_IMM, ALU_XOR):          return run_op_imm(cpu, word, ALU_XOR);
    case FORM(OP_IMM, ALU_SRL):          return run_op_imm(cpu, word, ALU_SRL);
    case FORM(OP_IMM, ALU_OR):           return run_op_imm(cpu, word, ALU_OR);
    case FORM(OP_IMM, ALU_AND):          return run_op_imm(cpu, word, ALU_AND);
    case FORM(OP, ALU_ADD):              return run_op(cpu, word, ALU_ADD);
    case FORM(OP, ALU_SLL):              return run_op(cpu, word, ALU_SLL);
    case FORM(OP, ALU_SLT):              return run_op(cpu, word, ALU_SLT);
    case FORM(OP, ALU_SLTU):             return run_op(cpu, word, ALU_SLTU);
    case FORM(OP, ALU_XOR):              return run_op(cpu, word, ALU_XOR);
    case FORM(OP, ALU_SRL):              return run_op(cpu, word, ALU_SRL);
    case FORM(OP, ALU_OR):               return run_op(cpu, word, ALU_OR);
    case FORM(OP, ALU_AND):              return run_op(cpu, word, ALU_AND);
    case FORM(BRANCH, BRANCH_EQ):        return run_branch(cpu, word, BRANCH_EQ);
    case FORM(BRANCH, BRANCH_NE):        return run_branch(cpu, word, BRANCH_NE);
    case FORM(BRANCH, BRANCH_LT):        return run_branch(cpu, word, BRANCH_LT);
    case FORM(BRANCH, BRANCH_GE):        return run_branch(cpu, word, BRANCH_GE);
    case FORM(BRANCH, BRANCH_LTU):       return run_branch(cpu, word, BRANCH_LTU);
    case FORM(BRANCH, BRANCH_GEU):       return run_branch(cpu, word, BRANCH_GEU);
    case FORM(LOAD, SIZE_BYTE):          return run_load(cpu, word, SIZE_BYTE);
    case FORM(LOAD, SIZE_HALF):          return run_load(cpu, word, SIZE_HALF);
    case FORM(LOAD, SIZE_WORD):          return run_load(cpu, word, SIZE_WORD);
    case FORM(LOAD, SIZE_BYTE_UNSIGNED): return run_load(cpu, word, SIZE_BYTE_UNSIGNED);
    case FORM(LOAD, SIZE_HALF_UNSIGNED): return run_load(cpu, word, SIZE_HALF_UNSIGNED);
    case FORM(STORE, SIZE_BYTE):         return run_store(cpu, word, SIZE_BYTE, until);
    case FORM(STORE, SIZE_HALF):         return run_store(cpu, word, SIZE_HALF, until);
    case FORM(STORE, SIZE_WORD):         return run_store(cpu, word, SIZE_WORD, until);
    case FORM(JALR, 0):                  return run_jalr(cpu, word);
    case FORM(FENCE, 0):
    case FORM(FENCE, 1):                 return step_on(cpu, CLOCKS_PLAIN);
    default:                             return run_by_opcode(cpu, word, mip);
    }
    // clang-format on
}

// The one memory that instructions can come from.
struct code {
    const uint32_t *words;
    uint32_t address, bytes;
};

static struct code code_of(const struct cpu *cpu) {
    return cpu->loading ? (struct code){cpu->rom, SYS_ROM, SYS_ROM_BYTES}
                        : (struct code){cpu->ram, SYS_RAM, cpu->ram_bytes};
}

MODEL_INLINE bool fetch_and_run(struct cpu *cpu, struct code code, uint64_t until, uint32_t mip) {
    if (cpu->pc - code.address >= code.bytes)
        return raise_exception(cpu, CAUSE_FETCH_FAULT, cpu->pc);
    return run_instruction(cpu, code.words[(cpu->pc - code.address) / 4], until, mip);
}

void cpu_reset(struct cpu *cpu) {
    memset(cpu, 0, offsetof(struct cpu, ram_bytes));
    cpu->clock = SYS_START_CLOCK;
    cpu->pc = code_of(cpu).address;
}

void cpu_run(struct cpu *cpu, uint64_t until, uint32_t mip) {
    while (cpu->clock < until && (cpu->phase == CPU_RUNNING || cpu->phase == CPU_SLEEPING)) {
        uint32_t pending = mip & cpu->mie;
        if (cpu->phase == CPU_SLEEPING) {
            cpu->phase = pending ? CPU_RUNNING : CPU_SLEEPING;
            cpu->clock = pending ? cpu->clock + 1 : until;
        } else if (pending && CSR_MSTATUS_MIE_OF(cpu->mstatus)) {
            uint32_t code = CSR_MIE_GPU_OF(pending) ? CAUSE_GPU_INTERRUPT : CAUSE_TIMER_INTERRUPT;
            cpu_csr_trap(cpu, CSR_MCAUSE_INTERRUPT_MASK | code, 0);
            cpu->clock += CLOCKS_INTERRUPT;
        } else {
            struct code code = code_of(cpu);
            uint64_t pause = cpu->step ? 0 : until;
            if (cpu->step)
                cpu->step(cpu);
            while (fetch_and_run(cpu, code, until, mip) && cpu->clock < pause) {
            }
        }
    }
}

void cpu_finish_access(struct cpu *cpu, uint64_t done, uint32_t read_data) {
    struct cpu_access access = cpu->access;
    cpu->phase = CPU_RUNNING;
    cpu->clock = done - CLOCKS_TO_DONE;
    if (access.write_mask == 0) {
        uint32_t value = rv32_loaded(rv32_funct3(access.instruction), access.address, read_data);
        give(cpu, access.instruction, value, CLOCKS_LOAD);
    } else {
        if (in_ram(cpu, access.address))
            store_in_ram(cpu, access);
        step_on(cpu, CLOCKS_STORE);
    }
}
