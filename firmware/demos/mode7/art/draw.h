// What the parts of the art generator share. Each part prints its share of one C file.
#ifndef MODE7_DRAW_H
#define MODE7_DRAW_H

#include <stdint.h>

#include "firmware/demos/mode7/art.h"

#define PI 3.14159265358979323846
#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef struct {
    int width, height, bpp;
    uint8_t *texels;  // a byte each; 0 is clear
} Canvas;

// canvas.c
Canvas canvas_new(int width, int height, int bpp);
// Off the canvas, a texel reads as 0 and is not drawn.
int texel_at(const Canvas *canvas, int x, int y);
void plot(Canvas *canvas, int x, int y, int texel);
// A number from 0 to limit - 1 that depends on x and y alone.
int noise(int x, int y, int limit);
// Rounds a shade up or down in a checkerboard, so that half tones show.
int dither(double shade, int x, int y);
_Noreturn void fail(const char *message);

// output.c. Each frees the canvases that it is given.
void print_tile_layer(const char *name, Canvas canvas, int tile_size, const char *fields);
void print_bitmap_layer(const char *name, Canvas canvas, const char *fields);
void print_images(const char *name, Canvas *canvases, int count);

void print_colours(void);
void print_circuit(void);
void print_scenery(void);
void print_craft(void);

// The texels of the track.
enum {
    ROAD_DARK = 1,
    ROAD_LIGHT,
    ROAD_PAINT,
    GLOW_OUTER,
    GLOW_INNER,
    GLOW_CORE,
    KERB_RED,
    KERB_WHITE,
    RAIL_DARK,
    RAIL_LIGHT,
    STUD,
};

// The texels of a craft. Each material is a ramp from dark to light.
enum { OUTLINE = 1, METAL = 2, HULL = 4, LIVERY = 8, GLASS = 12, FLAME = CRAFT_FLAME };

#endif
