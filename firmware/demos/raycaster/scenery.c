// What lies behind the bitmap, and costs the blitter nothing. The floor is a layer in perspective.
// The copper shades the sky, and fades the floor's colours into the distance.
#include "screen.h"

enum { ROWS = VIEW_HEIGHT / 2, STARS = 48, MOON_ANGLE = ANGLE_DEGREES(20) };
enum { ZENITH = 0x0c0c34, DUSK = 0x8c4890, HAZE = 0x201c40 };

static uint32_t sky[ROWS] ZEROED_IN_MAP, ground[FLOOR_COLOURS][ROWS] ZEROED_IN_MAP;
static uint32_t list[2 * 24] ZEROED_IN_MAP;

void scenery_open(void) {
    struct gpu_layer floor = art_floor;
    floor.palette = FLOOR_PALETTE;
    floor.depth = FLOOR_DEPTH;
    gpu_layer_set(FLOOR_LAYER, &floor);

    uint32_t colours[FLOOR_COLOURS];
    gpu_colours_get(ART_FLOOR_PALETTE, colours, FLOOR_COLOURS);
    for (int row = 0; row < ROWS; row++) {
        sky[row] = gpu_colour_mix(ZENITH, DUSK, row * (row + ROWS) / 64);
        for (int i = 0; i < FLOOR_COLOURS; i++)
            ground[i][row] = gpu_colour_mix(HAZE, colours[i], 3 * row);
    }
    gpu_copper_begin(list, sizeof list);
    gpu_copper_wait(BAR_HEIGHT);
    gpu_copper_stream(GPU_PALETTE, sky, ROWS);
    gpu_copper_wait(HORIZON);
    for (int i = 0; i < FLOOR_COLOURS; i++)
        gpu_copper_stream(GPU_PALETTE + 4 * (FLOOR_PALETTE + i), ground[i], ROWS);
    gpu_copper_end();
}

// Where on screen something is that lies far away in that direction.
static int x_of(int angle) {
    return VIEW_WIDTH / 2 + (int16_t)(angle - game.angle) * VIEW_WIDTH / FIELD_OF_VIEW;
}

void scenery_draw(void) {
    gpu_camera_set(&(struct gpu_camera){
        .at = {game.at.x * TEXTURE_SIDE, game.at.y * TEXTURE_SIDE, TEXTURE_SIDE * FIXED(0.5)},
        .yaw = game.angle + ANGLE_QUARTER,
        .field_of_view = FIELD_OF_VIEW});

    sprite_draw(&art_moon, 0, x_of(MOON_ANGLE), 30, SPRITE_DEPTH(SKY_DEPTH));
    for (int i = 0; i < STARS; i++) {
        int x = x_of(i * ANGLE_TURN / STARS + i * i * 97 % 1024);
        if (x >= 0 && x < VIEW_WIDTH)
            sprite_draw_solid((struct gpu_rect){x, BAR_HEIGHT + 2 + i * i * 23 % 61, 1, 1},
                              i % 3 ? MAP_WALL : WHITE, SPRITE_DEPTH(SKY_DEPTH));
    }
}
