// Plays the game: it shoots the nearest ghost in sight, or else walks to the nearest gem.
#include "game.h"

enum { SHOOTING_STEPS = 3, WEAK = 60 };

static uint8_t turn_towards(struct vector seen) {
    if (abs(seen.x) < seen.y / 16)
        return 0;
    return seen.x < 0 ? SYS_BUTTON_LEFT : SYS_BUTTON_RIGHT;
}

uint8_t pilot_buttons(void) {
    const struct thing *ghost = NULL;
    int goal = game.exit, ghost_steps = SHOOTING_STEPS + 1;
    int goal_steps = gate_is_open() ? maze_steps(goal) : UNREACHED;
    for (struct thing *thing = game.things; thing < game.things + game.thing_count; thing++) {
        int cell = cell_at(thing->at), steps = maze_steps(cell);
        if (thing->lives && steps < ghost_steps && player_sees(thing->at)) {
            ghost = thing;
            ghost_steps = steps;
        }
        bool is_wanted = thing->kind == GEM || (thing->kind == POTION && game.health < WEAK);
        if (is_wanted && steps < goal_steps) {
            goal = cell;
            goal_steps = steps;
        }
    }
    if (ghost) {
        struct vector seen = from_player(ghost->at);
        return turn_towards(seen) | (seen.y > 0 && abs(seen.x) < FIXED(0.25) ? SYS_BUTTON_A : 0);
    }

    // The ways all lead to the player, so the first step is found by walking back from the goal.
    while (maze_steps(goal) > 1)
        goal = maze_nearer(goal);
    struct vector seen = from_player(middle_of(goal));
    return turn_towards(seen) | (abs(seen.x) < seen.y ? SYS_BUTTON_UP : 0);
}
