// MAP, TILE, SPRITE, the palette and the sprite table, by bus address.
#include "model/gpu_memories.h"

// NULL if the address is not in the palette or the sprite table.
static uint32_t *table_word_at(struct gpu_memories *memories, uint32_t address) {
    if (address - GPU_PALETTE < sizeof memories->palette)
        return &memories->palette[(address - GPU_PALETTE) / 4];
    if (!gpu_in_sprite_table(address))
        return NULL;
    struct gpu_sprite_table *table = &memories->sprite_table;
    uint32_t sprite = (address - GPU_SPRITE_TABLE) / GPU_SPRITE_BYTES;
    switch (address % GPU_SPRITE_BYTES & ~3U) {
    case GPU_SPRITE_POSITION:
        return &table->position[sprite];
    case GPU_SPRITE_SIZE:
        return &table->size[sprite];
    case GPU_SPRITE_IMAGE:
        return &table->image[sprite];
    default:
        return &table->style[sprite];
    }
}

void gpu_memories_write(struct gpu *gpu, uint32_t address, unsigned write_mask,
                        uint32_t write_data) {
    if (gpu_in_sprite_table(address))
        gpu->state.sprites.nearby_until = 0;
    struct gpu_ram *ram = gpu_ram_at(&gpu->memories, address);
    if (ram) {
        uint32_t offset = address & ram->address_mask & ~3U;
        gpu_store32(ram->bytes + offset,
                    gpu_masked_write(gpu_ram_word(ram, offset), write_mask, write_data));
        if (offset < GPU_RAM_OVERHANG)
            gpu_ram_renew_overhang(ram);
        return;
    }
    uint32_t *word = table_word_at(&gpu->memories, address);
    if (word)
        *word = gpu_masked_write(*word, write_mask, write_data);
}

uint32_t gpu_peek(const struct gpu *gpu, uint32_t address) {
    struct gpu_memories *memories = (struct gpu_memories *)&gpu->memories;  // Only to find the word
    const struct gpu_ram *ram = gpu_ram_at(memories, address);
    if (ram)
        return gpu_ram_word(ram, address);
    const uint32_t *word = table_word_at(memories, address);
    return word ? *word : 0;
}
