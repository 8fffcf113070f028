// What the parts of the game share.
#ifndef SHMUP_GAME_H
#define SHMUP_GAME_H

#include "kakel.h"

// Places and speeds are in UNITs, so that a thing fits in a few bytes. A place is a centre.
enum { UNIT = 64, WIDTH = 320, HEIGHT = 240 };
enum { MAX_BULLETS = 480, MAX_FOES = 16, MAX_SHOTS = 24, MAX_BLASTS = 14, MAX_PRIZES = 4 };
enum { SHIP_SPEED = 2 * UNIT, SHIP_EDGE = 10 * UNIT };
enum { BOSS_RADIUS = 80, BOSS_HEALTH = 420, BOSS_FRAME = 2300, BLAST_FRAMES = 24 };

enum { TEXT_LAYER, BOSS_LAYER, STATION_LAYER, NEBULA_LAYER };
// Collision classes. The ship's HULL takes prizes and grazes bullets; only its HEART can be hurt.
enum { HEART = 1, HULL, SHOT, FOE, BULLET, PRIZE };

enum state { TITLE, PLAY, WON, LOST };
enum foe_kind { DART, SPINNER, CARRIER };
enum bullet_kind { PINK, AMBER, GREEN };

struct thing {
    int16_t x, y, speed_x, speed_y;
    uint16_t age;  // in frames
    uint8_t kind, flash;
    int16_t health;
};

struct swarm {
    struct thing *things;
    int count, limit;
};

#define FOR_EACH(each, swarm)                                                                      \
    for (struct thing * (each) = (swarm).things + (swarm).count; (each)-- != (swarm).things;)

extern struct swarm bullets, foes, shots, blasts, prizes;

extern struct game {
    enum state state;
    int frames;    // in this state
    int progress;  // frames through the level
    bool piloted;
    int score, lives, bombs, guns;
    int shield, bomb_glare;  // frames left
    struct thing ship, boss;
    int boss_angle;
} game;

// swarm.c. Adding to a full swarm does nothing, and FOR_EACH may remove the thing that it is at.
void swarm_add(struct swarm *swarm, struct thing thing);
void swarm_remove(struct swarm *swarm, struct thing *thing);
// Moves and ages every thing, and removes those over `margin` pixels off the screen.
void swarm_move(struct swarm *swarm, int margin);
void explode(int x, int y);

// ship.c
void ship_start(void);
void ship_update(uint8_t held, uint8_t pressed);

// foes.c
void foes_update(void);

// hits.c
void hits_resolve(void);

// pilot.c: the buttons that it holds.
uint8_t pilot_buttons(void);

// view.c
void view_open(void);
void view_draw(void);
void view_print(void);

#endif
