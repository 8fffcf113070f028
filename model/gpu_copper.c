// The copper. Nothing else can write in its beats, so a whole turn is run in the first of them.
#include "model/gpu_memories.h"

enum { INSTRUCTION_CLOCKS = 2 };

// False if the instruction ends the turn.
static bool execute(struct gpu *gpu, uint32_t row, uint64_t clock) {
    struct gpu_copper *copper = &gpu->state.copper;
    const struct gpu_ram *map = &gpu->memories.map;
    uint32_t instruction = gpu_ram_word(map, copper->next);
    uint32_t opcode = GPU_INSTRUCTION_OPCODE_OF(instruction);
    uint32_t operand = GPU_INSTRUCTION_OPERAND_OF(instruction);
    uint32_t word = GPU_INSTRUCTION_WORD_OF(instruction);
    if (opcode == GPU_OPCODE_WRITE || opcode == GPU_OPCODE_STREAM) {
        uint32_t data = gpu_ram_word(map, 4 * (opcode == GPU_OPCODE_STREAM ? word + row : word));
        gpu_tell(gpu, GPU_DEED_COPPER, clock, 4 * operand, data);
        gpu_registers_write(gpu, &(struct gpu_access){4 * operand, 0xf, data}, clock);
    } else if (row < operand) {
        if (opcode == GPU_OPCODE_REPEAT)
            copper->next = 4 * word;
        return false;
    }
    copper->next += 4;
    return true;
}

void gpu_copper_turn(struct gpu *gpu) {
    struct gpu_copper *copper = &gpu->state.copper;
    uint32_t row = gpu->state.timing.status_row;
    if (row == 0) {
        copper->running = GPU_COPPER_ENABLE_OF(copper->control);
        copper->next = 4 * GPU_COPPER_WORD_OF(copper->control);
    }
    uint64_t clock = gpu->state.clock,
             last = clock + (uint64_t)GPU_COPPER_TURN * INSTRUCTION_CLOCKS;
    while (copper->running && clock < last && execute(gpu, row, clock))
        clock += INSTRUCTION_CLOCKS;
    copper->done_at = clock;
}
