// What sdk_geometry.c does. It reads a command from the UART as numbers: one of these, a
// gpu_mode, and ARGUMENTS more. It shows one frame whose colours give each pixel's u and one that
// gives v, and replies with a line of numbers as the first begins: whether the SDK took the
// arguments, the clocks that it took, and any results.
#ifndef TESTS_FIRMWARE_SDK_GEOMETRY_H
#define TESTS_FIRMWARE_SDK_GEOMETRY_H

enum {
    DO_CAMERA,     // x, y, z, yaw, pitch, roll, field of view; then a point from POINT_ARGUMENT.
    DO_MATRIX,     // 16 entries, and the point. Both project it: seen, clocks, x, y and scale
    DO_TRANSFORM,  // width, height, x, y, orientation, scale x, scale y, shear, angle, moved
    DO_TUNNEL,     // columns, rows, cell size, cell bits, mirrored, x, y; then around and depth
    DO_LENS,       // the same seven; then radius and zoom
    DO_LEVEL,      // a gpu_level_camera's eight fields, and the point; replies as DO_CAMERA does
    DO_SPLIT,      // the same from a copper list, in place of another camera
};

enum { POINT_ARGUMENT = 16, ARGUMENTS = 19 };

// A sprite's image is at most this large, and a texel's colour is RULER_BASE + 1 + its u or v.
enum { LARGEST_IMAGE = 64, RULER_BASE = 256 };

// A layer's colour is RULER_BASE plus this. A warp's layer repeats after 256 texels.
enum { RULER_LENGTH = 8192 };
static inline unsigned ruler_mark(unsigned texel) {
    return (texel + texel % RULER_LENGTH / 256 * 8) % 256;
}

#endif
