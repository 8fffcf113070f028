// Texels and cells as the GPU's memories hold them.
#ifndef ART_GPU_FORMAT_H
#define ART_GPU_FORMAT_H

#include <stddef.h>
#include <stdint.h>

#include "defs/kakel_defs.h"

// From a byte each to `bpp` bits each. `to` must start as zeros.
static inline void texels_pack(uint8_t *to, const uint8_t *texels, size_t count, unsigned bpp) {
    for (size_t i = 0; i < count; i++)
        to[i * bpp / 8] |= texels[i] << (i * bpp % 8);
}

// A 32-bit cell as one of 8, 16 or 32 bits, which must have room for it.
static inline uint32_t cell_narrow(uint32_t cell, unsigned bits) {
    if (bits != 16)
        return cell;
    return GPU_CELL16_TILE(GPU_CELL32_TILE_OF(cell)) |
           GPU_CELL16_ORIENTATION(GPU_CELL32_ORIENTATION_OF(cell)) |
           GPU_CELL16_SUB_PALETTE(GPU_CELL32_SUB_PALETTE_OF(cell));
}

#endif
