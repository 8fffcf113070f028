// Private to the SDK: checks on what goes into the GPU's fields.
#ifndef SDK_PACK_H
#define SDK_PACK_H

#include <stdbool.h>
#include <stdint.h>

#include "firmware/sdk/profile.h"

enum { FURTHEST = GPU_SPRITE_STYLE_DEPTH_OF(GPU_SPRITE_STYLE_DEPTH_MASK) };

// How often `least` must double to make `value`, or -1 if it never does by `most`.
static inline int pack_log2(unsigned value, unsigned least, unsigned most) {
    for (int doublings = 0; least <= most; doublings++, least *= 2)
        if (value == least)
            return doublings;
    return -1;
}

// Whether a pointer is to a word of the video memory at this offset on the GPU's bus.
static inline bool pack_is_in(const void *pointer, uint32_t memory) {
    return ((uintptr_t)pointer & ~(GPU_MEMORY_SPAN - 4U)) == SYS_GPU + memory;
}

// Whether that many bytes from there are all inside it, too.
static inline bool pack_fits(const void *pointer, uint32_t bytes, uint32_t memory) {
    uint32_t size = memory == GPU_MAP_MEMORY    ? KAKEL_MAP_BYTES
                    : memory == GPU_TILE_MEMORY ? KAKEL_TILE_BYTES
                                                : KAKEL_SPRITE_BYTES;
    return pack_is_in(pointer, memory) && bytes <= size &&
           (uintptr_t)pointer % GPU_MEMORY_SPAN <= size - bytes;
}

#endif
