// Everything that is a sprite. Sprites do not scale, so the art has each thing at several sizes.
#include <stdlib.h>

#include "firmware/demos/mode7/view.h"

enum { LAMP_PAIRS = 10, LAMP_EVERY = 3, LAMP_OUT = 45 };  // in sight; waypoints; texels
enum { MAX_THINGS = 1 + RIVALS + 2 * LAMP_PAIRS, HOVER = 3 };
enum {
    SPRITE_DOT,
    SPRITE_CHART,
    SPRITE_SHADOW,
    SPRITE_GLITTER,
    SPRITE_SUN_LEFT,
    SPRITE_SUN_RIGHT,
    SPRITE_THINGS,
};

GPU_SPRITE_LIMIT(SPRITE_THINGS + MAX_THINGS);

// Things on the track, nearest first, because the lowest sprite is in front.
static struct thing {
    const struct gpu_image *image;
    int16_t x, y, distance;
    uint8_t palette;
    bool mirrored;
} things[MAX_THINGS];
static int thing_count;

static void add_thing(const struct thing *thing) {
    int i = thing_count++;
    for (; i > 0 && things[i - 1].distance > thing->distance; i--)
        things[i] = things[i - 1];
    things[i] = *thing;
}

// Stands a thing `lift` texels above a point. `sizes` is largest first, and its first image is the
// right size beside the player.
static void project(const struct race *race, struct point point, int lift,
                    const struct gpu_image *sizes, int count, int palette) {
    struct point seen = race_relative(race, point);
    fixed depth = seen.u + FIXED(CAMERA_BEHIND);
    if (depth < FIXED(CAMERA_BEHIND) / 2 || abs(seen.v) > depth)
        return;
    int distance = fixed_to_int(depth), size = 0;
    int area =
        sizes[0].width * sizes[0].height * CAMERA_BEHIND / distance * CAMERA_BEHIND / distance;
    while (size < count - 1 && sizes[size + 1].width * sizes[size + 1].height * 3 / 2 > area)
        size++;
    const struct gpu_image *image = &sizes[size];
    add_thing(&(struct thing){
        .image = image,
        .x = CENTRE_X + seen.v / 256 * FOCAL_LENGTH / (depth / 256) - image->width / 2,
        .y = HORIZON_ROW + (CAMERA_HEIGHT - lift) * FOCAL_LENGTH * 256 / (depth / 256) -
             image->height,
        .distance = distance,
        .palette = palette,
    });
}

static void show(int index, const struct gpu_image *image, int x, int y, int palette, int depth,
                 bool mirrored) {
    gpu_sprite_set(index, &(struct gpu_sprite){.image = image,
                                               .x = x,
                                               .y = y,
                                               .palette = palette,
                                               .orientation = mirrored ? GPU_FLIP_X : 0,
                                               .depth = depth});
}

static void draw_player(const struct race *race) {
    enum { GROUND_ROW = HORIZON_ROW + CAMERA_HEIGHT * FOCAL_LENGTH / CAMERA_BEHIND };
    int bank = clamp(abs(race->turn) * (BANKS + 2) / SHARPEST_TURN, 0, BANKS);
    const struct gpu_image *image = &art_craft[BANKS - bank];
    int x = CENTRE_X + race->turn / 24, bob = fixed_to_int(3 * fixed_sin(race->frames * 900U) / 2);
    add_thing(&(struct thing){
        .image = image,
        .x = x - image->width / 2,
        .y = GROUND_ROW - 15 - image->height / 2 + bob,
        .distance = CAMERA_BEHIND,
        .palette = PALETTE_CRAFT,
        .mirrored = race->turn < 0,
    });
    show(SPRITE_SHADOW, art_shadow, x - art_shadow->width / 2, GROUND_ROW - 2, PALETTE_SHADOW,
         DEPTH_NEAR, false);
}

static void draw_things(const struct race *race) {
    thing_count = 0;
    draw_player(race);
    for (int i = 0; i < RIVALS; i++)
        project(race, race_rival(race, i), HOVER, &art_craft[BANKS], CRAFT_SIZES,
                PALETTE_CRAFT + 16 * (i + 1));
    int first_pair = (race->waypoint + WAYPOINTS - 1) / LAMP_EVERY;
    for (int pair = first_pair; pair < first_pair + LAMP_PAIRS; pair++)
        for (int right = -LAMP_OUT; right <= LAMP_OUT; right += 2 * LAMP_OUT)
            project(race, track_point(fixed_from_int(pair * LAMP_EVERY), right), 0, art_lamp,
                    LAMP_SIZES, PALETTE_LAMP);

    for (int i = 0; i < MAX_THINGS; i++) {
        const struct thing *thing = &things[i];
        if (i < thing_count)
            show(SPRITE_THINGS + i, thing->image, thing->x, thing->y, thing->palette, DEPTH_CRAFT,
                 thing->mirrored);
        else
            gpu_sprite_hide(SPRITE_THINGS + i);
    }
}

static void draw_sun(const struct race *race) {
    enum { BEARING = ANGLE_TURN / 22 };
    int x = CENTRE_X + (int16_t)(BEARING - race->heading) * SKY_PIXELS / ANGLE_TURN;
    show(SPRITE_SUN_LEFT, art_sun, x - art_sun->width, SUN_TOP, PALETTE_SUN, DEPTH_SUN, false);
    show(SPRITE_SUN_RIGHT, art_sun, x, SUN_TOP, PALETTE_SUN, DEPTH_SUN, true);
    show(SPRITE_GLITTER, art_glitter, x - art_glitter->width / 2, HORIZON_ROW, PALETTE_GLITTER,
         DEPTH_FAR, race->frames & 8);
}

static void draw_chart(const struct race *race) {
    int left = 2 * CENTRE_X - art_chart->width - 4, top = BAR_ROWS + 2;
    show(SPRITE_CHART, art_chart, left, top, PALETTE_CHART, DEPTH_BAR, false);
    show(SPRITE_DOT, art_dot,
         left + fixed_to_int(race->player.u / CHART_SCALE - FIXED(0.5)) + art_chart->width / 2,
         top + fixed_to_int(race->player.v / CHART_SCALE - FIXED(0.5)), PALETTE_CRAFT, DEPTH_BAR,
         false);
}

void draw_sprites(const struct race *race) {
    draw_things(race);
    draw_sun(race);
    draw_chart(race);
}
