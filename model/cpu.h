// The CPU and its memories. It runs by itself until it needs the bus, which model/system.c serves.
#ifndef KAKEL_MODEL_CPU_H
#define KAKEL_MODEL_CPU_H

#include <stdbool.h>
#include <stdint.h>

#include "defs/kakel_defs.h"

// What `clock` means in each.
enum cpu_phase {
    CPU_RUNNING,    // The next instruction would start then
    CPU_SLEEPING,   // In wfi; a pending interrupt is next looked for then
    CPU_ACCESSING,  // `access` is presented then
    CPU_HALTED,     // The `halted` pin rises then
};

struct cpu_access {
    uint32_t address;     // Of the first byte, and inside the memory map
    unsigned write_mask;  // 0 for a load
    uint32_t write_data;
    uint32_t instruction;
};

struct cpu {
    enum cpu_phase phase;
    uint64_t clock;
    uint32_t pc;
    uint32_t registers[32];
    struct cpu_access access;

    uint32_t mstatus, mie, mtvec, mscratch, mepc, mcause, mtval;
    bool in_exception;  // There has been one since the last mret

    // Reset leaves everything from here on alone.
    uint32_t ram_bytes;
    // For debuggers, or NULL. Is called ahead of each instruction.
    void (*step)(const struct cpu *cpu);
    void *debugger;
    bool loading;  // Code comes from the ROM
    uint32_t rom[SYS_ROM_BYTES / 4];
    uint32_t ram[PROFILE_LARGE_RAM_BYTES / 4];
};

void cpu_reset(struct cpu *cpu);

// Runs the instructions that start before `until`, but stops at an access or a halt. `mip` is the
// interrupt lines, which must be steady from `clock` to `until`. A store to RAM that would land at
// `until` or later is left as an access, so that RAM is never ahead of time.
void cpu_run(struct cpu *cpu, uint64_t until, uint32_t mip);

// Ends the instruction whose access was done in clock `done`. A store to RAM lands here.
void cpu_finish_access(struct cpu *cpu, uint64_t done, uint32_t read_data);

#endif
