#include "sim/variant.h"

#include "defs/kakel_defs.h"

#define VARIANT(name, bytes, layers, sprites, copper, perspective, warp, kinds, blending, windows, \
                collisions, blitter)                                                               \
    {#name, bytes,                                                                                 \
     GPU_FEATURES_LAYERS(layers) | GPU_FEATURES_SPRITES(sprites) | GPU_FEATURES_COPPER(copper) |   \
         GPU_FEATURES_PERSPECTIVE(perspective) | GPU_FEATURES_WARP(warp) |                         \
         GPU_FEATURES_SPRITE_KINDS(kinds) | GPU_FEATURES_BLENDING(blending) |                      \
         GPU_FEATURES_WINDOWS(windows) | GPU_FEATURES_COLLISIONS(collisions) |                     \
         GPU_FEATURES_BLITTER(blitter)},

static const struct {
    const char *name;
    uint32_t memory_bytes, features;
} VARIANTS[VARIANT_COUNT] = {
    VARIANT(FULL, 0, GPU_LAYER_COUNT, GPU_SPRITE_COUNT, 1, 1, 1, 1, 1, 1, 1, 1)
#include "sim/variants.def"
};

const char *variant_name(Variant variant) {
    return VARIANTS[variant].name;
}

uint32_t variant_memory_bytes(Variant variant) {
    return VARIANTS[variant].memory_bytes;
}

uint32_t variant_features(Variant variant) {
    return VARIANTS[variant].features;
}
