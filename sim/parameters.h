// kakel_gpu's parameters, under their Verilog names. The model takes any values; the RTL is built
// only for the profiles and the variants.
#ifndef SIM_PARAMETERS_H
#define SIM_PARAMETERS_H

#include <stdbool.h>
#include <stdint.h>

#include "sim/profile.h"
#include "sim/variant.h"

// The first few are the sizes of MAP, TILE and SPRITE.
enum { PARAMETER_SIZES = 3, PARAMETER_COUNT = 13 };

typedef struct {
    uint32_t values[PARAMETER_COUNT];
} Parameters;

typedef struct {
    const char *name;
    uint32_t least, most;
    uint32_t field;  // its mask in GPU_FEATURES; 0 for a size, which is a power of two
} ParameterRule;

extern const ParameterRule PARAMETER_RULES[PARAMETER_COUNT];

Parameters parameters_of(unsigned profile, Variant variant);
// False if no RTL is built with these.
bool parameters_find(const Parameters *parameters, unsigned *profile, Variant *variant);

uint32_t parameters_features(const Parameters *parameters);
// Of any memory but RAM.
uint32_t parameters_memory_bytes(const Parameters *parameters, Memory memory);

#endif
