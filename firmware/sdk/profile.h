// The memory profile that this program is built for. The build gives its name, as in
// -DKAKEL_PROFILE_NAME=SMALL. C, assembly and the linker script all read this file.
#ifndef KAKEL_SDK_PROFILE_H
#define KAKEL_SDK_PROFILE_H

#include "defs/kakel_defs.h"

#define KAKEL_PROFILE_PASTE(name, suffix) PROFILE_##name##suffix
#define KAKEL_PROFILE_VALUE(name, suffix) KAKEL_PROFILE_PASTE(name, suffix)

// PROFILE_SMALL, PROFILE_MEDIUM or PROFILE_LARGE, and its sizes. All work in #if.
#define KAKEL_PROFILE KAKEL_PROFILE_VALUE(KAKEL_PROFILE_NAME, )
#define KAKEL_RAM_BYTES KAKEL_PROFILE_VALUE(KAKEL_PROFILE_NAME, _RAM_BYTES)
#define KAKEL_MAP_BYTES KAKEL_PROFILE_VALUE(KAKEL_PROFILE_NAME, _MAP_BYTES)
#define KAKEL_TILE_BYTES KAKEL_PROFILE_VALUE(KAKEL_PROFILE_NAME, _TILE_BYTES)
#define KAKEL_SPRITE_BYTES KAKEL_PROFILE_VALUE(KAKEL_PROFILE_NAME, _SPRITE_BYTES)

#endif
