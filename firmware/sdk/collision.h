// Pixel-exact collisions between the six classes of sprite, and between those and the layers. The
// answers are for the last frame that ended, so just after gpu_wait_frame they describe the picture
// before that commit. Nothing here blocks, and a class or layer that does not exist hits nothing.
#ifndef SDK_COLLISION_H
#define SDK_COLLISION_H

#include <stdbool.h>

// Whether sprites can hit a layer, from the next commit. At first they can hit none.
void gpu_layer_collides(int layer, bool collides);

// Whether sprites of two classes met, in either order. A class never hits itself.
bool gpu_class_hit_class(int first, int second);

// Whether a sprite of a class met a pixel of a layer that is not clear.
bool gpu_class_hit_layer(int collision_class, int layer);

// Calls `handler` in the vertical blank after each frame that has a collision, after any commit
// and any gpu_on_vblank handler. NULL stops it.
void gpu_on_collision(void (*handler)(void));

#endif
