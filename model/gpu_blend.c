// Blending and fade. The formulas are arranged so that no term needs more than 16 bits or a sign,
// which doubles the lanes of a vector.
#include <string.h>

#include "model/gpu_stages.h"

enum { FULL = 256, MODE_MASK = 3 };

// `modes >> 2 * depth & 3`, by shifts that are the same for every pixel. The backdrop has no mode.
MODEL_INLINE uint16_t mode_of(uint16_t modes, gpu_pixel pixel) {
    modes = gpu_choose(pixel & 4 << GPU_PIXEL_DEPTH_SHIFT, modes >> 8, modes);
    modes = gpu_choose(pixel & 2 << GPU_PIXEL_DEPTH_SHIFT, modes >> 4, modes);
    modes = gpu_choose(pixel & 1 << GPU_PIXEL_DEPTH_SHIFT, modes >> 2, modes);
    return gpu_choose(pixel < GPU_PIXEL_CLEAR, modes & MODE_MASK, GPU_BLEND_NONE);
}

unsigned gpu_blend_mode(uint32_t modes, gpu_pixel pixel) {
    return mode_of((uint16_t)modes, pixel);
}

MODEL_INLINE uint16_t mix_channel(uint16_t mode, uint16_t a, uint16_t top, uint16_t under) {
    // ALPHA is a weighted mean. (128 - n) >> 8 is -((n + 127) >> 8), which makes SUBTRACT an ADD.
    uint16_t mean = mode <= GPU_BLEND_ALPHA, subtract = mode == GPU_BLEND_SUBTRACT;
    uint16_t sum =
        (uint16_t)(top * a + under * gpu_choose(mean, FULL - a, 0) + FULL / 2 - subtract);
    uint16_t invert = gpu_choose(subtract, 0xff, 0);
    int16_t level = (int16_t)(sum / FULL + gpu_choose(mean, 0, under ^ invert));
    return (uint16_t)((level > 0xff ? 0xff : level) ^ invert);
}

// A block of colours. All four bytes of one are mixed alike, so their order does not matter.
union block {
    uint32_t words[GPU_BLOCK];
    uint16_t halves[2 * GPU_BLOCK];
};

MODEL_INLINE void drop_alpha(const union block *block, uint32_t *restrict colours) {
    for (size_t k = 0; k < GPU_BLOCK; k++)
        colours[k] = block->words[k] & ~GPU_COLOUR_ALPHA_MASK;
}

// Mixes `top` over `under`, into `colours`. `mode` has no bits but those of `possible`.
MODEL_INLINE void mix(const uint16_t *mode, uint16_t possible, const union block *top,
                      const union block *under, uint32_t *restrict colours) {
    union block modes, weights, mixed;
    MODEL_KEEP_LOOP
    for (size_t k = 0; k < GPU_BLOCK; k++) {
        uint32_t alpha = GPU_COLOUR_ALPHA_OF(top->words[k]), a = alpha + alpha / 128;
        modes.halves[2 * k] = modes.halves[2 * k + 1] = mode[k];
        weights.words[k] = a << 16 | a;
    }
    for (size_t k = 0; k < 2 * GPU_BLOCK; k++) {
        uint16_t m = modes.halves[k] & possible, a = gpu_choose(m, weights.halves[k], FULL);
        uint16_t t = top->halves[k], u = under->halves[k];
        mixed.halves[k] = (uint16_t)(mix_channel(m, a, t >> 8, u >> 8) << 8 |
                                     mix_channel(m, a, t & 0xff, u & 0xff));
    }
    drop_alpha(&mixed, colours);
}

MODEL_INLINE void look_up(const uint32_t *restrict palette, const gpu_pixel *restrict pixels,
                          union block *block) {
    for (size_t k = 0; k < GPU_BLOCK; k++)
        block->words[k] = palette[pixels[k] & GPU_PIXEL_ENTRY_MASK];
}

// The bits that are set in any of a block's modes.
MODEL_INLINE uint16_t bits_of(const uint16_t *mode) {
    uint16_t bits = 0;
    MODEL_KEEP_LOOP
    for (size_t k = 0; k < GPU_BLOCK; k++)
        // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): whole blocks are filled
        bits |= mode[k];
    return bits;
}

void gpu_blend(const uint32_t *restrict palette, uint32_t modes, size_t width,
               const gpu_pixel *restrict front, const gpu_pixel *restrict under,
               uint32_t *restrict colours) {
    uint16_t mode[GPU_WIDTH];
    for (size_t x = 0; modes && x < gpu_whole_blocks(width); x++)
        mode[x] = mode_of((uint16_t)modes, front[x]);
    for (size_t x = 0; x < width; x += GPU_BLOCK) {
        uint16_t mode_bits = modes ? bits_of(&mode[x]) : GPU_BLEND_NONE;
        union block top, below;
        look_up(palette, &front[x], &top);
        if (mode_bits == GPU_BLEND_NONE) {
            drop_alpha(&top, &colours[x]);
            continue;
        }
        look_up(palette, &under[x], &below);
        if (mode_bits == GPU_BLEND_ALPHA)
            mix(&mode[x], GPU_BLEND_ALPHA, &top, &below, &colours[x]);
        else
            mix(&mode[x], MODE_MASK, &top, &below, &colours[x]);
    }
}

void gpu_blend_fade(uint32_t fade, size_t width, uint32_t *colours) {
    union block top, under;
    uint16_t mode[GPU_BLOCK];
    for (size_t k = 0; k < GPU_BLOCK; k++) {
        top.words[k] = fade;
        mode[k] = GPU_BLEND_ALPHA;
    }
    for (size_t x = 0; x < width; x += GPU_BLOCK) {
        memcpy(&under, &colours[x], sizeof under);
        mix(mode, GPU_BLEND_ALPHA, &top, &under, &colours[x]);
    }
}
