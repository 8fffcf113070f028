// Private to the SDK: the GPU's own table of sprites.
#ifndef SDK_SPRITE_TABLE_H
#define SDK_SPRITE_TABLE_H

#include "firmware/sdk/hardware.h"
#include "firmware/sdk/sprite.h"

static inline void sprite_table_write(unsigned index, const struct gpu_sprite_words *words) {
    uint32_t entry = GPU_SPRITE_TABLE + index * GPU_SPRITE_BYTES;
    gpu_write(entry + GPU_SPRITE_POSITION, words->position);
    gpu_write(entry + GPU_SPRITE_SIZE, words->size);
    gpu_write(entry + GPU_SPRITE_IMAGE, words->image);
    gpu_write(entry + GPU_SPRITE_STYLE, words->style);
}

static inline void sprite_table_hide(unsigned index) {
    gpu_write(GPU_SPRITE_TABLE + index * GPU_SPRITE_BYTES + GPU_SPRITE_SIZE, 0);
}

#endif
