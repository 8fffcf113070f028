// A camera that turns and banks but looks level, as in a racing game. The world is as in camera.h.
// Its vanishing point can be anywhere, which stands in for pitch and serves a split screen; upright
// things stay upright, so sprites and skylines need only turn by minus the roll. Set layer 0 first.
// Nothing here blocks, and the picture changes at the next commit (see display.h).
#ifndef SDK_LEVEL_CAMERA_H
#define SDK_LEVEL_CAMERA_H

#include "firmware/sdk/camera.h"

struct gpu_level_camera {
    struct gpu_point at;  // z is above 0 and below 256
    int yaw, roll;        // as for gpu_camera
    int focal_length;     // 1 to 1,024 pixels: a texel is one pixel across at this distance
    int x, y;             // the vanishing point, in the middle of the horizon: 0 to 640, 0 to 480
};

// False, with no change, if a field is out of range.
bool gpu_level_camera_set(const struct gpu_level_camera *camera);

// Eleven writes of a copper list: another view from the present row down. The frame must have
// begun with gpu_level_camera_set. A field that is out of range fails the list.
void gpu_copper_level_camera(const struct gpu_level_camera *camera);

// Where the camera last given to either sees a point, which must be within 8,192 texels of it along
// each axis. False if it is under a texel in front, or over 2,048 pixels aside, up or down.
bool gpu_level_camera_project(struct gpu_point point, struct gpu_projection *projection);

#endif
