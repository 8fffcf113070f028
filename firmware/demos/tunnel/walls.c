// A warp table wraps a flat picture round the screen's middle, and scrolling the picture flies down
// it. Half of the picture's colours cycle. Through its holes shows a gradient from the copper.
#include "walls.h"

#include "kakel.h"
#include "tunnel/art.h"

// The finest table that MAP has room for.
enum { CELL = KAKEL_MAP_BYTES >= 65536 ? 1 : KAKEL_MAP_BYTES >= 32768 ? 2 : 3 };
enum { COLUMNS = (160 + SWAY_X + CELL - 1) / CELL, LINES = (120 + SWAY_Y + CELL - 1) / CELL };
enum { GLOW_LAYER = 1, GLOW_DEPTH = 2, WALL_DEPTH = 3, STARS_LAYER = 0, STARS_DEPTH = 4 };
enum { ROWS = 240, GRADIENT_ROWS = 256, FIRST_CYCLED = 8, CYCLED = 8, GLOW_COLOURS = 16 };
enum { GLOW_PALETTE = ART_FREE_COLOUR };

static const struct look {
    const struct gpu_layer *picture;
    uint32_t cycled[CYCLED], gradient[4], rim, core;
    int speed, spin;  // quarter texels a frame
} looks[] = {
    [TUNNEL] = {&art_girders,
                {0x602010, 0x803010, 0xa84810, 0xd87018, 0xffa830, 0xffe890, 0xffffff, 0xc05818},
                {0x100830, 0x581860, 0xc04860, 0x283078},
                .rim = 0x080418,
                .core = 0x301848,
                .speed = 4,
                .spin = 1},
    [WORMHOLE] = {&art_plasma,
                  {0x4018a0, 0x3048d8, 0x2090f0, 0x50e0ff, 0xe0ffff, 0xff98e8, 0xd048d0, 0x8028b8},
                  {0x040418, 0x083050, 0x100828, 0x481048},
                  .rim = 0x5040e0,
                  .core = 0xffffff,
                  .speed = 7,
                  .spin = -3},
};

static const struct look *look;
static uint16_t cells[COLUMNS * LINES] ZEROED_IN_MAP;
static uint32_t gradient[GRADIENT_ROWS] ZEROED_IN_MAP, list[2 * 16] ZEROED_IN_MAP;
static struct gpu_warp warp = {cells, COLUMNS, LINES, .cell_size = CELL, .mirrored = true};

static void set_layer(int layer, struct gpu_layer picture, int depth) {
    picture.depth = depth;
    picture.affine = true;
    gpu_layer_set(layer, &picture);
}

void walls_start(void) {
    gpu_colour_set_now(0, 0);       // a reset leaves the copper's last colour there
    int detail = CELL < 3 ? 2 : 1;  // fine texels would only flicker in coarse cells
    gpu_warp_tunnel(&warp, (struct gpu_tunnel){.around = 256 * detail, .depth = 4096 * detail});
    struct gpu_layer glow = art_glow;
    glow.palette = GLOW_PALETTE;
    set_layer(GLOW_LAYER, glow, GLOW_DEPTH);
    gpu_blend_set(GLOW_DEPTH, GPU_BLEND_ALPHA);
    set_layer(STARS_LAYER, art_stars, STARS_DEPTH);
}

void walls_set(enum stage stage) {
    look = &looks[stage];
    set_layer(GPU_WARPED_LAYER, *look->picture, WALL_DEPTH);
    gpu_warp_set(&warp);
    for (int row = 0; row < GRADIENT_ROWS; row++)
        gradient[row] = gpu_colour_mix(look->gradient[row / 64], look->gradient[(row / 64 + 1) % 4],
                                       row % 64 * 4);
    for (int i = 0; i < GLOW_COLOURS; i++)
        gpu_colour_set_now(GLOW_PALETTE + i,
                           gpu_with_alpha(gpu_colour_mix(look->rim, look->core, i * i), i * 19));
}

// The table stays as it is, and the copper starts from another of its rows and wraps round.
static void roll_gradient(int first) {
    int rows = clamp(GRADIENT_ROWS - first, 0, ROWS);
    gpu_copper_begin(list, sizeof list);
    gpu_copper_stream(GPU_PALETTE, gradient + first, rows);
    gpu_copper_wait(rows);
    gpu_copper_stream(GPU_PALETTE, gradient, ROWS - rows);
    gpu_copper_end();
}

void walls_show(int time, int x, int y) {
    gpu_colours_cycle_now(look->picture->palette + FIRST_CYCLED, look->cycled, CYCLED, time / 4);
    gpu_warp_move(x, y);
    gpu_layer_scroll(GPU_WARPED_LAYER, time * look->spin / 4, time * look->speed / 4);
    struct gpu_matrix glow = gpu_matrix_turned(FIXED(ART_GLOW_WIDTH / 2.0),
                                               FIXED(ART_GLOW_HEIGHT / 2.0), x, y, 0, FIXED(0.55));
    gpu_layer_matrix(GLOW_LAYER, &glow);
    gpu_layer_scroll(STARS_LAYER, -2 * x, -2 * y);
    roll_gradient(time % GRADIENT_ROWS);
}
