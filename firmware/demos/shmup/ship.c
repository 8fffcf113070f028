// The player's ship.
#include "game.h"

enum { RELOAD_FRAMES = 6, SHOT_SPEED = 7 * UNIT, TOP = 28 * UNIT };

void ship_start(void) {
    game.ship = (struct thing){.x = WIDTH / 2 * UNIT, .y = (HEIGHT - 30) * UNIT};
    game.lives = game.bombs = 3;
    game.guns = 1;
}

// The guns fan out, and a pair is side by side.
static void fire(void) {
    for (int side = 1 - game.guns; side < game.guns; side += 2)
        swarm_add(&shots, (struct thing){.x = game.ship.x + side * 5 * UNIT,
                                         .y = game.ship.y - 6 * UNIT,
                                         .speed_x = side / 2 * UNIT,
                                         .speed_y = -SHOT_SPEED});
}

static void drop_bomb(void) {
    game.bombs--;
    game.bomb_glare = 24;
    game.shield = 60;
    for (int i = 0; i < bullets.count; i += bullets.count / MAX_BLASTS + 1)
        explode(bullets.things[i].x, bullets.things[i].y);
    bullets.count = 0;
    FOR_EACH(foe, foes) {
        foe->health -= 12;
    }
}

void ship_update(uint8_t held, uint8_t pressed) {
    struct thing *ship = &game.ship;
    ship->speed_x = buttons_x(held) * SHIP_SPEED;
    ship->speed_y = buttons_y(held) * SHIP_SPEED;
    ship->x = clamp(ship->x + ship->speed_x, SHIP_EDGE, WIDTH * UNIT - SHIP_EDGE);
    ship->y = clamp(ship->y + ship->speed_y, TOP, HEIGHT * UNIT - SHIP_EDGE);
    game.shield = approach(game.shield, 0, 1);
    if (++ship->age >= RELOAD_FRAMES && held & SYS_BUTTON_A) {
        ship->age = 0;
        fire();
    }
    if (pressed & SYS_BUTTON_B && game.bombs)
        drop_bomb();
}
