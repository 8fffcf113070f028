// Alone in its file, so that the linker takes it only if the program sets no limit of its own.
#include "firmware/sdk/sprite.h"

GPU_SPRITE_LIMIT(GPU_SPRITE_COUNT);
