// Linked into a second kakel with --wrap: its model loads every word of TILE with one bit wrong.
#include "model/gpu.h"

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
void __real_gpu_poke(struct gpu *gpu, uint32_t address, unsigned write_mask, uint32_t write_data);

void __wrap_gpu_poke(struct gpu *gpu, uint32_t address, unsigned write_mask, uint32_t write_data) {
    bool is_tile = address - GPU_TILE_MEMORY < GPU_MEMORY_SPAN;
    __real_gpu_poke(gpu, address, write_mask, write_data ^ is_tile);
}
// NOLINTEND(bugprone-reserved-identifier)
