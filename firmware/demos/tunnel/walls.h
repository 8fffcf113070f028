// The tunnel and the wormhole: all that is not a sprite.
#ifndef TUNNEL_WALLS_H
#define TUNNEL_WALLS_H

// How far the far end can be from the middle of the screen, in pixels.
enum { SWAY_X = 24, SWAY_Y = 20 };

enum stage { TUNNEL, WORMHOLE };

// Makes the warp table, which takes up to half a second.
void walls_start(void);

void walls_set(enum stage stage);

// `time` is in frames, and (x, y) is the far end's pixel.
void walls_show(int time, int x, int y);

#endif
