#include "firmware/demos/kart/view.h"

enum { LAYER_GROUND, LAYER_HAZE, LAYER_SKY, LAYER_HILLS, LAYER_LOGO = LAYER_HILLS };
enum { SKY_BLUE = 0x1464e0, HAZE_HORIZON = 128, BEHIND = 56, FOCAL_LENGTH = 200 };

// What stands on the horizon. The more pixels a skyline pans in a full turn, the nearer it seems.
static const struct skyline {
    const struct gpu_layer *art;
    int16_t depth, horizon, turn_pixels;
} skylines[] = {
    {&art_haze, DEPTH_HAZE, HAZE_HORIZON, 0},
    {art_sky, DEPTH_SKY, ART_SKY_HEIGHT - 1, 1024},
#if WHOLE_GAME
    {art_hills, DEPTH_HILLS, ART_HILLS_HEIGHT - 1, 1536},
#endif
};
enum { SKYLINES = sizeof skylines / sizeof *skylines };

static struct gpu_layer skyline_layer(const struct skyline *skyline) {
    struct gpu_layer layer = *skyline->art;
    layer.affine = true;
    layer.edge_u = GPU_EDGE_REPEAT;
    layer.depth = skyline->depth;
    return layer;
}

static struct gpu_matrix skyline_matrix(const struct skyline *skyline,
                                        const struct gpu_level_camera *camera) {
    return gpu_matrix_turned((uint16_t)camera->yaw * skyline->turn_pixels,
                             fixed_from_int(skyline->horizon), camera->x, camera->y, -camera->roll,
                             FIXED(FOCAL_LENGTH) / camera->focal_length);
}

void views_open(void) {
    gpu_mode_set(GPU_MODE_320X240);
    gpu_colour_set_now(0, SKY_BLUE);
    gpu_blend_set(DEPTH_HAZE, GPU_BLEND_ALPHA);
    gpu_blend_set(DEPTH_NEAR, GPU_BLEND_ALPHA);  // for the karts' shadows
    struct gpu_layer ground = art_track[0];
    ground.depth = DEPTH_GROUND;
    gpu_layer_set(LAYER_GROUND, &ground);
}

// From FIXED_ONE down to 0, between two frames of the title.
static fixed title_part(int first, int last) {
    return game.state == TITLE ? fixed_ease((last - game.frames) * FIXED_ONE / (last - first)) : 0;
}

// The camera trails its kart and leans into the turn. Under the title it sweeps round from the
// front, and after the race it circles.
static struct gpu_level_camera chase(int view) {
    static int rolls[2];
    const struct kart *kart = &karts[view];
    rolls[view] += ((kart->heading - kart->course) / 8 + kart->turn * 6 - rolls[view]) / 12;

    fixed away = title_part(-40, TITLE_FRAMES), high = title_part(TITLE_FRAMES / 2, TITLE_FRAMES);
    int yaw = kart->course - rolls[view] * 2 / 3 + fixed_mul(away, ANGLE_DEGREES(165));
    if (game.state >= WON)
        yaw += game.frames * 160;
    fixed x = fixed_lerp(kart->x, karts[KARTS / 2].x, away);
    fixed y = fixed_lerp(kart->y, karts[KARTS / 2].y, away);
    fixed behind = FIXED(BEHIND) + away * 72 + (WHOLE_GAME ? 0 : FIXED(14));
    struct gpu_level_camera camera = {
        .at = {(x - fixed_mul(behind, fixed_sin(yaw))) / GROUND_STEP,
               (y + fixed_mul(behind, fixed_cos(yaw))) / GROUND_STEP,
               (FIXED(WHOLE_GAME ? 31 : 38) + away * 2) / GROUND_STEP},
        .yaw = yaw,
        .roll = rolls[view] - fixed_mul(away, ANGLE_DEGREES(5)),
        .focal_length = FOCAL_LENGTH,
        .x = SCREEN_WIDTH / 2,
        .y = 94 + fixed_mul(high, 34),
    };
    if (WHOLE_GAME && game.players == 2) {
        camera.at.z = FIXED(26);
        camera.focal_length = 140;
        camera.y = view * SPLIT_ROW + 38;
    }
    return camera;
}

static void draw_first_view(const struct gpu_level_camera *camera) {
    gpu_level_camera_set(camera);
    gpu_layer_show(LAYER_LOGO, false);
    for (int i = 0; i < SKYLINES; i++) {
        struct gpu_layer layer = skyline_layer(&skylines[i]);
        struct gpu_matrix matrix = skyline_matrix(&skylines[i], camera);
        gpu_layer_set(LAYER_HAZE + i, &layer);
        gpu_layer_matrix(LAYER_HAZE + i, &matrix);
    }
    things_draw(0, camera);
}

// The logo borrows the hills' layer, and flies off as the race begins. Gives the row below it.
static int draw_logo(void) {
    int bottom = fixed_mul(title_part(TITLE_FRAMES - 45, TITLE_FRAMES - 15), ART_LOGO_HEIGHT + 6);
    if (bottom) {
        struct gpu_layer logo = art_logo[0];
        logo.depth = DEPTH_HUD;
        gpu_layer_set(LAYER_LOGO, &logo);
        gpu_layer_scroll(LAYER_LOGO, (ART_LOGO_WIDTH - SCREEN_WIDTH) / 2, ART_LOGO_HEIGHT - bottom);
    }
    return bottom;
}

#if WHOLE_GAME
static void copper_skyline(int layer, const struct gpu_level_camera *camera) {
    struct gpu_matrix matrix = skyline_matrix(&skylines[layer - LAYER_HAZE], camera);
    gpu_copper_write(gpu_layer_register(layer, GPU_LAYER_U), matrix.u);
    gpu_copper_write(gpu_layer_register(layer, GPU_LAYER_V), matrix.v);
    gpu_copper_write(gpu_layer_register(layer, GPU_LAYER_DU_DX), matrix.du_dx);
    gpu_copper_write(gpu_layer_register(layer, GPU_LAYER_DV_DX), matrix.dv_dx);
    gpu_copper_write(gpu_layer_register(layer, GPU_LAYER_DU_DY), matrix.du_dy);
    gpu_copper_write(gpu_layer_register(layer, GPU_LAYER_DV_DY), matrix.dv_dy);
}

static uint32_t size_register(int sprite) {
    return GPU_SPRITE_TABLE + sprite * GPU_SPRITE_BYTES + GPU_SPRITE_SIZE;
}

// A sprite with no size is hidden, so changing sizes cuts each view's sprites off at the split.
// They show a row later than layers do, and the line between the views covers the seam.
static void draw_second_view(void) {
    struct gpu_level_camera camera = chase(1);
    gpu_copper_wait(SPLIT_ROW - 2);
    for (int i = 0; i < VIEW_SPRITES; i++)
        gpu_copper_write(size_register(i), 0);

    gpu_copper_wait(SPLIT_ROW - 1);
    gpu_copper_level_camera(&camera);
    for (int layer = LAYER_HAZE; layer <= LAYER_HILLS; layer++)
        copper_skyline(layer, &camera);
    things_draw(1, &camera);
    for (int i = VIEW_SPRITES; i < FIRST_HUD_SPRITE; i++) {
        gpu_copper_write(size_register(i), gpu_sprite_copy[i].size);
        gpu_sprite_copy[i].size = 0;
    }
}

void views_draw(void) {
    static uint32_t list[2 * 256] ZEROED_IN_MAP;
    struct gpu_level_camera camera = chase(0);
    draw_first_view(&camera);
    int below_logo = draw_logo();

    gpu_copper_begin(list, sizeof list);
    if (below_logo) {
        struct gpu_layer hills = skyline_layer(&skylines[LAYER_HILLS - LAYER_HAZE]);
        gpu_copper_wait(below_logo);
        gpu_copper_layer(LAYER_HILLS, &hills, 0, 0);
        copper_skyline(LAYER_HILLS, &camera);
    }
    if (game.players == 2)
        draw_second_view();
    else
        for (int i = VIEW_SPRITES; i < FIRST_HUD_SPRITE; i++)
            gpu_sprite_hide(i);
    gpu_copper_end();
}
#else
void views_draw(void) {
    struct gpu_level_camera camera = chase(0);
    draw_first_view(&camera);
    draw_logo();
}
#endif
