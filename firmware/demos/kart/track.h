// The circuit, in texels of the ground.
#ifndef KART_TRACK_H
#define KART_TRACK_H

#include "kakel.h"

// The small profile's cut has one player, no drifting, and less art.
#define WHOLE_GAME (KAKEL_PROFILE != PROFILE_SMALL)

enum { WAYPOINTS = 98, WAYPOINT_SPACING = 48, BRIDGE_FIRST = 45, BRIDGE_LAST = 55 };
enum { BOOST_PADS = 5, PAD_REACH = 20 };
enum { BRIDGE_REACH = 44, ROAD_REACH = 56, VERGE_REACH = 78 };  // from the middle of the road

struct spot {
    int16_t x, y;
};
extern const struct spot waypoints[WAYPOINTS];  // along the middle, from the line
extern const struct spot boost_pads[BOOST_PADS];

// The frames of props.png. A sign that points LEFT is the other, mirrored.
enum { PALM, FLAME, SPARKS, TREE, LIGHTHOUSE, RIGHT, GANTRY, LEFT };
enum { PROP_GRID = 8 };
struct prop {
    uint8_t column, row, kind;
};
extern const struct prop props[];
extern const int prop_count;

#endif
