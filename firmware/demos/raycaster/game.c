// The rules: find every gem, keep the ghosts off, and leave by the gate.
#include "game.h"

#include <stdio.h>

enum { TURN_SPEED = 520, TURN_GRIP = 80, STRIDE_SPEED = 1900 };
enum { GHOST_LIVES = 3, WAKING_STEPS = 7, BITE = 14, BITE_FRAMES = 45, POTION_HEALTH = 35 };

// In cells, and cells a frame.
#define WALK_SPEED FIXED(0.052)
#define GHOST_SPEED FIXED(0.032)
#define PLAYER_RADIUS FIXED(0.3)
#define GHOST_RADIUS FIXED(0.3)
#define ELBOW_ROOM FIXED(0.75)
#define REACH FIXED(0.65)
#define BITE_REACH FIXED(0.95)

struct game game;

static void enter(enum state state) {
    static const char *const names[] = {"title", "play", "won", "lost"};
    game.state = state;
    game.frames = 0;
    puts(names[state]);
}

void game_start(enum state state) {
    game = (struct game){.facing = {FIXED_ONE, 0}, .health = FULL_HEALTH};
    for (int cell = 0; cell < MAZE_CELLS; cell++) {
        char kind = maze[cell];
        if (kind == START)
            game.at = middle_of(cell);
        else if (kind == EXIT)
            game.exit = cell;
        else if (kind != '.' && !is_wall(kind) && game.thing_count < MAX_THINGS)
            game.things[game.thing_count++] =
                (struct thing){middle_of(cell), kind, .lives = kind == GHOST ? GHOST_LIVES : 0};
        game.gems_in_all += kind == GEM;
    }
    maze_flood(cell_at(game.at));
    enter(state);
}

bool player_sees(struct vector place) {
    struct vector ray = {place.x - game.at.x, place.y - game.at.y};
    return maze_cast(game.at, ray).distance >= FIXED_ONE;
}

static bool is_within(struct vector a, struct vector b, fixed range) {
    fixed x = a.x - b.x, y = a.y - b.y;
    return abs(x) < range && fixed_mul(x, x) + fixed_mul(y, y) < fixed_mul(range, range);
}

// Whether a step would bump into a ghost or a brazier.
static bool bumps(struct vector from, struct vector to) {
    for (struct thing *thing = game.things; thing < game.things + game.thing_count; thing++)
        if ((thing->lives || thing->kind == BRAZIER) && is_within(to, thing->at, ELBOW_ROOM) &&
            !is_within(from, thing->at, ELBOW_ROOM))
            return true;
    return false;
}

static void try_step(fixed x, fixed y) {
    struct vector to = {game.at.x + x, game.at.y + y};
    for (int corner = 0; corner < 4; corner++) {
        struct vector edge = {to.x + (corner & 1 ? PLAYER_RADIUS : -PLAYER_RADIUS),
                              to.y + (corner & 2 ? PLAYER_RADIUS : -PLAYER_RADIUS)};
        if (is_wall(maze[cell_at(edge)]))
            return;
    }
    if (!bumps(game.at, to))
        game.at = to;
}

static void walk(uint8_t held) {
    int ahead = -buttons_y(held);
    int right = buttons_x(held);
    int sideways = held & SYS_BUTTON_B ? right : 0;
    game.turning = right && !sideways ? approach(game.turning, right * TURN_SPEED, TURN_GRIP) : 0;
    game.angle = (game.angle + game.turning) % ANGLE_TURN;
    game.facing = (struct vector){fixed_cos(game.angle), fixed_sin(game.angle)};
    if (!ahead && !sideways)
        return;

    // An axis at a time, so that the player slides along walls.
    int cell = cell_at(game.at);
    try_step(fixed_mul(ahead * game.facing.x - sideways * game.facing.y, WALK_SPEED), 0);
    try_step(0, fixed_mul(ahead * game.facing.y + sideways * game.facing.x, WALK_SPEED));
    game.stride = (game.stride + STRIDE_SPEED) % (2 * ANGLE_TURN);
    if (cell != cell_at(game.at))
        maze_flood(cell_at(game.at));
}

static void shoot(void) {
    struct thing *nearest = NULL;
    fixed range = maze_cast(game.at, game.facing).distance;
    for (struct thing *thing = game.things; thing < game.things + game.thing_count; thing++) {
        struct vector seen = from_player(thing->at);
        if (thing->lives && abs(seen.x) < GHOST_RADIUS && seen.y > 0 && seen.y < range) {
            nearest = thing;
            range = seen.y;
        }
    }
    game.shot = SHOT_FRAMES;
    if (nearest) {
        nearest->dazed = DAZED_FRAMES;
        game.score += --nearest->lives ? 0 : 100;
    }
}

static void haunt(struct thing *ghost) {
    int cell = cell_at(ghost->at);
    ghost->rest = approach(ghost->rest, 0, 1);
    if (ghost->dazed) {
        if (!--ghost->dazed && !ghost->lives)
            ghost->kind = 0;
    } else if (is_within(ghost->at, game.at, BITE_REACH)) {
        if (!ghost->rest) {
            ghost->rest = BITE_FRAMES;
            game.health = approach(game.health, 0, BITE);
            game.hurt = 20;
        }
    } else if (maze_steps(cell) <= WAKING_STEPS + game.gems) {
        struct vector goal = maze_steps(cell) > 1 ? middle_of(maze_nearer(cell)) : game.at;
        struct vector to = {approach(ghost->at.x, goal.x, GHOST_SPEED),
                            approach(ghost->at.y, goal.y, GHOST_SPEED)};
        if (!bumps(ghost->at, to))
            ghost->at = to;
    }
}

static void pick_up(struct thing *thing) {
    if (thing->kind == POTION)
        game.health = approach(game.health, FULL_HEALTH, POTION_HEALTH);
    game.gems += thing->kind == GEM;
    game.score += thing->kind == GEM ? 500 : 50;
    game.glow = 16;
    thing->kind = 0;
}

void game_update(uint8_t held) {
    game.frames++;
    game.shot = approach(game.shot, 0, 1);
    game.hurt = approach(game.hurt, 0, 1);
    game.glow = approach(game.glow, 0, 1);
    if (game.state != PLAY)
        return;

    walk(held);
    if (held & SYS_BUTTON_A && !game.shot)
        shoot();
    for (struct thing *thing = game.things; thing < game.things + game.thing_count; thing++) {
        bool is_wanted = thing->kind == GEM || (thing->kind == POTION && game.health < FULL_HEALTH);
        if (thing->kind == GHOST)
            haunt(thing);
        else if (is_wanted && is_within(thing->at, game.at, REACH))
            pick_up(thing);
    }
    if (!game.health) {
        enter(LOST);
    } else if (gate_is_open() && cell_at(game.at) == game.exit) {
        game.score += 10 * game.health;
        enter(WON);
    }
}
