// The palette and the sky: dusk, from indigo overhead to gold at the horizon.
#include <math.h>
#include <stdio.h>

#include "firmware/demos/mode7/art/draw.h"

typedef struct {
    double at;
    uint32_t colour;
} Stop;

static uint32_t palette[GPU_COLOUR_COUNT];

static uint32_t mix(uint32_t from, uint32_t to, double part) {
    uint32_t colour = 0;
    for (int shift = 0; shift < 24; shift += 8)
        colour |= (uint32_t)lround((from >> shift & 255) * (1 - part) + (to >> shift & 255) * part)
                  << shift;
    return colour;
}

// The stops run from 0 to 1.
static uint32_t gradient(const Stop *stop, double at) {
    at = fmax(0, fmin(at, 1));
    while (stop[1].at < at)
        stop++;
    return mix(stop[0].colour, stop[1].colour, (at - stop[0].at) / (stop[1].at - stop[0].at));
}

#define SET(first, ...) set(first, (uint32_t[]){__VA_ARGS__}, COUNT(((uint32_t[]){__VA_ARGS__})))

static void set(int first, const uint32_t *colours, int count) {
    for (int i = 0; i < count; i++)
        palette[first + i] = colours[i];
}

static void set_ground(void) {
    static const uint32_t track[1 + TRACK_COLOURS] = {
        [ROAD_DARK] = 0x2c2854,  [ROAD_LIGHT] = 0x393468, [ROAD_PAINT] = 0xc9c4ec,
        [GLOW_OUTER] = 0x2c5490, [GLOW_INNER] = 0x1fa4d0, [GLOW_CORE] = 0xb4fff8,
        [KERB_RED] = 0xf0386c,   [KERB_WHITE] = 0xfff0e8, [RAIL_DARK] = 0x15122c,
        [RAIL_LIGHT] = 0x6c64a0, [STUD] = 0xffd860,
    };
    static const Stop haze[] = {{0, 0x5c48a0}, {0.6, 0x9050a8}, {0.85, 0xd874a4}, {1, 0xffbc94}};
    static const Stop water[] = {
        {0, 0x124c94}, {0.25, 0x2858ac}, {0.55, 0x7464bc}, {0.8, 0xd87ca8}, {1, 0xffbc94}};
    static const Stop crest[] = {{0, 0x58c8e0}, {0.4, 0xa8b0f0}, {0.75, 0xffb8c0}, {1, 0xffd0a0}};

    for (int level = 0; level < HAZE_LEVELS; level++) {
        double far = level / (HAZE_LEVELS - 1.0);
        uint32_t sea = gradient(water, far), foam = gradient(crest, far);
        SET(PALETTE_SEA + 4 * level, mix(sea, 0x181860, 0.16 * (1 - far)), sea,
            mix(sea, foam, 0.25), mix(sea, foam, 0.7));
        for (int i = 1; i <= TRACK_COLOURS; i++) {
            palette[PALETTE_TRACK + TRACK_COLOURS * level + i] =
                mix(track[i], gradient(haze, far), pow(far, 2.4));
            palette[PALETTE_SHADE + TRACK_COLOURS * level + i] =
                mix(sea, 0x181450, 0.5 * (1 - far * far));
        }
    }
}

static void set_craft(void) {
    static const uint32_t liveries[1 + RIVALS][4] = {
        {0x701448, 0xb01c48, 0xe02844, 0xff5058},
        {0x885020, 0xd08818, 0xf8a818, 0xffd040},
        {0x0c5058, 0x109070, 0x18b870, 0x48e888},
        {0x242c90, 0x2c58e0, 0x3080f8, 0x50b0ff},
    };
    for (int i = 0; i < COUNT(liveries); i++) {
        int first = PALETTE_CRAFT + 16 * i;
        SET(first + OUTLINE, 0x100c24);
        SET(first + METAL, 0x302c50, 0x585480);
        SET(first + HULL, 0x6c64a4, 0xa8a0d4, 0xe0d8f0, 0xfffaf0);
        set(first + LIVERY, liveries[i], 4);
        SET(first + GLASS, 0x182858, 0x58b0f0);
        SET(first + FLAME, 0x30c0ff, 0xf0ffff);
    }
}

static void print_sky(void) {
    static const Stop sky[] = {{0, 0x1c1858},    {0.22, 0x402880}, {0.45, 0x8c389c},
                               {0.65, 0xe05890}, {0.83, 0xff9078}, {1, 0xffd890}};
    static const Stop sun[] = {{0, 0xfffce0}, {0.45, 0xffec90}, {1, 0xffc060}};
    static const Stop bar[] = {{0, 0x282060}, {0.85, 0x0c0a24}, {1, 0x0c0a24}};
    static const Stop text[] = {{0, 0xffffff}, {0.35, 0xffffff}, {0.7, 0xffc868}, {1, 0xff7850}};

    puts("const struct sky_row art_sky[] = {");
    for (int row = 0; row < HORIZON_ROW; row++) {
        struct sky_row colours = {
            gradient(sky, (row - BAR_ROWS) / (HORIZON_ROW - BAR_ROWS - 1.0)),
            gradient(sun, (row - SUN_TOP) / (double)SUN_SIZE),
        };
        if (row < BAR_ROWS) {
            colours.sky = row == BAR_ROWS - 1 ? 0xf0386c : gradient(bar, row / (BAR_ROWS - 1.0));
            colours.accent = gradient(text, row / (BAR_ROWS - 1.0));
        }
        printf("{0x%06x, 0x%06x},\n", (unsigned)colours.sky, (unsigned)colours.accent);
    }
    puts("};");
}

void print_colours(void) {
    SET(PALETTE_GLITTER + 1, 0xffecb0);
    SET(PALETTE_SHADOW + 1, 0x181434);
    SET(PALETTE_CHART + 1, 0xf0e0ff);
    SET(PALETTE_CLOUDS + 1, 0x84409c, 0xd05c9c, 0xffa088);
    SET(PALETTE_PEAKS + 1, 0x9c4c98, 0xc8649c, 0xf0949c);
    SET(PALETTE_CITY + 1, 0x3c2468, 0x683884, 0xffd890);
    SET(PALETTE_LAMP + 1, 0x5c4890, 0xff68a0, 0xfff4e0);
    set_craft();
    set_ground();

    puts("const uint32_t art_palette[] IN_PALETTE = {");
    for (int i = 0; i < GPU_COLOUR_COUNT; i++)
        printf("0x%06x,%s", (unsigned)palette[i], i % 8 == 7 ? "\n" : "");
    puts("};");
    print_sky();
}
