// The CSRs, and what a trap and mret do to them.
#ifndef KAKEL_MODEL_CPU_CSR_H
#define KAKEL_MODEL_CPU_CSR_H

#include "model/cpu.h"

// Carries out a CSR instruction. False, and nothing happens, if it is illegal.
bool cpu_csr_instruction(struct cpu *cpu, uint32_t instruction, uint32_t mip);

// Goes from `pc` to the handler.
void cpu_csr_trap(struct cpu *cpu, uint32_t cause, uint32_t value);

// Goes back.
void cpu_csr_mret(struct cpu *cpu);

#endif
