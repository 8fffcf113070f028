// Two bugs, which the linker's --wrap puts into a second kakel for the tests to see caught.
#include "model/gpu.h"
#include "sim/monitor.h"
#include "sim/pins.h"

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
void __real_gpu_poke(struct gpu *gpu, uint32_t address, unsigned write_mask, uint32_t write_data);
bool __real_monitor_watch(Monitor *monitor, const uint32_t *pins, size_t count);

// The model loads every word of TILE with one bit wrong.
void __wrap_gpu_poke(struct gpu *gpu, uint32_t address, unsigned write_mask, uint32_t write_data) {
    bool is_tile = address - GPU_TILE_MEMORY < GPU_MEMORY_SPAN;
    __real_gpu_poke(gpu, address, write_mask, write_data ^ is_tile);
}

// From frame 5, the RTL's vsync is stuck high.
bool __wrap_monitor_watch(Monitor *monitor, uint32_t *pins, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (monitor->clock + i >= 5 * GPU_FRAME_CLOCKS)
            pins[i] |= PIN_VSYNC_N;
    return __real_monitor_watch(monitor, pins, count);
}
// NOLINTEND(bugprone-reserved-identifier)
