#include "sim/inspect/history_calls.h"

#include <string.h>

#include "model/cpu_rv32.h"

// The compiler's helpers that save registers return through t0.
static bool is_link(unsigned number) {
    return number == 1 || number == 5;
}

static void enter(Calls *calls, Site site) {
    calls->calls[++calls->depth] = (struct Call){site, site.pc};
}

static void leave(Calls *calls) {
    calls->calls[calls->depth--] = (struct Call){0};
}

static Site *ram_at(Calls *calls, uint32_t address) {
    return address - SYS_RAM < 4 * RAM_WORDS ? &calls->ram[(address - SYS_RAM) / 4] : NULL;
}

// A tail call is a plain jump, so its site stands until the return.
static void follow_jump(Calls *calls, uint32_t instruction) {
    if (is_link(rv32_rd(instruction)))
        enter(calls, calls->calls[calls->depth].site);
    else if (rv32_opcode(instruction) == OPCODE_JALR && is_link(rv32_rs1(instruction)))
        leave(calls);
}

void calls_step(const struct cpu *cpu) {
    Calls *calls = cpu->debugger;
    uint32_t word = (cpu->pc - SYS_RAM) / 4;
    if (cpu->loading || word >= RAM_WORDS)
        return;
    if (cpu->pc == cpu->mtvec)
        enter(calls, (Site){0});
    struct Call *call = &calls->calls[calls->depth];
    if (!calls->places->is_library[word])
        call->site = (Site){cpu->pc, call->caller, 0};

    uint32_t instruction = cpu->ram[word], base = cpu->registers[rv32_rs1(instruction)];
    Site result = {0}, *in_ram;
    switch (rv32_opcode(instruction)) {
    case OPCODE_STORE:
        calls->was_copied = !call->site.pc;
        call->site.frame = (uint32_t)(cpu->clock / GPU_FRAME_CLOCKS);
        calls->stored = call->site.pc ? call->site : calls->registers[rv32_rs2(instruction)];
        if ((in_ram = ram_at(calls, base + rv32_immediate_s(instruction))))
            *in_ram = calls->stored;
        return;
    case OPCODE_BRANCH:
        return;
    case OPCODE_LOAD:
        if ((in_ram = ram_at(calls, base + rv32_immediate_i(instruction))))
            result = *in_ram;
        break;
    case OPCODE_OP_IMM:
        if (rv32_funct3(instruction) == ALU_ADD && !rv32_immediate_i(instruction))  // mv
            result = calls->registers[rv32_rs1(instruction)];
        break;
    case OPCODE_JAL:
    case OPCODE_JALR:
        follow_jump(calls, instruction);
        break;
    default:
        if (instruction == INSTRUCTION_MRET)
            leave(calls);
    }
    if (rv32_rd(instruction))
        calls->registers[rv32_rd(instruction)] = result;
}

void calls_reset(Calls *calls) {
    const Places *places = calls->places;
    memset(calls, 0, sizeof *calls);
    calls->places = places;
}
