#include "model/profile.h"

#include <stddef.h>

static const struct profile profiles[] = {
#define PROFILE(name, number, ram, map, tile, sprite, boards)                                      \
    [number] = {(ram) << 10, (map) << 10, (tile) << 10, (sprite) << 10},
#include "defs/profiles.def"
#undef PROFILE
};

const struct profile *profile_by_number(unsigned number) {
    return number < sizeof profiles / sizeof profiles[0] ? &profiles[number] : NULL;
}
