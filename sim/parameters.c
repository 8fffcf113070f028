#include "sim/parameters.h"

#include <string.h>

#include "defs/kakel_defs.h"

enum { LEAST_BYTES = 16 };

#define SWITCH(name)                                                                               \
    { "HAS_" #name, 0, 1, GPU_FEATURES_##name##_MASK }
const ParameterRule PARAMETER_RULES[PARAMETER_COUNT] = {
    {"MAP_BYTES", LEAST_BYTES, GPU_MEMORY_SPAN, 0},
    {"TILE_BYTES", LEAST_BYTES, GPU_MEMORY_SPAN, 0},
    {"SPRITE_BYTES", LEAST_BYTES, GPU_MEMORY_SPAN, 0},
    {"LAYERS", 1, GPU_LAYER_COUNT, GPU_FEATURES_LAYERS_MASK},
    {"SPRITES", 0, GPU_SPRITE_COUNT, GPU_FEATURES_SPRITES_MASK},
    SWITCH(COPPER),
    SWITCH(PERSPECTIVE),
    SWITCH(WARP),
    SWITCH(SPRITE_KINDS),
    SWITCH(BLENDING),
    SWITCH(WINDOWS),
    SWITCH(COLLISIONS),
    SWITCH(BLITTER),
};

static uint32_t lowest_bit(uint32_t mask) {
    return mask & -mask;
}

Parameters parameters_of(unsigned profile, Variant variant) {
    Parameters parameters;
    uint32_t bytes = variant_memory_bytes(variant);
    for (unsigned i = 0; i < PARAMETER_SIZES; i++)
        parameters.values[i] = bytes ? bytes : memory_bytes(MEMORY_MAP + i, profile);
    for (unsigned i = PARAMETER_SIZES; i < PARAMETER_COUNT; i++) {
        uint32_t field = PARAMETER_RULES[i].field;
        parameters.values[i] = (variant_features(variant) & field) / lowest_bit(field);
    }
    return parameters;
}

bool parameters_find(const Parameters *parameters, unsigned *profile, Variant *variant) {
    for (*profile = 0; *profile < PROFILE_COUNT; ++*profile) {
        Variant end = *profile == PROFILE_SMALL ? VARIANT_COUNT : VARIANT_FULL + 1;
        for (*variant = VARIANT_FULL; *variant < end; ++*variant) {
            Parameters built = parameters_of(*profile, *variant);
            if (memcmp(&built, parameters, sizeof built) == 0)
                return true;
        }
    }
    *profile = PROFILE_SMALL;
    *variant = VARIANT_FULL;
    return false;
}

uint32_t parameters_features(const Parameters *parameters) {
    uint32_t features = 0;
    for (unsigned i = PARAMETER_SIZES; i < PARAMETER_COUNT; i++)
        features |= parameters->values[i] * lowest_bit(PARAMETER_RULES[i].field);
    return features;
}

uint32_t parameters_memory_bytes(const Parameters *parameters, Memory memory) {
    unsigned index = memory - MEMORY_MAP;
    return index < PARAMETER_SIZES ? parameters->values[index]
                                   : memory_bytes(memory, PROFILE_SMALL);
}
