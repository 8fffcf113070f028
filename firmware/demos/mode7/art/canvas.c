// A picture in memory, and the noise that it is drawn with.
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "firmware/demos/mode7/art/draw.h"

void fail(const char *message) {
    fprintf(stderr, "mode7 art: %s\n", message);
    exit(1);
}

Canvas canvas_new(int width, int height, int bpp) {
    Canvas canvas = {width, height, bpp, calloc(width, height)};
    if (!canvas.texels)
        fail("out of memory");
    return canvas;
}

static bool inside(const Canvas *canvas, int x, int y) {
    return x >= 0 && x < canvas->width && y >= 0 && y < canvas->height;
}

int texel_at(const Canvas *canvas, int x, int y) {
    return inside(canvas, x, y) ? canvas->texels[y * canvas->width + x] : 0;
}

void plot(Canvas *canvas, int x, int y, int texel) {
    if (inside(canvas, x, y))
        canvas->texels[y * canvas->width + x] = texel;
}

int noise(int x, int y, int limit) {
    uint32_t bits = (uint32_t)x * 0x9e3779b1U + (uint32_t)y * 0x7feb352dU + 1;
    for (int round = 0; round < 3; round++)
        bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    return (bits >> 8) % limit;
}

int dither(double shade, int x, int y) {
    return (int)floor(shade + ((x ^ y) & 1 ? 0.35 : 0.65));
}
