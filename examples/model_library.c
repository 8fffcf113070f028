// The GPU's model in a program of your own. It draws a frame and writes it as a PPM picture:
//
//     cc model_library.c $(pkg-config --cflags --libs kakel-model) && ./a.out > frame.ppm
#include <stdio.h>

#include "kakel_model.h"

static struct gpu gpu;
static uint64_t now;

static void write_word(uint32_t address, uint32_t word) {
    struct gpu_access access = {.address = address, .write_mask = 0xf, .write_data = word};
    now = gpu_bus_access(&gpu, now, access).done + 1;
}

static void write_line(void *file, unsigned y, const uint32_t *pixels) {
    if (y == 0)
        fprintf(file, "P6 %d %d 255\n", GPU_WIDTH, GPU_HEIGHT);
    for (int x = 0; x < GPU_WIDTH; x++)
        for (int shift = 16; shift >= 0; shift -= 8)
            fputc((int)(pixels[x] >> shift & 255), file);
}

int main(void) {
    struct gpu_config config = {.map_bytes = 8192,
                                .tile_bytes = 16384,
                                .sprite_bytes = 4096,
                                .dac_bits = 0x888,
                                .features = GPU_FEATURES_FULL};
    if (!gpu_init(&gpu, &config))
        return 1;
    gpu.output = (struct gpu_output){.context = stdout, .line = write_line};

    write_word(GPU_PALETTE, 0x002266);
    write_word(GPU_DISPLAY, GPU_DISPLAY_PICTURE_MASK);
    gpu_run(&gpu, now = GPU_FRAME_CLOCKS / 2);
    write_word(GPU_PALETTE, 0x116622);  // shows from the next row on
    gpu_run(&gpu, GPU_FRAME_CLOCKS);
    return 0;
}
