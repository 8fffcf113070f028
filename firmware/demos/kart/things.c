// Everything that stands on the ground is a sprite, scaled by its distance and banked with the
// view.
#include <stdlib.h>

#include "firmware/demos/kart/view.h"

GPU_SPRITE_LIMIT(FIRST_HUD_SPRITE + HUD_SPRITES);

enum { NEAREST = 24, CLEAR_AIR = 150, HAZE_STEP = 230, FURTHEST = 1100 };  // texels
enum { HAZE_COLOUR = 0xc4e8f4 };

// A frame of a sheet, and the texels of ground that the whole frame's width would cover.
struct look {
    const struct sheet *sheet;
    int frame, palette;
    fixed width;
    bool mirrored;
};

// Nearest first, because the lowest sprite is in front.
static struct thing {
    struct gpu_image image;
    int16_t x, y, palette, distance;
    fixed scale;  // negative if mirrored
} things[VIEW_SPRITES];
static int thing_count;
static const struct gpu_level_camera *eye;

void things_open(void) {
    // Colours 1 to 4 of the karts are the paint, from dark to light.
    static const uint32_t paints[][4] = {
        {0x781430, 0xc02030, 0xf44838, 0xff9870},
        {0x182878, 0x2050d0, 0x3888ff, 0x90d0ff},
        {0x984808, 0xe09410, 0xffd020, 0xfff898},
        {0x0c5038, 0x149040, 0x38d050, 0xa8f880},
#if WHOLE_GAME
        {0x401878, 0x7830c8, 0xac60f8, 0xe0b0ff},
        {0x901858, 0xe04890, 0xff88c0, 0xffd0e8},
#endif
    };
    uint32_t colours[16];
    gpu_colours_get(art_karts.palette, colours, 16);
    for (int i = 0; i < 16 * KARTS; i++)
        gpu_colour_set_now(PAINT_COLOURS + i, i % 16 - 1U < 4
                                                  ? paints[i / 16][i % 16 - 1] | 0xff000000
                                                  : colours[i % 16]);
    if (!WHOLE_GAME)
        return;
    gpu_colours_get(art_props.palette, colours, 16);
    for (int haze = 0; haze < HAZES; haze++)
        gpu_colours_fade_now(HAZY_COLOURS + 16 * haze, colours, 16, HAZE_COLOUR, 40 + 45 * haze);
}

static void add(fixed x, fixed y, const struct look *look) {
    const struct sheet *sheet = look->sheet;
    struct gpu_point point = {x / GROUND_STEP, y / GROUND_STEP, 0};
    struct gpu_projection seen;
    if (!gpu_level_camera_project(point, &seen))
        return;
    int distance = fixed_from_int(eye->focal_length * GROUND_STEP) / seen.scale;
    fixed scale = fixed_mul(seen.scale / GROUND_STEP, look->width) / sheet->width;
    if (distance < NEAREST || distance > FURTHEST ||
        abs(seen.x - eye->x) > eye->x + 16 + fixed_mul(scale, sheet->width / 2))
        return;

    // A sprite is placed by its centre. Karts stand a quarter of the way up their frames.
    struct sheet_image cut = sheet_image(sheet, look->frame);
    int foot = sheet == &art_karts ? sheet->height * 3 / 4 : sheet->height;
    point.z =
        (2 * (foot - cut.top) - cut.image.height) * look->width / (2 * GROUND_STEP * sheet->width);
    gpu_level_camera_project(point, &seen);

    int palette = look->palette ? look->palette : cut.palette;
    int haze = (distance - CLEAR_AIR) / HAZE_STEP;
    if (WHOLE_GAME && !look->palette && haze > 0)
        palette = HAZY_COLOURS + 16 * (clamp(haze, 1, HAZES) - 1);

    int i = thing_count;
    thing_count += thing_count < VIEW_SPRITES;
    for (; i > 0 && things[i - 1].distance > distance; i--)
        if (i < VIEW_SPRITES)
            things[i] = things[i - 1];
    if (i < VIEW_SPRITES)
        things[i] = (struct thing){cut.image, seen.x,   seen.y,
                                   palette,   distance, look->mirrored ? -scale : scale};
}

// The sheet has a kart from behind, then turning right: finely up to 45 degrees, and coarsely
// after.
static void add_kart(int number, int view) {
    const struct kart *kart = &karts[number];
    int eighth = ANGLE_TURN / 8, angle = kart->heading + kart->turn * 7 - eye->yaw;
    struct gpu_projection seen;
    struct gpu_point point = {kart->x / GROUND_STEP, kart->y / GROUND_STEP, eye->at.z};
    if (number != view && gpu_level_camera_project(point, &seen))
        angle -= clamp((seen.x - eye->x) * ANGLE_DEGREES(48) / eye->focal_length, -eighth, eighth);
    angle = (int16_t)angle;
    int size = abs(angle);
    int part = size < eighth ? size : eighth + (size - eighth) / 3;
    int frame = (part * (ART_KARTS_FRAMES - 1) + eighth) / (2 * eighth);

    if (WHOLE_GAME && size < eighth && (kart->boost || kart->charge >= FULL_CHARGE))
        add(kart->x - 7 * fixed_sin(kart->heading), kart->y + 7 * fixed_cos(kart->heading),
            &(struct look){&art_props, kart->boost ? FLAME : SPARKS,
                           .width = game.frames & 2 ? FIXED(42) : FIXED(35),
                           .mirrored = game.frames & 4});
    add(kart->x, kart->y,
        &(struct look){&art_karts, frame, PAINT_COLOURS + 16 * number, FIXED(22.4), angle < 0});
}

static void add_prop(const struct prop *prop) {
    static const uint8_t widths[] = {
        [PALM] = 100, [TREE] = 96, [LIGHTHOUSE] = 190, [RIGHT] = 96, [GANTRY] = 140, [LEFT] = 96};
    bool mirrored = prop->kind == LEFT || (prop->kind == PALM && prop->column % 2);
    add(fixed_from_int(prop->column * PROP_GRID), fixed_from_int(prop->row * PROP_GRID),
        &(struct look){&art_props, prop->kind == LEFT ? RIGHT : prop->kind,
                       .width = fixed_from_int(widths[prop->kind]), .mirrored = mirrored});
}

void things_draw(int view, const struct gpu_level_camera *camera) {
    eye = camera;
    thing_count = 0;
    for (int i = 0; i < KARTS; i++)
        add_kart(i, view);
    for (int i = 0; i < prop_count; i++)
        if (props[i].kind != GANTRY || game.state != TITLE)  // The fly-by would see it edge on.
            add_prop(&props[i]);

    for (int i = 0; i < VIEW_SPRITES; i++) {
        const struct thing *thing = &things[i];
        int number = view * VIEW_SPRITES + i;
        // Only two pixels blend, so a shadow that lies in the haze has to be solid.
        struct gpu_sprite sprite = {i < thing_count ? &thing->image : NULL, thing->x, thing->y,
                                    thing->palette,
                                    .depth = thing->distance < CLEAR_AIR ? DEPTH_NEAR : DEPTH_FAR};
        // Ignoring a slight roll keeps the player's own kart crisp.
        bool upright = thing->palette == PAINT_COLOURS + 16 * view && abs(camera->roll) < 400;
        gpu_sprite_set_transformed(number, &sprite,
                                   &(struct gpu_transform){number, thing->scale, abs(thing->scale),
                                                           .angle = upright ? 0 : -camera->roll});
    }
}
