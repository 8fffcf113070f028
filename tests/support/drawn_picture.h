// A drawing painted whole on black, in the plainest way.
#ifndef TESTS_DRAWN_PICTURE_H
#define TESTS_DRAWN_PICTURE_H

#include "tools/art/drawing.h"

// Blue, green and red for each pixel, unrounded, at `time` in milliseconds. Free it with g_free.
double *drawn_picture(const Drawing *drawing, unsigned time);

#endif
