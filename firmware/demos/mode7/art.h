// The demo's art. The program in art/ draws it at build time and writes these arrays, which the
// linker puts straight into video memory.
#ifndef MODE7_ART_H
#define MODE7_ART_H

#include <stdint.h>

#include "firmware/sdk/layer.h"
#include "firmware/sdk/sprite.h"

enum {
    BAR_ROWS = 14,      // the status bar is above this row,
    HORIZON_ROW = 100,  // the sky above this one, and the ground from it on
    SUN_SIZE = 56,
    SUN_TOP = HORIZON_ROW - 58,
    CHART_SCALE = 32,  // texels of the track to a pixel of its chart
    HAZE_LEVELS = 16,
    TRACK_COLOURS = 11,
    BANKS = 2,
    RIVALS = 3,
    CRAFT_SIZES = 7,
    LAMP_SIZES = 9,
    WAYPOINTS = 156,
};

// The palette: where each sub-palette starts.
enum {
    COLOUR_SKY = 0,  // the backdrop
    COLOUR_TEXT = 1,
    PALETTE_SUN = 2,
    PALETTE_GLITTER = 4,
    PALETTE_SHADOW = 6,
    PALETTE_CHART = 8,
    PALETTE_CLOUDS = 12,
    PALETTE_PEAKS = 16,
    PALETTE_CITY = 20,
    PALETTE_LAMP = 24,
    PALETTE_CRAFT = 32,  // 16 colours for the player, then 16 for each rival
    // These three have a sub-palette for each of HAZE_LEVELS. A layer's may start anywhere.
    PALETTE_SEA = PALETTE_CRAFT + 16 * (1 + RIVALS),
    PALETTE_SHADE = PALETTE_SEA + 4 * HAZE_LEVELS - 1,  // texel 0 is clear, and needs no colour
    PALETTE_TRACK = PALETTE_SHADE + TRACK_COLOURS * HAZE_LEVELS,
};
enum { CRAFT_FLAME = 14 };  // within a craft's 16 colours

// Nearest first. A sprite is in front of a layer of its own depth.
enum { DEPTH_BAR, DEPTH_CRAFT, DEPTH_NEAR, DEPTH_MIDDLE, DEPTH_FAR, DEPTH_SUN };

struct waypoint {
    int16_t u, v;
};

// The colours that the raster handler sets on each row above the horizon.
struct sky_row {
    uint32_t sky;
    uint32_t accent;  // the text in the status bar, and the sun below it
};

extern const struct gpu_layer art_track, art_sea, art_clouds, art_peaks, art_city;
// Banked to the right, ever less; then level, ever smaller.
extern const struct gpu_image art_craft[BANKS + CRAFT_SIZES];
extern const struct gpu_image art_lamp[LAMP_SIZES];  // ever smaller
extern const struct gpu_image art_shadow[1], art_sun[1], art_glitter[1], art_chart[1], art_dot[1];
extern const struct sky_row art_sky[HORIZON_ROW];
// About 32 texels apart, from the start to halfway round. The rest are their mirror image.
extern const struct waypoint art_waypoints[WAYPOINTS / 2 + 1];

#endif
