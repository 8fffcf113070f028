// Lotta: how she runs, jumps and swims, and the metasprite that shows her.
#include "game.h"

enum { WIDTH = 10, HEIGHT = 20, CELL = 16, LATE_JUMP_TIME = 6, DAZED_TIME = 100 };

// In pixels a frame.
#define RUN_SPEED FIXED(2.0)
#define JUMP_SPEED FIXED(5.3)
#define SPRING_SPEED FIXED(7.3)
#define FALL_SPEED FIXED(5.0)
#define SWIM_SPEED FIXED(1.25)
#define STROKE_SPEED FIXED(1.6)
#define SINK_SPEED FIXED(0.8)
// What a speed changes by each frame.
#define GRIP FIXED(0.2)
#define GRAVITY FIXED(0.25)

struct hero hero;
static int level_width;

void hero_place(const struct scene *scene) {
    level_width = scene->width;
    hero.x = FIXED(56);
    hero.y = FIXED(143);
    hero.speed_x = hero.speed_y = hero.dazed = hero.footing = 0;
    hero.hearts = MAX_HEARTS;
    hero.faces_left = hero.at_goal = false;
}

uint32_t hero_touches(int right, int down) {
    return scene_flags_in(ART_LAYER_GROUND, fixed_to_int(hero.x) + right - WIDTH / 2,
                          fixed_to_int(hero.y) + down - HEIGHT + 1, WIDTH, HEIGHT);
}

void hero_bounce(void) {
    hero.speed_y = -JUMP_SPEED * 3 / 4;
}

void hero_hurt(void) {
    if (hero.dazed || !hero.hearts)
        return;
    hero.hearts--;
    hero.dazed = DAZED_TIME;
    hero.speed_x = -hero.speed_x;
    hero_bounce();
}

static void steer(unsigned held, unsigned pressed) {
    int depth = fixed_to_int(hero.y) - HEIGHT / 2 - WATER_LINE;
    bool swims = depth > 0;
    int way = buttons_x(held);
    if (way)
        hero.faces_left = way < 0;
    hero.speed_x = approach(hero.speed_x, way * (swims ? SWIM_SPEED : RUN_SPEED), GRIP);

    // Letting go cuts a jump short. Water brakes a fall, and lets a stroke glide.
    fixed pull = GRAVITY;
    if (hero.speed_y < 0 && hero.speed_y > -JUMP_SPEED * 3 / 4 && !(held & JUMP_BUTTONS))
        pull = 2 * GRAVITY;
    if (swims && hero.speed_y < SINK_SPEED)
        pull = GRAVITY / 4;
    hero.speed_y = approach(hero.speed_y, swims ? SINK_SPEED : FALL_SPEED, pull);

    if (pressed & JUMP_BUTTONS && (swims || hero.footing)) {
        hero.speed_y = depth > HEIGHT / 2 ? -STROKE_SPEED : -JUMP_SPEED;
        hero.footing = 0;
    }
}

static void slide(void) {
    hero.x += hero.speed_x;
    int x = fixed_to_int(hero.x);
    if (x < WIDTH || x > level_width - WIDTH || hero_touches(0, 0) & ART_FLAG_SOLID) {
        hero.x -= hero.speed_x;
        hero.speed_x = 0;
    }

    // A ledge stops only feet that come down into its cell.
    int floor = fixed_to_int(hero.y) | (CELL - 1);
    hero.y += hero.speed_y;
    if (fixed_to_int(hero.y) > floor &&
        scene_flags_in(ART_LAYER_GROUND, fixed_to_int(hero.x) - WIDTH / 2, floor + 1, WIDTH, 1) &
            (ART_FLAG_SOLID | ART_FLAG_LEDGE)) {
        hero.y = fixed_from_int(floor + 1) - 1;
        hero.speed_y = 0;
        hero.footing = LATE_JUMP_TIME;
    } else if (hero_touches(0, 0) & ART_FLAG_SOLID) {
        hero.y -= hero.speed_y;
        hero.speed_y = 0;
    }
}

static void touch(int x, int y) {
    uint32_t flags = scene_tile_at(ART_LAYER_GROUND, x, y)->flags;
    if (flags & (ART_FLAG_PEARL | ART_FLAG_HEART) && scene_set_cell_at(ART_LAYER_GROUND, x, y, 0)) {
        hero.score += 10;
        if (flags & ART_FLAG_PEARL)
            hero.pearls++;
        else if (hero.hearts < MAX_HEARTS)
            hero.hearts++;
    }
    if (flags & ART_FLAG_SPRING && hero.speed_y > 0)
        hero.speed_y = -SPRING_SPEED;
    if (flags & ART_FLAG_SHARP && y % CELL > CELL / 2)
        hero_hurt();
    if (flags & ART_FLAG_GOAL)
        hero.at_goal = true;
}

void hero_move(unsigned held, unsigned pressed) {
    hero.footing -= hero.footing > 0;
    hero.dazed -= hero.dazed > 0;
    steer(held, pressed);
    slide();
}

void hero_touch_tiles(void) {
    for (int up = 0; up < HEIGHT; up += HEIGHT / 2 - 1)
        touch(fixed_to_int(hero.x), fixed_to_int(hero.y) - up);
}

// Her head, body and tail each move at their own pace.
void hero_draw(unsigned tick) {
    int sway = tick / 16 % 2, stride = tick / 4 % 4, bob = sway;
    int head = ART_LOTTA_HEAD_FIRST + sway, body = ART_LOTTA_STAND_FIRST;
    if (hero.speed_x) {
        body = ART_LOTTA_RUN_FIRST + (stride == 3 ? 1 : stride);
        bob = stride % 2;
    }
    if (hero.speed_y < 0)
        body = ART_LOTTA_LEAP_FIRST;
    if (hero.dazed > DAZED_TIME / 2 || !hero.hearts)
        head = ART_LOTTA_OUCH_FIRST;
    else if (hero.dazed & 4)
        return;
    struct metasprite_part parts[] = {
        {0, bob, head, 0}, {0, 10, body, 0}, {-1, 10, ART_LOTTA_TAIL_FIRST + tick / 8 % 2, 0}};
    metasprite_draw(&(struct metasprite){&art_lotta, parts, 3, ART_LOTTA_WIDTH, 26},
                    fixed_to_int(hero.x) - scene_x() - ART_LOTTA_WIDTH / 2,
                    fixed_to_int(hero.y) - 24, ON_GROUND | (hero.faces_left ? SPRITE_FLIP_X : 0));
}
