// The race: where each craft is, with no regard to how it is drawn.
#ifndef MODE7_RACE_H
#define MODE7_RACE_H

#include "firmware/demos/mode7/art.h"
#include "kakel.h"

// A place or a direction on the track's layer, in texels.
struct point {
    fixed u, v;
};

struct race {
    struct point player;
    int heading;          // an angle: 0 is along u, and it grows to the right
    struct point facing;  // the same as a unit vector
    int turn;             // added to the heading each frame
    fixed speed;          // texels a frame
    int waypoint;         // the last one passed
    int lap;
    unsigned frames;
    int pilot_frames;      // left until the autopilot takes over again; 0 while it flies
    fixed rivals[RIVALS];  // how far round the lap, in waypoints
};

enum { SHARPEST_TURN = 400 };

void race_start(struct race *race);
// One frame, with these SYS_BUTTON_ values held.
void race_step(struct race *race, unsigned buttons);
struct point race_rival(const struct race *race, int rival);

// How far a point is ahead of the player (u) and to the right (v).
struct point race_relative(const struct race *race, struct point point);

// The point so many waypoints along the centre line, and so many texels to its right.
struct point track_point(fixed along, int right);

#endif
