// The pilot tries each of the nine ways to fly against the things that are near, and takes the
// safest that brings it under a target.
#include <stdlib.h>

#include "game.h"

enum { WAYS = 9, SIGHT = 20 * UNIT, DOOMED = 25000 };

static int way_x(int way) {
    return way % 3 - 1;
}

static int way_y(int way) {
    return way / 3 - 1;
}

// It looks at some moments to come, having flown each way for a few frames and then stopped.
static void fear(int *costs, const struct thing *threat, int radius) {
    static const struct {
        int frames, flown, weight;
    } moments[] = {{1, 1, 1000}, {3, 3, 400}, {6, 4, 150}, {11, 6, 50}};
    for (unsigned i = 0; i < sizeof moments / sizeof *moments; i++) {
        int x = threat->x + threat->speed_x * moments[i].frames - game.ship.x;
        int y = threat->y + threat->speed_y * moments[i].frames - game.ship.y;
        int flown = moments[i].flown * SHIP_SPEED;
        if (abs(x) > radius * UNIT + flown || abs(y) > radius * UNIT + flown)
            continue;
        for (int way = 0; way < WAYS; way++) {
            int across = x - way_x(way) * flown, down = y - way_y(way) * flown;
            int inside = radius * radius - (across * across + down * down) / (UNIT * UNIT);
            if (inside > 0)
                costs[way] += inside * inside / (radius * radius) * moments[i].weight;
        }
    }
}

static void fear_swarm(int *costs, const struct swarm *swarm, int radius) {
    int x = game.ship.x, y = game.ship.y, sight = SIGHT + radius * UNIT;
    FOR_EACH(thing, *swarm) {
        if (abs(thing->y - y) < sight && abs(thing->x - x) < sight)
            fear(costs, thing, radius);
    }
}

static int target_x(void) {
    if (prizes.count)
        return prizes.things->x;
    int x = game.boss.age ? game.boss.x : WIDTH / 2 * UNIT, least = WIDTH * UNIT;
    FOR_EACH(foe, foes) {
        int distance = abs(foe->x - game.ship.x);
        if (foe->y < game.ship.y - 50 * UNIT && distance < least) {
            least = distance;
            x = foe->x;
        }
    }
    return x;
}

uint8_t pilot_buttons(void) {
    static const uint8_t across[] = {SYS_BUTTON_LEFT, 0, SYS_BUTTON_RIGHT};
    static const uint8_t down[] = {SYS_BUTTON_UP, 0, SYS_BUTTON_DOWN};
    int costs[WAYS], x = target_x() - game.ship.x, y = (HEIGHT - 36) * UNIT - game.ship.y, best = 0;
    for (int way = 0; way < WAYS; way++)
        costs[way] = abs(x - way_x(way) * 4 * SHIP_SPEED) + abs(y - way_y(way) * 4 * SHIP_SPEED);
    // The edge of the screen would stop it short of where it means to be.
    for (int way = 0; way < WAYS; way++)
        if (game.ship.y + way_y(way) * SHIP_SPEED > HEIGHT * UNIT - SHIP_EDGE ||
            abs(game.ship.x + way_x(way) * SHIP_SPEED - WIDTH / 2 * UNIT) >
                WIDTH / 2 * UNIT - SHIP_EDGE)
            costs[way] += DOOMED;
    int far = costs[WAYS / 2];
    fear_swarm(costs, &bullets, 8);
    fear_swarm(costs, &foes, 24);
    for (int way = 1; way < WAYS; way++)
        if (costs[way] < costs[best])
            best = way;
    bool doomed = costs[best] - far > DOOMED && !game.shield;
    return across[best % 3] | down[best / 3] | SYS_BUTTON_A | (doomed ? SYS_BUTTON_B : 0);
}
