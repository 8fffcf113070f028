// The GPU says which classes met, so no bullet is ever compared with the ship. Things are searched
// only on a frame that has a hit, to find which they were. The news is of the picture before the
// one on the screen, so they are taken back a step.
#include <stdlib.h>

#include "game.h"

enum { MAX_GUNS = 3, NEAR = 30 };

// In pixels: the larger of the distances across and down.
static int gap_between(const struct thing *a, const struct thing *b) {
    int x = abs(a->x - a->speed_x - b->x + b->speed_x);
    int y = abs(a->y - a->speed_y - b->y + b->speed_y);
    return (x > y ? x : y) / UNIT;
}

static struct thing *nearest(const struct swarm *swarm, const struct thing *to, int reach) {
    struct thing *found = NULL;
    FOR_EACH(thing, *swarm) {
        int gap = gap_between(thing, to);
        if (gap < reach) {
            reach = gap;
            found = thing;
        }
    }
    return found;
}

static bool take_shot(struct thing *target, int reach) {
    struct thing *shot = nearest(&shots, target, reach);
    if (!shot)
        return false;
    if (target == &game.boss && target->health % 4 == 0)
        explode(shot->x, shot->y);
    swarm_remove(&shots, shot);
    target->health--;
    target->flash = 2;
    game.score += 10;
    return true;
}

static void destroy(struct thing *foe) {
    static const int points[] = {[DART] = 100, [SPINNER] = 300, [CARRIER] = 3000};
    game.score += points[foe->kind];
    explode(foe->x, foe->y);
    for (int i = 0; foe->kind == CARRIER && i < 4; i++)
        explode(foe->x + (i % 2 ? 14 : -14) * UNIT, foe->y + (i / 2 ? 12 : -12) * UNIT);
    if (foe->kind == CARRIER || (foe->kind == SPINNER && random_under(4) == 0))
        swarm_add(&prizes, (struct thing){.x = foe->x, .y = foe->y, .speed_y = 50});
    swarm_remove(&foes, foe);
}

static void hit_foes(void) {
    static const int reach[] = {[DART] = 17, [SPINNER] = 19, [CARRIER] = 26};
    bool struck = gpu_class_hit_class(SHOT, FOE);
    FOR_EACH(foe, foes) {
        foe->flash = approach(foe->flash, 0, 1);
        if (struck)
            take_shot(foe, reach[foe->kind]);
        if (foe->health <= 0)
            destroy(foe);
    }
    // A shot that was taken is in one more picture, so the boss is deaf while it flashes.
    game.boss.flash = approach(game.boss.flash, 0, 1);
    if (gpu_class_hit_layer(SHOT, BOSS_LAYER) && !game.boss.flash && game.boss.age)
        take_shot(&game.boss, BOSS_RADIUS + 8);
}

static void hit_ship(void) {
    struct thing *prize = NULL;
    if (gpu_class_hit_class(HULL, PRIZE))
        prize = nearest(&prizes, &game.ship, NEAR);
    if (prize) {
        swarm_remove(&prizes, prize);
        game.score += 500;
        game.guns = approach(game.guns, MAX_GUNS, 1);
    }
    if (gpu_class_hit_class(HULL, BULLET))
        game.score += 5;
    if (!game.shield && (gpu_class_hit_class(HEART, BULLET) || gpu_class_hit_class(HEART, FOE) ||
                         gpu_class_hit_layer(HEART, BOSS_LAYER))) {
        for (int side = -1; side <= 1; side++)
            explode(game.ship.x + side * 12 * UNIT, game.ship.y + abs(side) * 8 * UNIT);
        game.lives--;
        game.guns = approach(game.guns, 1, 1);
        game.shield = 150;
    }
}

void hits_resolve(void) {
    // A new game's first news is of the game before.
    if (game.frames < 2)
        return;
    hit_foes();
    hit_ship();
}
