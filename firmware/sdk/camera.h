// A camera over layer 0, which becomes a plane in perspective. The world's x and y are the layer's
// u and v, and z is the height above it, all in texels. Set the mode and layer 0 first, and the
// camera again after any change to either. Nothing here blocks, and the picture changes at the next
// commit (see display.h).
//
// The picture is within a texel of exact wherever a pixel spans 8 texels or fewer. The plane ends
// at the horizon, or 32,767 texels along u or v from its nearest point on screen. Whatever its
// edges, the layer comes round again every 65,536 texels.
#ifndef SDK_CAMERA_H
#define SDK_CAMERA_H

#include <stdbool.h>

#include "firmware/sdk/fixed.h"

struct gpu_point {
    fixed x, y, z;
};

enum { GPU_NARROWEST_VIEW = ANGLE_TURN / 360, GPU_WIDEST_VIEW = ANGLE_TURN * 170 / 360 };

struct gpu_camera {
    struct gpu_point at;
    int yaw;            // 0 faces the top of the map, -y; a quarter turn faces +x
    int pitch;          // 0 is level; a quarter turn looks straight up, and minus that down
    int roll;           // clockwise, as in a turn to the right
    int field_of_view;  // from the left edge to the right, 1 to 170 degrees; 0 means a quarter turn
};

// False, with no change, if the field of view is out of range.
bool gpu_camera_set(const struct gpu_camera *camera);

// Takes any projection, perspective or not, as `matrix[row][column]`. It turns the column
// (x, y, z, 1) into (X, Y, Z, W), with W above 0 in front. X / W runs from -1 at the left edge to 1
// at the right, and Y / W from -1 at the bottom to 1 at the top. Z is not used. False, with no
// change, if an entry of the first three columns is outside -4,096 to 4,096.
bool gpu_camera_matrix(const fixed matrix[4][4]);

struct gpu_projection {
    int x, y;     // the nearest corner of a pixel, which can be off the screen
    fixed scale;  // pixels to a texel there, for a sprite's transform. Larger is nearer
};

// Where the last camera set sees a point. False if the point is not in front of it, or is 32
// screens or more from the middle of this one.
bool gpu_camera_project(struct gpu_point point, struct gpu_projection *projection);

// Ends the perspective, and hides layer 0 until it is set again.
void gpu_camera_off(void);

#endif
