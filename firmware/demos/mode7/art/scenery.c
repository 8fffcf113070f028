// The sea, the three layers of the skyline, and the sprites that are not craft.
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

#include "firmware/demos/mode7/art/draw.h"

enum { SKYLINE_WIDTH = 512, SEA_SIZE = 64 };

#define SKYLINE ".edge_u = GPU_EDGE_REPEAT, "

// Ripples are where the nearest two of a scatter of points are about as near.
static Canvas draw_sea(void) {
    enum { CELL = 16, CELLS = SEA_SIZE / CELL };
    Canvas sea = canvas_new(SEA_SIZE, SEA_SIZE, 2);
    for (int y = 0; y < SEA_SIZE; y++)
        for (int x = 0; x < SEA_SIZE; x++) {
            double u = x + 1.6 * sin(y * 2 * PI / 16), v = y + 1.6 * sin(x * 6 * PI / SEA_SIZE);
            double nearest = SEA_SIZE, second = SEA_SIZE;
            for (int i = 0; i < CELLS * CELLS; i++) {
                int point_u = i % CELLS * CELL + noise(i, 1, CELL - 2);
                int point_v = i / CELLS * CELL + noise(i, 2, CELL - 2);
                double distance =
                    hypot(remainder(u - point_u, SEA_SIZE), remainder(v - point_v, SEA_SIZE));
                second = fmin(second, fmax(nearest, distance));
                nearest = fmin(nearest, distance);
            }
            double gap = second - nearest;
            plot(&sea, x, y, gap < 0.9 && nearest > 8 ? 3 : gap < 1.7 ? 2 : gap < 7 ? 1 : 0);
        }
    return sea;
}

// Each bank is a heap of flat puffs, lit from below.
static Canvas draw_clouds(void) {
    static const struct {
        int x, base, length, height;
    } banks[] = {{8, 22, 136, 15},   {96, 38, 88, 6},  {200, 14, 72, 7},
                 {264, 30, 152, 14}, {232, 46, 96, 4}, {424, 44, 72, 6}};
    Canvas clouds = canvas_new(SKYLINE_WIDTH, 48, 2);
    for (int i = 0; i < COUNT(banks); i++)
        for (int puff = 0; puff < banks[i].length / 8; puff++) {
            double along = (puff * 8 + 4.0) / banks[i].length, swell = pow(sin(along * PI), 2);
            double height = 1.2 + banks[i].height * swell * (45 + noise(i, puff, 55)) / 100;
            double reach = 8 + 0.7 * height;
            int base = banks[i].base - noise(i, puff / 3, 3);
            for (int dx = -(int)reach; dx <= reach; dx++)
                for (int up = 0; up < height * sqrt(1 - pow(dx / reach, 2)) - 0.3; up++) {
                    int x = banks[i].x + puff * 8 + 4 + dx, y = base - up;
                    double light = 3.3 - 2.6 * up / (banks[i].height * 0.25 + 6);
                    int texel = dither(fmax(1, fmin(light, 3)), x, y);
                    if (texel > texel_at(&clouds, x, y))
                        plot(&clouds, x, y, texel);
                }
        }
    return clouds;
}

// A zigzag between -1 and 1, with a corner every `period`.
static double crag(int at, int period, int seed) {
    double from = noise(at / period, seed, 201), to = noise(at / period + 1, seed, 201);
    return (from + (to - from) * (at % period) / period) / 100 - 1;
}

// Islands, each with a ridge between its lit and its shaded face, and mist at its foot.
static Canvas draw_peaks(void) {
    static const struct {
        int x, height;
    } summits[] = {{96, 37}, {58, 23}, {134, 22}, {340, 29}, {378, 19}, {306, 14}, {440, 9}};
    Canvas peaks = canvas_new(SKYLINE_WIDTH, 40, 2);
    for (int i = 0; i < COUNT(summits); i++)
        for (int x = 0; x < SKYLINE_WIDTH; x++) {
            int dx = x - summits[i].x;
            double fall = 1.55 * pow(abs(dx), 0.8) + fmin(abs(dx) / 4.0, 1.6) * crag(x, 5, i);
            for (int up = 0; up < summits[i].height - fall; up++) {
                int y = peaks.height - 1 - up, down = summits[i].height - up;
                bool lit = dx > down * (0.2 + 0.3 * crag(down, 4, i + 20));
                double mist = fmax(0, 1 - up / 9.0);
                plot(&peaks, x, y, dither(fmin(3, 1 + lit + 2.2 * mist), x, y));
            }
        }
    return peaks;
}

enum { TOWER_NEAR = 1, TOWER_FAR, WINDOW };

static void draw_tower(Canvas *city, int left, int width, int height, int texel) {
    int roof = noise(left, height, 4), top = city->height - height;
    for (int x = 0; x < width; x++) {
        bool edge = x < 2 || x >= width - 2;
        int drop = roof == 0 ? x / 2 : roof == 1 && edge ? 4 : 0;
        int mast = (roof == 1 || roof == 2) && x == width / 2 && height > 18 ? 6 : 0;
        for (int y = top + drop - mast; y < city->height; y++) {
            bool window = texel == TOWER_NEAR && x % 2 && x < width - 1 && y > top + drop + 1 &&
                          y % 3 == 0 && y < city->height - 2 && noise(left + x / 4, y, 5) < 2;
            plot(city, left + x, y, window ? WINDOW : texel);
        }
    }
}

// Two districts, tallest at their centres, and a suspension bridge from one to the other.
static Canvas draw_city(void) {
    static const struct { int left, width, height; } districts[] = {{16, 128, 40}, {272, 80, 26}};
    Canvas city = canvas_new(SKYLINE_WIDTH, 48, 2);
    for (int x = 144; x < 272; x++) {
        int span = abs((x - 144) % 64 * 2 - 63) / 2;  // from the nearest pylon
        int cable = 6 + (32 - span) * (32 - span) / 80;
        for (int up = 0; up < 21; up++)
            if (span == 0 || up == 4 || up == 5 || up == cable)
                plot(&city, x, city.height - 1 - up, up == 5 && x % 4 == 0 ? WINDOW : TOWER_FAR);
    }
    for (int texel = TOWER_FAR; texel >= TOWER_NEAR; texel--)
        for (int i = 0; i < COUNT(districts); i++)
            for (int x = 0, width; x < districts[i].width - 4; x += width + noise(x, i, 3)) {
                width = 5 + 2 * noise(x, texel + 7, 4);
                double swell = sin(PI * (x + width / 2.0) / districts[i].width);
                int part = texel == TOWER_FAR ? 60 + noise(x, 3, 40) : 25 + noise(x, 4, 65);
                draw_tower(&city, districts[i].left + x, width,
                           4 + (int)(districts[i].height * swell * swell * part / 100), texel);
            }
    return city;
}

static Canvas draw_ellipse(int width, int height, int shown_width) {
    Canvas ellipse = canvas_new(shown_width, height, 1);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            plot(&ellipse, x, y, hypot((2 * x + 1.0) / width - 1, (2 * y + 1.0) / height - 1) < 1);
    return ellipse;
}

// Its left half; a second sprite shows that flipped.
static Canvas draw_sun(void) {
    return draw_ellipse(SUN_SIZE, SUN_SIZE, SUN_SIZE / 2);
}

// The sun's reflection: dashes that thin out towards the viewer.
static Canvas draw_glitter(void) {
    Canvas glitter = canvas_new(48, 28, 1);
    for (int y = 0; y < glitter.height; y += 1 + y / 10)
        for (int x = 0; x < glitter.width; x++) {
            int dash = (x + noise(y, 0, 8)) / (3 + y / 12);
            plot(&glitter, x, y, noise(dash, y, 24) > abs(x - 24) + y / 3 - 4);
        }
    return glitter;
}

// A post with a glowing blade on top.
static Canvas draw_lamp(int height) {
    enum { POST = 1, HALO, CORE };
    Canvas lamp = canvas_new(height / 14 * 2 + 1, height, 2);
    int middle = lamp.width / 2;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < lamp.width; x++) {
            double down = (y + 0.5) / height, out = abs(x - middle) / (middle + 0.5);
            double blade = down < 0.1 ? down / 0.1 : (0.5 - down) / 0.4;
            if (out < blade)
                plot(&lamp, x, y, out < blade - 0.45 ? CORE : HALO);
            else if (down > 0.3 && out < (down > 0.92 ? 0.8 : 0.3))
                plot(&lamp, x, y, POST);
        }
    return lamp;
}

void print_scenery(void) {
    print_bitmap_layer("sea", draw_sea(),
                       ".affine = true, .opaque = true, .edge_u = GPU_EDGE_REPEAT, "
                       ".edge_v = GPU_EDGE_REPEAT, .depth = DEPTH_FAR");
    print_tile_layer("clouds", draw_clouds(), 8,
                     SKYLINE ".palette = PALETTE_CLOUDS, .depth = DEPTH_FAR");
    print_tile_layer("peaks", draw_peaks(), 8,
                     SKYLINE ".palette = PALETTE_PEAKS, .depth = DEPTH_MIDDLE");
    print_tile_layer("city", draw_city(), 8,
                     SKYLINE ".palette = PALETTE_CITY, .depth = DEPTH_NEAR");

    print_images("sun", (Canvas[]){draw_sun()}, 1);
    print_images("shadow", (Canvas[]){draw_ellipse(48, 9, 48)}, 1);
    print_images("glitter", (Canvas[]){draw_glitter()}, 1);
    Canvas lamps[LAMP_SIZES];
    for (int i = 0; i < LAMP_SIZES; i++)
        lamps[i] = draw_lamp(lround(55 * pow(0.79, i)));
    print_images("lamp", lamps, LAMP_SIZES);
}
