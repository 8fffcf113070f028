// What a program gets if it sets no GPU_SPRITE_LIMIT.
#include "defs/kakel_defs.h"
#include "firmware/sdk/sprite.h"

__attribute__((weak)) struct gpu_sprite_words gpu_sprite_copy[GPU_SPRITE_COUNT];
__attribute__((weak)) const unsigned gpu_sprite_limit = GPU_SPRITE_COUNT;
