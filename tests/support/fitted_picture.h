// What the GPU shows of a fitted scene, by the rules of the manual's layers and mixer.
#ifndef TESTS_FITTED_PICTURE_H
#define TESTS_FITTED_PICTURE_H

#include "tools/art/fitted.h"

// A layer's 0xAARRGGBB at a place in the drawing, or 0 where it is clear.
uint32_t fitted_layer_pixel(const FittedScene *scene, const FittedLayer *layer,
                            const Palette *palette, int x, int y);
// The 0xRRGGBB of all the layers, with no parallax.
uint32_t fitted_pixel(const FittedScene *scene, const Palette *palette, int x, int y);

#endif
