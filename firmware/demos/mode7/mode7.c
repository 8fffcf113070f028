// A race over the sea at dusk. Above the horizon three layers are a skyline. At the horizon the
// raster handler turns them into three planes in perspective, by giving them a new matrix on each
// row: the track, its shadow, and the sea. Left and right steer; up or A boosts, down or B brakes.
#include "firmware/demos/mode7/view.h"

enum { LAYER_BAR, LAYER_CITY, LAYER_PEAKS, LAYER_CLOUDS };

static uint8_t bar_cells[40] ZEROED_IN_MAP;
static const struct text_panel bar = {bar_cells, .columns = 40, .rows = 1};

enum { PLANE_SEA, PLANE_SHADE, PLANE_TRACK, PLANES };

// The sea is twice as far below the camera as the track is, and so is the shadow on it. The sea's
// own texels are twice as large, which cancels that out.
static const struct plane {
    const struct gpu_layer *art;
    int layer, scale;
    int palette, colours;  // its first sub-palette, and the size of each
} planes[PLANES] = {
    [PLANE_SEA] = {&art_sea, LAYER_CLOUDS, 1, PALETTE_SEA, 4},
    [PLANE_SHADE] = {&art_track, LAYER_PEAKS, 2, PALETTE_SHADE, TRACK_COLOURS},
    [PLANE_TRACK] = {&art_track, LAYER_CITY, 1, PALETTE_TRACK, TRACK_COLOURS},
};

// What the raster handler draws from. It changes only in vertical blank.
static struct { struct point facing, above[PLANES]; } camera;

// A row that is `below` rows under the horizon sees the track at CAMERA_HEIGHT / below texels to a
// pixel. Its centre is FOCAL_LENGTH such steps ahead of the camera.
static void draw_ground_row(int below) {
    fixed du_dx = -camera.facing.v * CAMERA_HEIGHT / below;
    fixed dv_dx = camera.facing.u * CAMERA_HEIGHT / below;
    fixed left_u = FOCAL_LENGTH * dv_dx - CENTRE_X * du_dx;
    fixed left_v = -FOCAL_LENGTH * du_dx - CENTRE_X * dv_dx;

    // Haze is a choice of sub-palette, which changes ever faster towards the horizon.
    enum { ROWS = SCREEN_ROWS - HORIZON_ROW };
    int haze = (ROWS - below) * (ROWS - below) * HAZE_LEVELS / (ROWS * ROWS);

    for (int i = 0; i < PLANES && i < below; i++) {
        const struct plane *plane = &planes[i];
        if (below == i + 1)  // One a row, because there is no time to set up all three.
            gpu_layer_set_now(plane->layer, plane->art);
        gpu_layer_row_now(plane->layer, camera.above[i].u + plane->scale * left_u,
                          camera.above[i].v + plane->scale * left_v, plane->scale * du_dx,
                          plane->scale * dv_dx);
        gpu_layer_palette_now(plane->layer, plane->palette + plane->colours * haze);
    }
}

static int on_raster(int row) {
    if (row < HORIZON_ROW) {
        gpu_colour_set_now(COLOUR_SKY, art_sky[row].sky);
        gpu_colour_set_now(row < BAR_ROWS ? COLOUR_TEXT : PALETTE_SUN + 1, art_sky[row].accent);
    } else {
        draw_ground_row(row - HORIZON_ROW + 1);
    }
    return row + 1;
}

static void place_camera(const struct race *race) {
    struct point at = {race->player.u - CAMERA_BEHIND * race->facing.u,
                       race->player.v - CAMERA_BEHIND * race->facing.v};
    fixed tide = (int)(race->frames % 512) * FIXED(0.125);
    camera.facing = race->facing;
    camera.above[PLANE_TRACK] = camera.above[PLANE_SHADE] = at;
    camera.above[PLANE_SEA] = (struct point){at.u / 2 + tide, at.v / 2};
}

// The nearer a layer, the faster it pans. Each repeats a whole number of times in a full turn.
static void draw_skyline(const struct race *race) {
    int pan = race->heading * SKY_PIXELS / ANGLE_TURN;
    gpu_layer_scroll(LAYER_CLOUDS, pan + race->frames / 16, -BAR_ROWS - 10);
    gpu_layer_scroll(LAYER_PEAKS, pan + 256, art_peaks.height - HORIZON_ROW);
    gpu_layer_scroll(LAYER_CITY, race->heading * (SKY_PIXELS * 3 / 2) / ANGLE_TURN,
                     art_city.height - HORIZON_ROW);
}

static void draw_bar(const struct race *race) {
    int tenths = race->frames * 21 / 125;  // 59.52 frames a second
    text_printf(&bar, 1, 0, "LAP %-2d  %2d:%02d.%d   %3d km/h   %9s", clamp(race->lap, 1, 99),
                tenths / 600 % 100, tenths / 10 % 60, tenths % 10, fixed_to_int(race->speed * 100),
                race->pilot_frames  ? "PLAYER 1"
                : race->frames & 64 ? "PRESS KEY"
                                    : "AUTOPILOT");
}

// Writing this one colour in vertical blank saves the RAM for a copy of the whole palette.
static void draw_flame(const struct race *race) {
    uint32_t flame = race->speed > FIXED(4.6) ? 0xff9030 : race->frames & 2 ? 0x30c0ff : 0x70e0ff;
    gpu_colour_set_now(PALETTE_CRAFT + CRAFT_FLAME, flame);
}

int main(void) {
    gpu_mode_set(GPU_MODE_320X240);
    text_show(LAYER_BAR, &bar, 0, 3, COLOUR_TEXT);
    gpu_layer_set(LAYER_CITY, &art_city);
    gpu_layer_set(LAYER_PEAKS, &art_peaks);
    gpu_layer_set(LAYER_CLOUDS, &art_clouds);
    gpu_on_raster(on_raster, 0);

    struct race race;
    race_start(&race);
    for (;;) {
        race_step(&race, buttons_read(1).held);
        draw_skyline(&race);
        draw_sprites(&race);

        gpu_wait_frame();
        place_camera(&race);
        draw_flame(&race);
        draw_bar(&race);
    }
}
