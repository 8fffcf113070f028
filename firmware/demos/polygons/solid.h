// An icosahedron, turned, lit and projected.
#ifndef POLYGONS_SOLID_H
#define POLYGONS_SOLID_H

#include "kakel.h"

enum { VERTICES = 12, FACES = 20, SOLID_RADIUS = 48 };

// Each face's vertices.
extern const uint8_t faces[FACES][3];

struct pose {
    struct {
        fixed x, y;
    } points[VERTICES];  // in pixels from its centre
    bool is_front[FACES];
    fixed light[FACES];  // 0 to FIXED_ONE
};

void solid_pose(int yaw, int pitch, struct pose *pose);

#endif
