// The memory profiles of defs/profiles.def, as a table.
#ifndef KAKEL_MODEL_PROFILE_H
#define KAKEL_MODEL_PROFILE_H

#include <stdint.h>

struct profile {
    uint32_t ram_bytes, map_bytes, tile_bytes, sprite_bytes;
};

// NULL if there is no such profile. Numbers run from 0 with no gaps.
const struct profile *profile_by_number(unsigned number);

#endif
