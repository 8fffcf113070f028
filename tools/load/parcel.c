#include "tools/load/parcel.h"

#include <stdlib.h>
#include <string.h>

#include "sim/cli.h"

static void add_memory(Parcel *parcel, const Program *program, Memory memory) {
    // Filled over zeros and over ones, a word differs in every bit only if the program leaves it.
    uint32_t bytes = memory_bytes(memory, parcel->profile);
    uint32_t *words = allocate(bytes);
    uint32_t *over_ones = memset(allocate(bytes), 0xff, bytes);
    program_fill(program, memory, words);
    program_fill(program, memory, over_ones);
    if (memory == MEMORY_RAM)
        parcel->first_word = words[0];

    Block *block = NULL;
    uint32_t start = 0;
    for (uint32_t at = memory == MEMORY_RAM; at < bytes / 4; at++) {
        if ((words[at] ^ over_ones[at]) == UINT32_MAX)
            continue;
        if (!block || at - start >= BLOCK_WORDS) {
            start = at;
            block = &parcel->blocks[parcel->block_count++];
            block->address = memory_address(memory) + 4 * start;
        }
        block->words[at - start] = words[at];
        block->count = at - start + 1;
    }
    free(words);
    free(over_ones);
}

Parcel *parcel_of(const Program *program) {
    unsigned profile = program_profile(program);
    size_t most_blocks = 0;
    for (Memory memory = 0; memory < MEMORY_COUNT; memory++)
        most_blocks += memory_bytes(memory, profile) / 4 / BLOCK_WORDS + 1;
    Parcel *parcel = allocate(sizeof *parcel + most_blocks * sizeof(Block));
    parcel->profile = profile;
    for (Memory memory = 0; memory < MEMORY_COUNT; memory++)
        add_memory(parcel, program, memory);
    return parcel;
}

uint32_t parcel_bytes(const Parcel *parcel, uint32_t block_count) {
    uint32_t bytes = 0;
    for (uint32_t i = 0; i < block_count; i++)
        bytes += 4 * parcel->blocks[i].count;
    return bytes;
}
