// The craft: one small 3D model, rendered from behind at each bank and each size.
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

#include "firmware/demos/mode7/art/draw.h"

enum { FULL_WIDTH = 56, SAMPLES = 4, VIEW = FULL_WIDTH * SAMPLES };

// x is to the right, y up and z ahead, in pixels of the largest image.
typedef struct {
    double x, y, z;
} Vector;

typedef struct {
    Vector centre;
    double half_width, half_height;
} Ellipse;

// A skin stretched between two upright ellipses. Each is drawn on both sides of the craft.
typedef struct {
    int material;
    Ellipse back, front;
} Part;

static const Part parts[] = {
    {HULL, {{0, 1, -12}, 5, 3}, {{0, 1, 2}, 10, 4.5}},  // body
    {HULL, {{0, 1, 2}, 10, 4.5}, {{0, -1, 22}, 6, 2.5}},
    {LIVERY, {{0, -1, 22}, 6, 2.5}, {{0, -2, 34}, 1.5, 1}},
    {LIVERY, {{0, 2.5, -12.5}, 2, 2}, {{0, 4.5, -2}, 2.5, 2}},  // spine
    {GLASS, {{0, 4, -3}, 2.5, 2}, {{0, 3.5, 5}, 5.5, 4.5}},     // canopy
    {GLASS, {{0, 3.5, 5}, 5.5, 4.5}, {{0, 1, 16}, 2.5, 1.5}},
    {LIVERY, {{13, -0.5, -8}, 9, 2.5}, {{7, -0.5, 17}, 2, 1.5}},  // wing
    {HULL, {{22, -1, -11}, 3.5, 1.6}, {{14.5, 0, 6}, 1.2, 1.2}},
    {LIVERY, {{26.5, 3, -16}, 1.2, 4}, {{22.5, -1, -3}, 1.4, 1.4}},  // fin
    {LIVERY, {{8, -1, -11}, 7, 4}, {{9, 0, 2}, 4, 3.5}},             // engine
    {METAL, {{8, -1.5, -14}, 6.6, 3.8}, {{8, -1, -11}, 7, 4}},
    {METAL, {{8, -1.5, -14}, 0, 0}, {{8, -1.5, -14}, 6.6, 3.8}},
    {FLAME, {{8, -1.5, -15}, 3.4, 1.5}, {{8, -1.5, -14.2}, 5.4, 2.8}},
    {FLAME + 1, {{8, -1.5, -15.2}, 0, 0}, {{8, -1.5, -15}, 3.4, 1.5}},
};

static struct {
    double depth;
    int texel;
} view[VIEW][VIEW];

static double blend(double from, double to, double part) {
    return from + (to - from) * part;
}

static void turn(double *a, double *b, double angle) {
    double turned = *a * cos(angle) - *b * sin(angle);
    *b = *a * sin(angle) + *b * cos(angle);
    *a = turned;
}

// A point of the skin, as the camera sees it.
static Vector skin(const Part *part, int side, double along, double around, double bank) {
    const Ellipse *back = &part->back, *front = &part->front;
    Vector point = {
        side * (blend(back->centre.x, front->centre.x, along) +
                blend(back->half_width, front->half_width, along) * cos(around)),
        blend(back->centre.y, front->centre.y, along) +
            blend(back->half_height, front->half_height, along) * sin(around),
        blend(back->centre.z, front->centre.z, along),
    };
    turn(&point.x, &point.y, -bank);
    turn(&point.x, &point.z, -0.8 * bank);
    turn(&point.z, &point.y, 0.46);
    return point;
}

// From 0 to 1 for the triangle abc, lit from above and behind.
static double brightness(Vector a, Vector b, Vector c) {
    Vector p = {b.x - a.x, b.y - a.y, b.z - a.z}, q = {c.x - a.x, c.y - a.y, c.z - a.z};
    Vector normal = {p.y * q.z - p.z * q.y, p.z * q.x - p.x * q.z, p.x * q.y - p.y * q.x};
    double length = sqrt(normal.x * normal.x + normal.y * normal.y + normal.z * normal.z) + 1e-12;
    double light = (0.96 * normal.y - 0.28 * normal.z) / (normal.z > 0 ? -length : length);
    return fmax(0, fmin(0.999, 0.25 + 0.5 * light + 0.4 * pow(light, 9)));
}

static void draw_part(const Part *part, int side, double bank, double scale) {
    enum { ALONG = 200, AROUND = 500 };
    int material = part->material;
    int shades = material >= FLAME ? 1 : material == HULL || material == LIVERY ? 4 : 2;
    for (int i = 0; i <= ALONG; i++)
        for (int j = 0; j < AROUND; j++) {
            double along = (double)i / ALONG, around = 2 * PI * j / AROUND;
            Vector point = skin(part, side, along, around, bank);
            int x = (int)floor(VIEW / 2.0 + point.x * scale * SAMPLES);
            int y = (int)floor(VIEW / 2.0 - point.y * scale * SAMPLES);
            if (x < 0 || x >= VIEW || y < 0 || y >= VIEW || point.z >= view[y][x].depth)
                continue;
            double light = brightness(point, skin(part, side, along + 0.01, around, bank),
                                      skin(part, side, along, around + 0.01, bank));
            view[y][x].depth = point.z;
            view[y][x].texel =
                material + (material == GLASS ? light < 0.8 && point.x > 0 : (int)(shades * light));
        }
}

// The commonest texel among a pixel's samples, so that edges stay crisp.
static int resolve(int x, int y) {
    int votes[16] = {0}, best = 1;
    for (int i = 0; i < SAMPLES * SAMPLES; i++)
        votes[view[y * SAMPLES + i / SAMPLES][x * SAMPLES + i % SAMPLES].texel]++;
    for (int texel = 2; texel < 16; texel++)
        if (votes[texel] >= votes[best])
            best = texel;
    return votes[0] > SAMPLES * SAMPLES * 5 / 8 ? 0 : best;
}

// Outlines the underside, and drops the empty lines above and below.
static Canvas finish(int width) {
    Canvas craft = canvas_new(width, FULL_WIDTH, 4);
    int left = (FULL_WIDTH - width) / 2, lines = 0;
    for (int y = 1; y < FULL_WIDTH; y++) {
        bool used = false;
        for (int x = 0; x < width; x++) {
            int texel = resolve(left + x, y);
            if (!texel && resolve(left + x, y - 1))
                texel = OUTLINE;
            plot(&craft, x, lines, texel);
            used |= texel != 0;
        }
        lines += used;
    }
    craft.height = lines;
    return craft;
}

static Canvas render(int width, double bank) {
    for (int y = 0; y < VIEW; y++)
        for (int x = 0; x < VIEW; x++) {
            view[y][x].depth = INFINITY;
            view[y][x].texel = 0;
        }
    for (int i = 0; i < 2 * COUNT(parts); i++)
        draw_part(&parts[i / 2], i % 2 ? -1 : 1, bank, (double)width / FULL_WIDTH);
    return finish(width);
}

void print_craft(void) {
    Canvas images[BANKS + CRAFT_SIZES];
    for (int i = 0; i < BANKS; i++)
        images[i] = render(FULL_WIDTH, 0.11 * (BANKS - i));
    for (int i = 0; i < CRAFT_SIZES; i++)
        images[BANKS + i] = render(2 * lround(FULL_WIDTH / 2.0 * pow(0.72, i)), 0);
    print_images("craft", images, COUNT(images));
}
