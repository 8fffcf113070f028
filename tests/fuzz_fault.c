// Linked into a copy of kakel to give its model a fault: in the small profile, bit 8 of GPU_RASTER
// is lost. The linker's --wrap sends the simulator's calls of gpu_bus_access here.
#include "model/gpu.h"

struct gpu_reply real_access(struct gpu *gpu, uint64_t clock,
                             struct gpu_access access) __asm__("__real_gpu_bus_access");
struct gpu_reply faulty_access(struct gpu *gpu, uint64_t clock,
                               struct gpu_access access) __asm__("__wrap_gpu_bus_access");

struct gpu_reply faulty_access(struct gpu *gpu, uint64_t clock, struct gpu_access access) {
    if (gpu->config.map_bytes == PROFILE_SMALL_MAP_BYTES && access.address == GPU_RASTER)
        access.write_data &= ~GPU_RASTER_ROW(256);
    return real_access(gpu, clock, access);
}
