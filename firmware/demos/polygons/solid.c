// The solid's shape, and the arithmetic that poses it. x is to the right, y down and z away.
#include "solid.h"

// The corners of three golden rectangles, at 1 from the centre.
#define SHORT FIXED(0.525731)
#define LONG FIXED(0.850651)
#define EYE_DISTANCE FIXED(4)

static const struct gpu_point vertices[VERTICES] = {
    {0, -SHORT, -LONG}, {0, -SHORT, LONG}, {0, SHORT, -LONG}, {0, SHORT, LONG},
    {-LONG, 0, -SHORT}, {LONG, 0, -SHORT}, {-LONG, 0, SHORT}, {LONG, 0, SHORT},
    {-SHORT, -LONG, 0}, {-SHORT, LONG, 0}, {SHORT, -LONG, 0}, {SHORT, LONG, 0}};

const uint8_t faces[FACES][3] = {{0, 2, 4},  {0, 5, 2},  {0, 4, 8},  {0, 10, 5}, {0, 8, 10},
                                 {1, 6, 3},  {1, 3, 7},  {1, 8, 6},  {1, 7, 10}, {1, 10, 8},
                                 {2, 9, 4},  {2, 5, 11}, {2, 11, 9}, {3, 6, 9},  {3, 11, 7},
                                 {3, 9, 11}, {4, 6, 8},  {4, 9, 6},  {5, 10, 7}, {5, 7, 11}};

// Towards the lamp, which is above, to the left and in front.
static const struct gpu_point lamp = {FIXED(-0.48), FIXED(-0.6), FIXED(-0.64)};

static void turn(fixed *a, fixed *b, fixed sine, fixed cosine) {
    fixed turned = fixed_mul(*a, cosine) - fixed_mul(*b, sine);
    *b = fixed_mul(*a, sine) + fixed_mul(*b, cosine);
    *a = turned;
}

void solid_pose(int yaw, int pitch, struct pose *pose) {
    fixed yaw_sine = fixed_sin(yaw), yaw_cosine = fixed_cos(yaw);
    fixed pitch_sine = fixed_sin(pitch), pitch_cosine = fixed_cos(pitch);
    fixed lit[VERTICES];
    for (int i = 0; i < VERTICES; i++) {
        struct gpu_point at = vertices[i];
        turn(&at.x, &at.z, yaw_sine, yaw_cosine);
        turn(&at.y, &at.z, pitch_sine, pitch_cosine);
        fixed scale = fixed_div(SOLID_RADIUS * EYE_DISTANCE, EYE_DISTANCE + at.z);
        pose->points[i].x = fixed_mul(at.x, scale);
        pose->points[i].y = fixed_mul(at.y, scale);
        lit[i] = fixed_mul(at.x, lamp.x) + fixed_mul(at.y, lamp.y) + fixed_mul(at.z, lamp.z);
    }
    for (int i = 0; i < FACES; i++) {
        int a = faces[i][0], b = faces[i][1], c = faces[i][2];
        // A face's corners run clockwise on screen when it is seen from outside.
        pose->is_front[i] =
            fixed_mul(pose->points[b].x - pose->points[a].x,
                      pose->points[c].y - pose->points[a].y) >
            fixed_mul(pose->points[b].y - pose->points[a].y, pose->points[c].x - pose->points[a].x);
        // The sum of a face's vertices lies along its normal, and is 2.384 long.
        fixed facing = fixed_mul(lit[a] + lit[b] + lit[c], FIXED(1 / 2.384));
        pose->light[i] = clamp(FIXED(0.3) + fixed_mul(facing, FIXED(0.7)), 0, FIXED_ONE);
    }
}
