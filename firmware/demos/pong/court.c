// Everything that moves is a solid rectangle, and the GPU finds what the ball has hit. Its news is
// of the picture before the one on the screen, so a bounce starts from where the ball was then.
#include "court.h"

#include <stdlib.h>

enum { BALL = 6, BAT_WIDTH = 6, BAT_HEIGHT = 32, BAT_MARGIN = 14, BAT_SPEED = 3 };
enum { MIDDLE = (COURT_TOP + COURT_BOTTOM) / 2, BLOCK_BANDS = 4, SERVE_FRAMES = 45 };
enum { TRAIL = 6, SPARKS = 6, DASHES = 12, SPRITES = 1 + TRAIL + SPARKS + 3 * SIDES + DASHES };
enum { BALL_CLASS = 1, BAT_CLASS };  // and the right bat has the next
enum { SOLID_DEPTH = 1, GLOW_DEPTH };

#define FIRST_SPEED FIXED(3)
#define TOP_SPEED FIXED(5.5)

GPU_SPRITE_LIMIT(SPRITES);

struct point {
    fixed x, y;
};

static struct point trail[TRAIL + 1], speed, impact;  // trail[0] is the ball's centre
static int bats[SIDES];                               // their centres
static int pause, hitter, rally, impact_age;
static int next_sprite;

static int bat_x(int side) {
    return side == LEFT ? BAT_MARGIN : WIDTH - BAT_MARGIN;
}

static void box(int x, int y, int width, int height, int colour, int collision_class) {
    struct gpu_solid solid = {{x - width / 2, y - height / 2, width, height},
                              colour,
                              colour >= GLOW || colour == NET ? GLOW_DEPTH : SOLID_DEPTH,
                              collision_class};
    gpu_sprite_set_solid(next_sprite++, &solid);
}

static void hide_the_rest(void) {
    while (next_sprite < SPRITES)
        gpu_sprite_hide(next_sprite++);
    next_sprite = 0;
}

void court_open(void) {
    static const uint32_t colours[] = {0x30d0ff, 0xff58b0};
    gpu_blend_set(GLOW_DEPTH, GPU_BLEND_ADD);
    gpu_colour_set_now(WHITE, 0xffffff);
    gpu_colour_set_now(NET, 0x48c0c0ff);
    for (int side = 0; side < SIDES; side++) {
        gpu_colour_set_now(SIDE_COLOUR + side, colours[side]);
        for (int i = 0; i < TRAIL; i++)
            gpu_colour_set_now(GLOW + side * TRAIL + i,
                               gpu_with_alpha(colours[side], 230 - 36 * i));
    }
}

void court_clear(void) {
    bats[LEFT] = bats[RIGHT] = MIDDLE;
    hide_the_rest();
}

void court_serve(int side, int point) {
    // A bit for each place from the top of the court down, in the columns either side of the net.
    static const uint16_t walls[] = {0x909, 0x606, 0xa05, 0x30c, 0xd0b};
    const int top = COURT_TOP / BAND_HEIGHT, places = (COURT_BOTTOM - COURT_TOP) / 16;
    for (int place = 0; place < places; place++)
        for (int column = 14; column < 26; column += 11)
            playfield_fill(column, top + place * BLOCK_BANDS, 1, BLOCK_BANDS,
                           walls[point % 5] >> place & 1);
    for (int i = 0; i <= TRAIL; i++)
        trail[i] = (struct point){fixed_from_int(WIDTH / 2), fixed_from_int(MIDDLE)};
    speed = (struct point){side == LEFT ? -FIRST_SPEED : FIRST_SPEED,
                           random_range(-FIXED(0.6), FIXED(0.6))};
    pause = impact_age = SERVE_FRAMES;
    hitter = !side;
    rally = 0;
}

static void rebound(void) {
    impact = trail[0] = trail[1];
    impact_age = 0;
}

// The nearer the bat's end, the steeper the return.
static void hit_bat(int side) {
    if (!gpu_class_hit_class(BALL_CLASS, BAT_CLASS + side) || (speed.x < 0) != (side == LEFT))
        return;
    rebound();
    fixed pace = approach(abs(speed.x), TOP_SPEED, FIXED(0.5));
    speed.x = side == LEFT ? pace : -pace;
    speed.y = (impact.y - fixed_from_int(bats[side])) / 6 + random_range(-FIXED(0.3), FIXED(0.3));
    hitter = side;
    rally++;
}

// Every block that the ball touches breaks, and it is sent back once.
static void hit_playfield(void) {
    int x = fixed_to_int(trail[1].x) - BALL / 2, y = fixed_to_int(trail[1].y) - BALL / 2;
    if ((y < COURT_TOP && speed.y < 0) || (y + BALL > COURT_BOTTOM && speed.y > 0)) {
        speed.y = -speed.y;
        rebound();
    }
    bool broken = false;
    for (int corner = 0; corner < 4; corner++) {
        int column = clamp(x + corner % 2 * (BALL - 1), 0, WIDTH - 1) / COLUMN_WIDTH;
        int row = clamp(y + corner / 2 * (BALL - 1), COURT_TOP, COURT_BOTTOM - 1);
        int band = (row - (row - COURT_TOP) % (BLOCK_BANDS * BAND_HEIGHT)) / BAND_HEIGHT;
        if (playfield_has_ink(column, band)) {
            playfield_fill(column, band, 1, BLOCK_BANDS, false);
            broken = true;
        }
    }
    if (broken) {
        speed.x = -speed.x;
        rebound();
    }
}

static void draw(void) {
    int glow = GLOW + hitter * TRAIL;
    box(fixed_to_int(trail->x), fixed_to_int(trail->y), BALL, BALL, WHITE, BALL_CLASS);
    for (int i = 0; i < TRAIL; i++)
        box(fixed_to_int(trail[i + 1].x), fixed_to_int(trail[i + 1].y), BALL - i / 3 * 2,
            BALL - i / 3 * 2, glow + i, 0);
    for (int i = 0; i < SPARKS && impact_age < 3 * TRAIL; i++) {
        int angle = i * ANGLE_TURN / SPARKS + impact.y, reach = 4 + impact_age * (2 + i % 2) / 2;
        box(fixed_to_int(impact.x + fixed_cos(angle) * reach),
            fixed_to_int(impact.y + fixed_sin(angle) * reach), 2, 2, glow + impact_age / 3, 0);
    }
    for (int side = 0; side < SIDES; side++) {
        box(bat_x(side), bats[side], 2, BAT_HEIGHT - 4, WHITE, 0);
        box(bat_x(side), bats[side], BAT_WIDTH, BAT_HEIGHT, SIDE_COLOUR + side, BAT_CLASS + side);
        box(bat_x(side), bats[side], BAT_WIDTH + 4, BAT_HEIGHT + 4, GLOW + side * TRAIL + 4, 0);
    }
    for (int i = 0; i < DASHES; i++)
        box(WIDTH / 2, COURT_TOP + 8 + 16 * i, 2, 8, NET, 0);
    hide_the_rest();
}

int court_update(const uint8_t held[SIDES]) {
    if (pause) {
        pause--;
    } else {
        hit_bat(LEFT);
        hit_bat(RIGHT);
        if (gpu_class_hit_layer(BALL_CLASS, LEFT) || gpu_class_hit_layer(BALL_CLASS, RIGHT))
            hit_playfield();
        for (int i = TRAIL; i > 0; i--)
            trail[i] = trail[i - 1];
        trail->x += speed.x;
        trail->y = clamp(trail->y + speed.y, FIXED(COURT_TOP), FIXED(COURT_BOTTOM));
    }
    for (int side = 0; side < SIDES; side++) {
        int way = buttons_y(held[side]);
        bats[side] = clamp(bats[side] + way * BAT_SPEED, COURT_TOP + BAT_HEIGHT / 2,
                           COURT_BOTTOM - BAT_HEIGHT / 2);
    }
    impact_age++;
    draw();
    return trail->x < FIXED(-BALL) ? RIGHT : trail->x > FIXED(WIDTH + BALL) ? LEFT : NOBODY;
}

uint8_t court_pilot(int side, int sight) {
    const int height = COURT_BOTTOM - COURT_TOP;
    int distance = abs(bat_x(side) - fixed_to_int(trail->x)), target = MIDDLE;
    if ((speed.x < 0) == (side == LEFT) && distance < sight) {
        // Where the ball will arrive, with its path folded at the walls.
        int y =
            abs(fixed_to_int(trail->y + fixed_div(speed.y, abs(speed.x)) * distance) - COURT_TOP);
        target = COURT_BOTTOM - abs(y % (2 * height) - height);
        // It aims away from the other bat.
        target += (bats[!side] > MIDDLE ? 1 : -1) * (6 + rally % 3 * 2);
    }
    int error = target - bats[side];
    return abs(error) < BAT_SPEED ? 0 : error < 0 ? SYS_BUTTON_UP : SYS_BUTTON_DOWN;
}
