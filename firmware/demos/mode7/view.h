// The picture of the race. mode7.c draws it with layers, and sprites.c with sprites.
#ifndef MODE7_VIEW_H
#define MODE7_VIEW_H

#include "firmware/demos/mode7/race.h"

enum {
    CENTRE_X = 160,
    SCREEN_ROWS = 240,
    FOCAL_LENGTH = 200,  // pixels
    CAMERA_HEIGHT = 36,  // texels above the track
    CAMERA_BEHIND = 64,  // texels behind the player
    SKY_PIXELS = 1024,   // that the furthest things pan in a full turn
};

void draw_sprites(const struct race *race);

#endif
