// Shows a bitmap whose second line was never written, and writes just past the end of MAP.
#include "firmware/sdk/kakel.h"

static volatile uint32_t *const bitmap = (uint32_t *)(SYS_GPU + GPU_TILE_MEMORY + 0x800);

__attribute__((noinline)) static void overrun(void) {
    gpu_write(GPU_MAP_MEMORY + KAKEL_MAP_BYTES - 4, 0);
    gpu_write(GPU_MAP_MEMORY + KAKEL_MAP_BYTES, 0);
}

int main(void) {
    overrun();
    bitmap[0] = 0;
    gpu_layer_set(
        1, &(struct gpu_layer){.texels = (const void *)bitmap, .width = 4, .height = 2, .bpp = 8});
    for (;;)
        gpu_wait_frame();
}
