// The game's state, and the parts of the program that change it and show it.
#ifndef RAYCASTER_GAME_H
#define RAYCASTER_GAME_H

#include "maze.h"

enum { MAX_THINGS = 40, FULL_HEALTH = 100, SHOT_FRAMES = 20, DAZED_FRAMES = 16 };

enum state { TITLE, PLAY, WON, LOST };

struct thing {
    struct vector at;
    char kind;  // as in the maze's plan, or 0 once it has gone
    int lives;  // of a ghost
    int dazed;  // frames until a ghost that was hit moves on, or vanishes
    int rest;   // frames until a ghost can bite again
};

extern struct game {
    enum state state;
    int frames;  // since the state changed
    struct vector at, facing;
    int angle, turning, stride;  // `stride` is the phase of the walk, as an angle
    int health, score, gems, gems_in_all;
    int shot, hurt, glow;  // frames left of a shot, of a bite's flash and of a find's
    int exit, thing_count;
    struct thing things[MAX_THINGS];
} game;

static inline bool gate_is_open(void) {
    return game.gems == game.gems_in_all;
}

// Where a place is from the player: x to the right, and y ahead.
static inline struct vector from_player(struct vector place) {
    fixed x = place.x - game.at.x, y = place.y - game.at.y;
    return (struct vector){fixed_mul(y, game.facing.x) - fixed_mul(x, game.facing.y),
                           fixed_mul(x, game.facing.x) + fixed_mul(y, game.facing.y)};
}

// game.c
void game_start(enum state state);
void game_update(uint8_t held);
bool player_sees(struct vector place);

// pilot.c: the buttons that a good player would hold.
uint8_t pilot_buttons(void);

#endif
