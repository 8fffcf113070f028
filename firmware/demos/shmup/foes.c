// The level: who comes when, how they fly, and the patterns that they fire.
#include "game.h"

enum { BOSS_GUNS = 6, BOSS_GUN_RADIUS = 51, CARRIER_STAY = 480 };
enum { MUZZLE = 20 * UNIT };

// `count` foes, one every `gap` frames, each `step` pixels right of the last.
static const struct wave {
    int16_t frame, kind, count, gap, x, step;
} waves[] = {
    {1, DART, 6, 12, 60, 16},         {20, CARRIER, 2, 1, 70, 180},
    {150, DART, 6, 12, 260, -16},     {300, SPINNER, 4, 30, 100, 40},
    {560, DART, 8, 10, 40, 34},       {700, DART, 8, 10, 280, -34},
    {820, SPINNER, 6, 24, 40, 48},    {1000, CARRIER, 1, 1, 160, 0},
    {1060, DART, 8, 16, 30, 4},       {1200, DART, 8, 16, 290, -4},
    {1380, SPINNER, 6, 20, 280, -48}, {1600, CARRIER, 3, 40, 60, 100},
    {1850, DART, 10, 20, 70, 20},     {2050, SPINNER, 4, 12, 70, 60},
};

static int along(fixed part, int length) {
    return fixed_round(part * length);
}

// `count` bullets, `spread` apart, about the direction `angle`. They start clear of the gun.
static void fan(int x, int y, int kind, int speed, int angle, int count, int spread) {
    angle -= spread * (count - 1) / 2;
    for (; count--; angle += spread) {
        fixed cos = fixed_cos(angle), sin = fixed_sin(angle);
        swarm_add(&bullets, (struct thing){.x = x + along(cos, MUZZLE),
                                           .y = y + along(sin, MUZZLE),
                                           .speed_x = along(cos, speed),
                                           .speed_y = along(sin, speed),
                                           .kind = kind});
    }
}

static void ring(const struct thing *from, int kind, int speed, int angle, int count) {
    fan(from->x, from->y, kind, speed, angle, count, ANGLE_TURN / count);
}

static void aim(const struct thing *from, int speed, int count) {
    int angle = polar_of(game.ship.x - from->x, game.ship.y - from->y).angle;
    fan(from->x, from->y, GREEN, speed, angle, count, ANGLE_DEGREES(14));
}

static void launch_waves(void) {
    static const struct thing kinds[] = {[DART] = {.speed_y = 130, .health = 1},
                                         [SPINNER] = {.speed_y = 44, .health = 4},
                                         [CARRIER] = {.speed_y = 100, .health = 36}};
    for (const struct wave *wave = waves; wave < waves + sizeof waves / sizeof *waves; wave++) {
        int since = game.progress - wave->frame;
        if (since < 0 || since >= wave->count * wave->gap || since % wave->gap)
            continue;
        struct thing foe = kinds[wave->kind];
        foe.kind = wave->kind;
        foe.x = (wave->x + since / wave->gap * wave->step) * UNIT;
        foe.y = -20 * UNIT;
        swarm_add(&foes, foe);
    }
}

static void fly(struct thing *foe) {
    int inwards = foe->x < WIDTH / 2 * UNIT ? 1 : -1;
    if (foe->kind == DART) {
        foe->speed_x += 2 * inwards;
        if (foe->age == 35)
            aim(foe, 100, 1);
    } else if (foe->kind == SPINNER) {
        foe->speed_x = along(fixed_cos(foe->age * 400), 50);
        if (foe->age % 70 == 50 && foe->age < 200)
            ring(foe, AMBER, 56, foe->age * 300, 12);
    } else {
        foe->speed_y = approach(foe->speed_y, foe->age < CARRIER_STAY ? 0 : -UNIT, 1);
        if (foe->age > 40 && foe->age < CARRIER_STAY && foe->age % 12 == 0)
            ring(foe, inwards > 0 ? PINK : AMBER, 46, foe->age * inwards * 44, 14);
    }
}

// It turns the other way for its middle third, and fires harder as it weakens.
static void fly_boss(struct thing *boss) {
    int phase = 2 - boss->health * 3 / (BOSS_HEALTH + 1);
    boss->age++;
    boss->y = approach(boss->y, 66 * UNIT, UNIT);
    boss->x = WIDTH / 2 * UNIT + along(fixed_sin(boss->age * 90), 60 * UNIT);
    game.boss_angle += phase == 1 ? -150 : 110 + 40 * phase;
    if (boss->y < 40 * UNIT)
        return;
    for (int gun = 0; gun < BOSS_GUNS && boss->age % (phase == 1 ? 14 : 8) == 0; gun++) {
        int angle = game.boss_angle + ANGLE_QUARTER + gun * ANGLE_TURN / BOSS_GUNS;
        fan(boss->x + along(fixed_cos(angle), BOSS_GUN_RADIUS * UNIT),
            boss->y + along(fixed_sin(angle), BOSS_GUN_RADIUS * UNIT), phase == 1 ? AMBER : PINK,
            42, angle, phase == 1 ? 5 : 3, ANGLE_DEGREES(32));
    }
    if (phase == 2 && boss->age % 40 == 0)
        ring(boss, AMBER, 58, boss->age * 70, 32);
    if (boss->age % 100 == 0)
        aim(boss, 90, 3 + 2 * phase);
}

void foes_update(void) {
    game.progress++;
    launch_waves();
    FOR_EACH(foe, foes) {
        fly(foe);
    }
    if (game.progress == BOSS_FRAME)
        game.boss = (struct thing){.y = -BOSS_RADIUS * UNIT, .health = BOSS_HEALTH};
    if (game.progress >= BOSS_FRAME)
        fly_boss(&game.boss);
}
