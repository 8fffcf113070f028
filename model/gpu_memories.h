// Access to MAP, TILE and SPRITE: words, and packed texels one or eight at a time.
#ifndef KAKEL_MODEL_GPU_MEMORIES_H
#define KAKEL_MODEL_GPU_MEMORIES_H

#include <string.h>

#include "model/gpu_stages.h"

// Texels that lie evenly spaced in memory are read this many at once.
#define GPU_STRIP 8

// Compilers make each of these a single instruction.

MODEL_INLINE uint16_t gpu_load16(const uint8_t *bytes) {
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

MODEL_INLINE uint32_t gpu_load32(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

MODEL_INLINE uint64_t gpu_load64(const uint8_t *bytes) {
    return gpu_load32(bytes) | (uint64_t)gpu_load32(bytes + 4) << 32;
}

MODEL_INLINE uint64_t gpu_reverse_bytes(uint64_t value) {
    value = value << 32 | value >> 32;
    value = (value & 0x0000ffff0000ffffU) << 16 | (value >> 16 & 0x0000ffff0000ffffU);
    return (value & 0x00ff00ff00ff00ffU) << 8 | (value >> 8 & 0x00ff00ff00ff00ffU);
}

// Little-endian, on a host of either order.
MODEL_INLINE void gpu_store64(uint8_t *bytes, uint64_t value) {
    const uint16_t one = 1;
    if (*(const uint8_t *)&one == 0)
        value = gpu_reverse_bytes(value);  // not covered: needs a big-endian host
    memcpy(bytes, &value, sizeof value);
}

MODEL_INLINE void gpu_store32(uint8_t *bytes, uint32_t value) {
    for (int byte = 0; byte < 4; byte++)
        bytes[byte] = (uint8_t)(value >> 8 * byte);
}

MODEL_INLINE uint32_t gpu_masked_write(uint32_t word, unsigned write_mask, uint32_t write_data) {
    uint32_t written = ((write_mask & 0xf) * 0x00204081U & 0x01010101U) * 0xff;  // Bit n to byte n
    return (word & ~written) | (write_data & written);
}

// NULL if the bus address is not in MAP, TILE or SPRITE.
static inline struct gpu_ram *gpu_ram_at(struct gpu_memories *memories, uint32_t address) {
    if (address < GPU_MAP_MEMORY || address >= GPU_SPRITE_MEMORY + GPU_MEMORY_SPAN)
        return NULL;
    if (address < GPU_TILE_MEMORY)
        return &memories->map;
    return address < GPU_SPRITE_MEMORY ? &memories->tile : &memories->sprite;
}

// The word that holds byte `offset`, which wraps at the memory's size.
MODEL_INLINE uint32_t gpu_ram_word(const struct gpu_ram *ram, uint32_t offset) {
    return gpu_load32(ram->bytes + (offset & ram->address_mask & ~3U));
}

// To be called after a write that may have changed the first bytes.
MODEL_INLINE void gpu_ram_renew_overhang(struct gpu_ram *ram) {
    memcpy(ram->bytes + ram->address_mask + 1, ram->bytes, GPU_RAM_OVERHANG);
}

// A texel's address is its number counted from the start of the memory, as if all of the memory
// held texels of `bits` bits. It wraps at the memory's size.
MODEL_INLINE uint32_t gpu_texel_address(uint32_t word, unsigned bpp) {
    return word * 32 >> bpp;
}

// The byte in which a texel starts.
MODEL_INLINE uint32_t gpu_texel_offset(const struct gpu_ram *ram, uint32_t address, unsigned bits) {
    return address / (8 / bits) & ram->address_mask;
}

// The texels from `address` on, as they are packed.
MODEL_INLINE uint64_t gpu_packed(const struct gpu_ram *ram, uint32_t address, unsigned bits) {
    return gpu_load64(ram->bytes + gpu_texel_offset(ram, address, bits)) >> address * bits % 8;
}

MODEL_INLINE uint8_t gpu_texel(const struct gpu_ram *ram, uint32_t address, unsigned bits) {
    return gpu_packed(ram, address, bits) & ((1U << bits) - 1);
}

// The same for many, in whole blocks, and in passes of which all but the reads vectorise.
MODEL_INLINE void gpu_texels(const struct gpu_ram *ram, size_t count,
                             const uint32_t *restrict address, uint8_t *restrict texels,
                             unsigned bits) {
    uint32_t offset[GPU_ROW_ROOM];
    for (size_t k = 0; k < gpu_whole_blocks(count); k++)
        offset[k] = gpu_texel_offset(ram, address[k], bits);
    MODEL_UNROLL
    for (size_t k = 0; k < gpu_whole_blocks(count); k++)
        texels[k] = ram->bytes[offset[k]];
    for (size_t k = 0; k < gpu_whole_blocks(count); k++) {
        uint16_t byte = texels[k], shift = (uint16_t)address[k] * bits;
        byte = gpu_choose(shift & 4, byte >> 4, byte);
        byte = gpu_choose(shift & 2, byte >> 2, byte);
        byte = gpu_choose(shift & 1, byte >> 1, byte);
        texels[k] = byte & ((1U << bits) - 1);
    }
}

// Gives each of the eight lowest texels of `packed` a byte to itself.
MODEL_INLINE uint64_t gpu_unpack(uint64_t packed, unsigned bits) {
    if (bits == 8)
        return packed;
    packed &= (UINT64_C(1) << 8 * bits) - 1;
    if (bits == 1)  // Copies that are nine bits apart have each texel at the top of some byte
        return gpu_reverse_bytes(packed * 0x8040201008040201U >> 7 & 0x0101010101010101U);
    // Otherwise, by halving thrice.
    packed = (packed | packed << (32 - 4 * bits)) & 0x0000000100000001U * ((1U << 4 * bits) - 1);
    packed = (packed | packed << (16 - 2 * bits)) & 0x0001000100010001U * ((1U << 2 * bits) - 1);
    return (packed | packed << (8 - bits)) & 0x0101010101010101U * ((1U << bits) - 1);
}

// Reads the GPU_STRIP texels at `address + k * step`.
MODEL_INLINE void gpu_strip(const struct gpu_ram *ram, uint32_t address, int step, unsigned bits,
                            uint8_t *restrict texels) {
    if (step == 1) {
        gpu_store64(texels, gpu_unpack(gpu_packed(ram, address, bits), bits));
    } else if (step == -1) {
        uint64_t packed = gpu_packed(ram, address - (GPU_STRIP - 1), bits);
        gpu_store64(texels, gpu_reverse_bytes(gpu_unpack(packed, bits)));
    } else {
        for (int k = 0; k < GPU_STRIP; k++)
            texels[k] = gpu_texel(ram, address + (uint32_t)(k * step), bits);
    }
}

// A tile or a sprite, as it stands on screen.
struct gpu_box {
    uint16_t last_i, last_j, orientation;
};

MODEL_INLINE struct gpu_box gpu_sprite_box(uint32_t size, unsigned orientation) {
    return (struct gpu_box){(uint16_t)(GPU_SPRITE_SIZE_WIDTH_OF(size) - 1),
                            (uint16_t)(GPU_SPRITE_SIZE_HEIGHT_OF(size) - 1), (uint16_t)orientation};
}

struct gpu_place {
    uint16_t i, j;
};

// Where the texel that shows at (i, j) of a box is in the image.
MODEL_INLINE struct gpu_place gpu_turn(struct gpu_box box, uint16_t i, uint16_t j) {
    i = gpu_choose(box.orientation & GPU_FLIP_X, box.last_i - i, i);
    j = gpu_choose(box.orientation & GPU_FLIP_Y, box.last_j - j, j);
    uint16_t transpose = box.orientation & GPU_TRANSPOSE;
    return (struct gpu_place){gpu_choose(transpose, j, i), gpu_choose(transpose, i, j)};
}

// How that texel's number changes for each pixel to the right.
MODEL_INLINE int16_t gpu_turned_step(uint16_t orientation, uint16_t stride) {
    uint16_t step = gpu_choose(orientation & GPU_TRANSPOSE, stride, 1);
    return (int16_t)gpu_choose(orientation & GPU_FLIP_X, -step, step);
}

#endif
