// Sets of things that fly in straight lines.
#include "game.h"

#define SWARM(most)                                                                                \
    { .things = (struct thing[most]){{0}}, .limit = (most) }

struct swarm bullets = SWARM(MAX_BULLETS), foes = SWARM(MAX_FOES), shots = SWARM(MAX_SHOTS),
             blasts = SWARM(MAX_BLASTS), prizes = SWARM(MAX_PRIZES);

void swarm_add(struct swarm *swarm, struct thing thing) {
    if (swarm->count < swarm->limit)
        swarm->things[swarm->count++] = thing;
}

void swarm_remove(struct swarm *swarm, struct thing *thing) {
    *thing = swarm->things[--swarm->count];
}

void swarm_move(struct swarm *swarm, int margin) {
    FOR_EACH(thing, *swarm) {
        int x = thing->x + thing->speed_x, y = thing->y + thing->speed_y;
        thing->x = x;
        thing->y = y;
        thing->age++;
        if (x < -margin * UNIT || x > (WIDTH + margin) * UNIT || y < -margin * UNIT ||
            y > (HEIGHT + margin) * UNIT)
            swarm_remove(swarm, thing);
    }
}

void explode(int x, int y) {
    swarm_add(&blasts, (struct thing){.x = x, .y = y, .speed_y = 20, .kind = random_under(8)});
}
