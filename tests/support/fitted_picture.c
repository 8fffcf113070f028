#include "tests/support/fitted_picture.h"

#include <glib.h>

static int wrapped(int place, unsigned length, bool repeats) {
    return repeats ? (place % (int)length + (int)length) % (int)length : place;
}

uint32_t fitted_layer_pixel(const FittedScene *scene, const FittedLayer *layer,
                            const Palette *palette, int x, int y) {
    unsigned u = wrapped(x - layer->x, layer->width, layer->repeat_x);
    unsigned v = wrapped(y - layer->y, layer->height, layer->repeat_y);
    if (u >= layer->width || v >= layer->height)
        return 0;
    unsigned n = layer->tile_size;
    uint32_t cell = layer->cells[(size_t)(v / n) * layer->columns + u / n];
    if (layer->cell_bits == 8)
        cell &= UINT8_MAX;
    if (layer->cell_bits == 16)
        cell &= GPU_CELL32_TILE(1023) | GPU_CELL32_ORIENTATION_MASK | GPU_CELL32_SUB_PALETTE(7);
    unsigned orientation = GPU_CELL32_ORIENTATION_OF(cell);
    unsigned i = orientation & GPU_FLIP_X ? n - 1 - u % n : u % n;
    unsigned j = orientation & GPU_FLIP_Y ? n - 1 - v % n : v % n;
    size_t place = orientation & GPU_TRANSPOSE ? i * n + j : j * n + i;
    size_t bit = (GPU_CELL32_TILE_OF(cell) * n * n + place) * layer->bpp;
    unsigned texel = scene->texels[layer->texels + bit / 8] >> bit % 8 & ((1U << layer->bpp) - 1);
    if (!texel && !layer->opaque)
        return 0;
    unsigned entry = layer->first_colour + (GPU_CELL32_SUB_PALETTE_OF(cell) << layer->bpp) + texel;
    return palette->colours[entry % GPU_COLOUR_COUNT];
}

uint32_t fitted_pixel(const FittedScene *scene, const Palette *palette, int x, int y) {
    uint32_t top = palette->colours[0], under = top, mixed = 0;
    unsigned blend = GPU_BLEND_NONE;
    for (unsigned i = 0; i < scene->layer_count; i++) {
        uint32_t colour = fitted_layer_pixel(scene, &scene->layers[i], palette, x, y);
        if (colour) {
            under = top;
            top = colour;
            blend = scene->layers[i].blend;
        }
    }
    int weight = blend == GPU_BLEND_NONE ? 256 : (top >> 24) + (top >> 31);
    for (unsigned shift = 0; shift < 24; shift += 8) {
        int front = top >> shift & 255, back = under >> shift & 255;
        int change = blend == GPU_BLEND_ADD ? front : front - back;
        mixed |= MIN(back + ((change * weight + 128) >> 8), 255) << shift;
    }
    return mixed;
}
