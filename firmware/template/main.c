// A fox collects coins. Left and right run, and A or up jumps; on a keyboard, A is Z or Space.
#include "art.h"
#include "kakel.h"

enum { SIZE = 16, MAX_THINGS = 64, SCORE_LAYER = 0, SCORE_COLOUR = 511 };

// In pixels a frame.
#define RUN_SPEED FIXED(2.0)
#define JUMP_SPEED FIXED(5.4)
#define FALL_SPEED FIXED(6.0)
#define BEETLE_SPEED FIXED(0.5)
// What a speed changes by each frame.
#define GRIP FIXED(0.2)
#define GRAVITY FIXED(0.25)

struct thing {
    fixed x, y, speed_x, speed_y;
    int kind;  // its class in Tiled, or 0 once it has gone
    bool faces_left;
    struct animator animator;
};

static struct thing hero, things[MAX_THINGS];
static int coins, coins_in_level;

static const struct animation spin = ANIMATION_LOOP(0, 4, 120), crawl = ANIMATION_LOOP(0, 2, 150);

static uint8_t score_cells[24] ZEROED_IN_MAP;
static const struct text_panel score = {.cells = score_cells, .columns = 24, .rows = 1};

static struct thing thing_at(const struct scene_object *object) {
    return (struct thing){
        .x = fixed_from_int(object->x), .y = fixed_from_int(object->y), .kind = object->class_id};
}

// The part of its picture that bumps into others.
static struct gpu_rect body(const struct thing *thing) {
    return (struct gpu_rect){fixed_to_int(thing->x) + 4, fixed_to_int(thing->y) + 4, 8, 12};
}

// Whether it would be in a wall, if it were moved by so many pixels.
static bool blocked(const struct thing *thing, int right, int down) {
    struct gpu_rect box = body(thing);
    box.x += right;
    box.y += down;
    return box.x < 0 || box.x + box.width > art_level.width ||
           scene_flags_in(ART_LAYER_GROUND, box.x, box.y, box.width, box.height) & ART_FLAG_SOLID;
}

// Moves along one axis, a pixel at a time, and stops at a wall.
static void slide(struct thing *thing, fixed *place, fixed *speed) {
    for (fixed end = *place + *speed; *place != end;) {
        fixed before = *place;
        *place = approach(before, end, FIXED_ONE);
        if (blocked(thing, 0, 0)) {
            *place = before;
            *speed = 0;
            return;
        }
    }
}

static void move(struct thing *thing) {
    thing->speed_y = approach(thing->speed_y, FALL_SPEED, GRAVITY);
    slide(thing, &thing->x, &thing->speed_x);
    slide(thing, &thing->y, &thing->speed_y);
}

static void place_hero(void) {
    const struct scene_object *start = scene_next_object(ART_CLASS_START, NULL);
    hero = start ? thing_at(start) : (struct thing){0};
}

static void start_level(void) {
    scene_load(&art_level);
    place_hero();
    coins = coins_in_level = 0;
    for (unsigned i = 0; i < art_level.object_count && i < MAX_THINGS; i++) {
        things[i] = thing_at(&art_level.objects[i]);
        coins_in_level += things[i].kind == ART_CLASS_COIN;
    }
}

static void update_hero(struct buttons buttons) {
    const int jump = SYS_BUTTON_A | SYS_BUTTON_UP;
    int way = buttons_x(buttons.held);
    hero.speed_x = approach(hero.speed_x, way * RUN_SPEED, GRIP);
    if (way)
        hero.faces_left = way < 0;
    if (buttons.pressed & jump && blocked(&hero, 0, 1))
        hero.speed_y = -JUMP_SPEED;
    if (buttons.released & jump && hero.speed_y < 0)
        hero.speed_y /= 2;
    move(&hero);
    if (fixed_to_int(hero.y) > art_level.height)
        place_hero();
}

static void update_coin(struct thing *coin) {
    if (!boxes_overlap(body(coin), body(&hero)))
        return;
    coin->kind = 0;
    coins++;
    printf("%d of %d coins\n", coins, coins_in_level);
}

// It turns at walls and edges, and can be jumped on.
static void update_beetle(struct thing *beetle) {
    int way = beetle->faces_left ? -1 : 1;
    if (blocked(beetle, way, 0) || !blocked(beetle, 8 * way, 1))
        beetle->faces_left = !beetle->faces_left;
    beetle->speed_x = beetle->faces_left ? -BEETLE_SPEED : BEETLE_SPEED;
    move(beetle);
    if (!boxes_overlap(body(beetle), body(&hero)))
        return;
    if (hero.speed_y > FIXED_ONE) {
        beetle->kind = 0;
        hero.speed_y = -JUMP_SPEED * 3 / 4;
    } else {
        place_hero();
    }
}

static void draw(struct thing *thing, const struct sheet *sheet, const struct animation *pose) {
    sprite_draw(sheet, animation_play(&thing->animator, pose), fixed_to_int(thing->x) - scene_x(),
                fixed_to_int(thing->y) - scene_y(),
                SPRITE_DEPTH(1) | (thing->faces_left ? SPRITE_FLIP_X : 0));
}

static void draw_all(void) {
    scene_follow(fixed_to_int(hero.x) + SIZE / 2, fixed_to_int(hero.y) + SIZE / 2);
    const struct animation *on_ground = hero.speed_x ? &art_hero_run : &art_hero_stand;
    draw(&hero, &art_hero, blocked(&hero, 0, 1) ? on_ground : &art_hero_jump);
    for (struct thing *thing = things; thing < things + MAX_THINGS; thing++) {
        if (thing->kind == ART_CLASS_COIN)
            draw(thing, &art_coin, &spin);
        if (thing->kind == ART_CLASS_BEETLE)
            draw(thing, &art_beetle, &crawl);
    }
    sprites_show();
}

int main(void) {
    start_level();
    gpu_colour_set(SCORE_COLOUR, 0xffffff);
    text_show(SCORE_LAYER, &score, 8, 8, SCORE_COLOUR);
    for (;;) {
        struct buttons buttons = buttons_read(1);
        if (buttons.pressed & SYS_BUTTON_START)
            start_level();
        update_hero(buttons);
        for (struct thing *thing = things; thing < things + MAX_THINGS; thing++) {
            if (thing->kind == ART_CLASS_COIN)
                update_coin(thing);
            if (thing->kind == ART_CLASS_BEETLE)
                update_beetle(thing);
        }
        draw_all();
        gpu_wait_frame();
        text_printf(&score, 0, 0, "COINS %d/%-3d %-10s", coins, coins_in_level,
                    coins == coins_in_level ? "WELL DONE!" : "");
    }
}
