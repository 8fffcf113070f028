#include "model/cpu_csr.h"

#include "model/cpu_rv32.h"

enum { MISA_RV32IM = 0x40001100, FIRST_READ_ONLY_CSR = 0xc00 };

struct csr {
    uint32_t *stored;   // NULL if it has no bits of its own
    uint32_t writable;  // The bits of `stored` that exist
    uint32_t fixed;     // Bits that read as 1 whatever is written
    bool unknown;
};

static struct csr find_csr(struct cpu *cpu, unsigned number, uint32_t mip) {
    switch (number) {
    case CSR_MSTATUS:
        return (struct csr){&cpu->mstatus, CSR_MSTATUS_MIE_MASK | CSR_MSTATUS_MPIE_MASK,
                            .fixed = CSR_MSTATUS_MPP_MASK};
    case CSR_MISA:
        return (struct csr){.fixed = MISA_RV32IM};
    case CSR_MIE:
        return (struct csr){&cpu->mie, .writable = CSR_MIE_TIMER_MASK | CSR_MIE_GPU_MASK};
    case CSR_MTVEC:
        return (struct csr){&cpu->mtvec, .writable = ~3U};
    case CSR_MSCRATCH:
        return (struct csr){&cpu->mscratch, .writable = ~0U};
    case CSR_MEPC:
        return (struct csr){&cpu->mepc, .writable = ~3U};
    case CSR_MCAUSE:
        return (struct csr){&cpu->mcause,
                            .writable = CSR_MCAUSE_CODE_MASK | CSR_MCAUSE_INTERRUPT_MASK};
    case CSR_MTVAL:
        return (struct csr){&cpu->mtval, .writable = ~0U};
    case CSR_MIP:
        return (struct csr){.fixed = mip};
    default:
        return (struct csr){.unknown = number < CSR_MVENDORID || number > CSR_MHARTID};
    }
}

bool cpu_csr_instruction(struct cpu *cpu, uint32_t instruction, uint32_t mip) {
    unsigned number = instruction >> 20;
    unsigned rs1 = rv32_rs1(instruction);
    unsigned operation = rv32_funct3(instruction) & ~CSR_IMMEDIATE;
    bool writes = operation == CSR_WRITE || rs1 != 0;
    uint32_t operand = rv32_funct3(instruction) & CSR_IMMEDIATE ? rs1 : cpu->registers[rs1];
    struct csr csr = find_csr(cpu, number, mip);
    if (operation == 0 || csr.unknown || (writes && number >= FIRST_READ_ONLY_CSR))
        return false;

    uint32_t old = csr.fixed;
    if (csr.writable != 0) {
        old |= *csr.stored;
        *csr.stored = csr.writable & (operation == CSR_WRITE ? operand
                                      : operation == CSR_SET ? old | operand
                                                             : old & ~operand);
    }
    cpu->registers[rv32_rd(instruction)] = old;
    cpu->registers[0] = 0;
    return true;
}

void cpu_csr_trap(struct cpu *cpu, uint32_t cause, uint32_t value) {
    cpu->mepc = cpu->pc;
    cpu->mcause = cause;
    cpu->mtval = value;
    cpu->mstatus = CSR_MSTATUS_MPIE(CSR_MSTATUS_MIE_OF(cpu->mstatus));
    cpu->in_exception |= !CSR_MCAUSE_INTERRUPT_OF(cause);
    cpu->pc = cpu->mtvec;
}

void cpu_csr_mret(struct cpu *cpu) {
    cpu->mstatus = CSR_MSTATUS_MIE(CSR_MSTATUS_MPIE_OF(cpu->mstatus)) | CSR_MSTATUS_MPIE_MASK;
    cpu->in_exception = false;
    cpu->pc = cpu->mepc;
}
