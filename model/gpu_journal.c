// The model makes a write in the first clock of its beat or copper turn, where the hardware takes a
// few clocks more. Only a reset in between can tell, so the old words are kept for it to put back.
#include "model/gpu_memories.h"

// The entry that `age` others have followed.
static struct gpu_journal_entry *entry_of(struct gpu_journal *journal, unsigned age) {
    return &journal->entries[(journal->count - 1 - age) % GPU_JOURNAL_LENGTH];
}

// NULL if that entry has landed, and so have all older ones.
static struct gpu_journal_entry *on_its_way(struct gpu_state *state, unsigned age) {
    struct gpu_journal_entry *entry = entry_of(&state->journal, age);
    return entry->lands > state->clock ? entry : NULL;
}

void gpu_journal_note(struct gpu *gpu, uint32_t address, uint64_t lands) {
    gpu->state.journal.count++;
    *entry_of(&gpu->state.journal, 0) =
        (struct gpu_journal_entry){lands, address, gpu_peek(gpu, address)};
}

void gpu_journal_take_back(struct gpu *gpu) {
    const struct gpu_journal_entry *entry;
    for (unsigned age = 0; (entry = on_its_way(&gpu->state, age)) != NULL; age++)
        gpu_memories_write(gpu, entry->address, 0xf, entry->old_word);
}

static bool is_same_word(struct gpu *gpu, uint32_t one, uint32_t other) {
    const struct gpu_ram *ram = gpu_ram_at(&gpu->memories, one);
    uint32_t unused = ram ? GPU_MEMORY_SPAN - 1 - ram->address_mask : 0;
    return ((one ^ other) & ~unused) < 4;
}

// What a loader has put in must outlast a reset, so it goes into the old words too.
void gpu_poke(struct gpu *gpu, uint32_t address, unsigned write_mask, uint32_t write_data) {
    gpu_memories_write(gpu, address, write_mask, write_data);
    struct gpu_journal_entry *entry;
    for (unsigned age = 0; (entry = on_its_way(&gpu->state, age)) != NULL; age++) {
        if (is_same_word(gpu, address, entry->address))
            entry->old_word = gpu_masked_write(entry->old_word, write_mask, write_data);
    }
}
