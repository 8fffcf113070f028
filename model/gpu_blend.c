// Blending and fade. The formulas are arranged so that no term needs more than 16 bits or a sign,
// which doubles the lanes of a vector.
#include "model/gpu_stages.h"

enum { FULL = 256 };

// `modes >> 2 * depth & 3`, by shifts that are the same for every pixel. The backdrop has no mode.
GPU_INLINE uint16_t mode_of(uint16_t modes, gpu_pixel pixel) {
    modes = gpu_choose(pixel & 4 << GPU_PIXEL_DEPTH_SHIFT, modes >> 8, modes);
    modes = gpu_choose(pixel & 2 << GPU_PIXEL_DEPTH_SHIFT, modes >> 4, modes);
    modes = gpu_choose(pixel & 1 << GPU_PIXEL_DEPTH_SHIFT, modes >> 2, modes);
    return gpu_choose(pixel < GPU_PIXEL_CLEAR, modes & 3, GPU_BLEND_NONE);
}

unsigned gpu_blend_mode(uint32_t modes, gpu_pixel pixel) {
    return mode_of((uint16_t)modes, pixel);
}

GPU_INLINE uint16_t channel_of(uint32_t colour, unsigned shift) {
    uint16_t half = (uint16_t)(colour >> (shift & 16));
    return half >> (shift & 8) & 0xff;
}

GPU_INLINE uint16_t mix_channel(uint16_t mode, uint16_t a, uint16_t top, uint16_t under) {
    // ALPHA is a weighted mean. (128 - n) >> 8 is -((n + 127) >> 8), which makes SUBTRACT an ADD.
    uint16_t mean = mode <= GPU_BLEND_ALPHA, subtract = mode == GPU_BLEND_SUBTRACT;
    uint16_t sum =
        (uint16_t)(top * a + under * gpu_choose(mean, FULL - a, 0) + FULL / 2 - subtract);
    uint16_t invert = gpu_choose(subtract, 0xff, 0);
    int16_t level = (int16_t)(sum / FULL + gpu_choose(mean, 0, under ^ invert));
    return (uint16_t)((level > 0xff ? 0xff : level) ^ invert);
}

GPU_INLINE uint32_t mix(uint16_t mode, uint32_t top, uint32_t under) {
    uint16_t alpha = channel_of(top, GPU_COLOUR_ALPHA_SHIFT);
    uint16_t a = gpu_choose(mode == GPU_BLEND_NONE, FULL, alpha + alpha / 128);
    uint16_t red = mix_channel(mode, a, channel_of(top, GPU_COLOUR_RED_SHIFT),
                               channel_of(under, GPU_COLOUR_RED_SHIFT));
    uint16_t green = mix_channel(mode, a, channel_of(top, GPU_COLOUR_GREEN_SHIFT),
                                 channel_of(under, GPU_COLOUR_GREEN_SHIFT));
    uint16_t blue = mix_channel(mode, a, channel_of(top, GPU_COLOUR_BLUE_SHIFT),
                                channel_of(under, GPU_COLOUR_BLUE_SHIFT));
    return (uint32_t)red << GPU_COLOUR_RED_SHIFT |
           (uint16_t)(green << GPU_COLOUR_GREEN_SHIFT | blue);
}

void gpu_blend(const uint32_t *restrict palette, uint32_t modes, size_t width,
               const gpu_pixel *restrict front, const gpu_pixel *restrict under,
               uint32_t *restrict colours) {
    uint32_t under_colours[GPU_WIDTH];
    GPU_UNROLL
    for (size_t x = 0; x < gpu_whole_blocks(width); x++) {
        colours[x] = palette[front[x] & GPU_PIXEL_ENTRY_MASK];
        under_colours[x] = palette[under[x] & GPU_PIXEL_ENTRY_MASK];
    }
    for (size_t x = 0; x < gpu_whole_blocks(width); x++)
        colours[x] = mix(mode_of((uint16_t)modes, front[x]), colours[x], under_colours[x]);
}

void gpu_blend_fade(uint32_t fade, size_t width, uint32_t *colours) {
    for (size_t x = 0; x < gpu_whole_blocks(width); x++)
        colours[x] = mix(GPU_BLEND_ALPHA, fade, colours[x]);
}
