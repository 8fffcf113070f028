// Transformed sprites: from the box, through a matrix, to the image.
#include "model/gpu_memories.h"

enum { ONE = 1024, SUM_SHIFT = 11 };  // A sum is in steps of ONE to a texel, times half pixels

// One of u and v along a run. No sum reaches 2^28, so none wraps.
struct walk {
    int32_t sum, step;
};

// `steps` is a word of the matrix, and `extent` the image's size that way.
static struct walk start_walk(uint32_t steps, uint16_t extent, struct gpu_box box,
                              struct gpu_place place) {
    int32_t dx = (int16_t)GPU_MATRIX_U_DX_OF(steps), dy = (int16_t)GPU_MATRIX_U_DY_OF(steps);
    int32_t half_i = 2 * place.i - box.last_i, half_j = 2 * place.j - box.last_j;
    return (struct walk){ONE * extent + dx * half_i + dy * half_j,
                         2 * dx * gpu_turned_step(box.orientation, 0)};
}

MODEL_INLINE void locate(const struct gpu *gpu, struct gpu_sprite_run run, size_t length,
                         uint32_t *restrict address, uint8_t *restrict inside) {
    struct gpu_matrix matrix = gpu->state.matrices[GPU_SPRITE_STYLE_MATRIX_OF(run.style)];
    struct gpu_box box =
        gpu_sprite_box(run.size, GPU_SPRITE_STYLE_ORIENTATION_OF(run.style) & ~GPU_TRANSPOSE);
    struct gpu_place place = gpu_turn(box, run.i, run.j);
    uint16_t width = GPU_SPRITE_IMAGE_STRIDE_OF(run.image),
             height = GPU_SPRITE_SIZE_IMAGE_HEIGHT_OF(run.size);
    struct walk u = start_walk(matrix.u, width, box, place),
                v = start_walk(matrix.v, height, box, place);

    unsigned bpp = GPU_SPRITE_STYLE_BPP_OF(run.style);
    uint32_t first = gpu_texel_address(GPU_SPRITE_IMAGE_WORD_OF(run.image), bpp);
    size_t count = gpu_whole_blocks(length);
    // On screen a coordinate is within 33,300 of 0, so 16 bits alias nothing into the image.
    uint16_t column[GPU_WIDTH], line[GPU_WIDTH];
    for (size_t k = 0; k < count; k++, u.sum += u.step, v.sum += v.step) {
        column[k] = (uint16_t)(u.sum >> SUM_SHIFT);
        line[k] = (uint16_t)(v.sum >> SUM_SHIFT);
    }
    for (size_t k = 0; k < count; k++) {
        address[k] = first + (uint32_t)line[k] * width + column[k];
        inside[k] = ((column[k] < width) & (line[k] < height)) ? 0xff : 0;
    }
}

void gpu_sprite_transform_locate(const struct gpu *gpu, const struct gpu_sprite_run *run,
                                 uint32_t *restrict address, uint8_t *restrict inside) {
    locate(gpu, *run, (size_t)run->length, address, inside);
}

void gpu_sprite_transform(const struct gpu *gpu, const struct gpu_sprite_run *run,
                          uint8_t *restrict texels) {
    uint32_t address[GPU_WIDTH];
    uint8_t inside[GPU_WIDTH];
    size_t count = (size_t)run->length;
    locate(gpu, *run, count, address, inside);
    unsigned bpp = GPU_SPRITE_STYLE_BPP_OF(run->style);
    const struct gpu_ram *ram = &gpu->memories.sprite;
    if (bpp == GPU_BPP_1)
        gpu_texels(ram, count, address, texels, 1);
    else if (bpp == GPU_BPP_2)
        gpu_texels(ram, count, address, texels, 2);
    else if (bpp == GPU_BPP_4)
        gpu_texels(ram, count, address, texels, 4);
    else
        gpu_texels(ram, count, address, texels, 8);
    for (size_t k = 0; k < gpu_whole_blocks(count); k++)
        texels[k] &= inside[k];
}
