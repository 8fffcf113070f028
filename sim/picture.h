// A frame as a monitor shows it, and as a PNG file.
#ifndef SIM_PICTURE_H
#define SIM_PICTURE_H

#include <stdbool.h>
#include <stdint.h>

#include "defs/kakel_defs.h"

// 0x00RRGGBB as on the pins: the DAC's bits at the top of each byte, and the rest 0.
typedef struct {
    uint32_t pixels[GPU_HEIGHT][GPU_WIDTH];
} Picture;

// Stretches the DAC's levels to 0..255, so that its brightest is white.
void picture_expand(Picture *shown, const Picture *pins, unsigned dac_bits);

// Writes a PNG of the expanded picture. On failure prints why, and leaves an earlier file whole.
bool picture_save(const Picture *pins, unsigned dac_bits, const char *path);
// The same for any 0xRRGGBB pixels, row after row.
bool pixels_save(const uint32_t *pixels, unsigned width, unsigned height, const char *path);

#endif
