// Private to the SDK: a transformed sprite's matrix and box.
#ifndef SDK_SPRITE_MATRIX_H
#define SDK_SPRITE_MATRIX_H

#include "firmware/sdk/sprite.h"

struct sprite_matrix {
    uint32_t u, v, size;  // GPU_MATRIX_U, GPU_MATRIX_V and GPU_SPRITE_SIZE
};

// False if the transform, its steps or its box are out of range.
bool sprite_matrix_pack(struct sprite_matrix *matrix, const struct gpu_transform *transform,
                        const struct gpu_image *image);

// Puts a matrix in the copy. Call it with interrupts off.
void sprite_matrix_stage(unsigned index, const struct sprite_matrix *matrix);

#endif
