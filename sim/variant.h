// Which parts a GPU is built with: all of them, or a line of sim/variants.def.
#ifndef SIM_VARIANT_H
#define SIM_VARIANT_H

#include <stdint.h>

typedef enum {
    VARIANT_FULL,
#define VARIANT(name, ...) VARIANT_##name,
#include "sim/variants.def"
#undef VARIANT
    VARIANT_COUNT,
} Variant;

const char *variant_name(Variant variant);  // "MINIMAL"
// The size of each of its three memories, or 0 if they are the profile's.
uint32_t variant_memory_bytes(Variant variant);
// Its other parameters, in the fields of GPU_FEATURES.
uint32_t variant_features(Variant variant);

#endif
