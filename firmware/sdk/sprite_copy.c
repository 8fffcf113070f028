// Alone in its file, so that the linker takes it only if the program sets no limit of its own.
#include "defs/kakel_defs.h"
#include "firmware/sdk/sprite.h"

GPU_SPRITE_LIMIT(GPU_SPRITE_COUNT);
