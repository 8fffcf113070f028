// What the parts of the platformer share.
#ifndef PLATFORMER_GAME_H
#define PLATFORMER_GAME_H

#include "kakel.h"
#include "platformer/art.h"

// The small profile has room for one short level, and no banners.
#define IS_CUT (KAKEL_PROFILE == PROFILE_SMALL)

// Rows of the screen, and of a level too, since none scrolls up or down.
enum { WATER_LINE = 152, BAR_TOP = 224 };

// The scene's layers have depths 7, 5, 3 (the ground) and 1 (water and reeds).
enum { IN_FRONT = SPRITE_DEPTH(0), ON_GROUND = SPRITE_DEPTH(2), BEHIND_GROUND = SPRITE_DEPTH(4) };

enum { MAX_HEARTS = 3, JUMP_BUTTONS = SYS_BUTTON_A | SYS_BUTTON_UP };

// hero.c
extern struct hero {
    fixed x, y;  // between her feet
    fixed speed_x, speed_y;
    int hearts, pearls, score;
    int footing;  // frames for which she can still jump, so that a late press counts
    int dazed;    // frames for which nothing can hurt her
    bool faces_left, at_goal;
} hero;

void hero_place(const struct scene *scene);
void hero_move(unsigned held, unsigned pressed);
void hero_touch_tiles(void);
void hero_bounce(void);
void hero_hurt(void);
void hero_draw(unsigned tick);
// The flags of the tiles that she would touch, if moved by so many pixels.
uint32_t hero_touches(int right, int down);

// foes.c
void foes_recolour(void);
void foes_place(const struct scene *scene);
void foes_update(unsigned tick);
void foes_draw(unsigned tick);
bool foe_is_near(int x, int y, int reach);

// screen.c
struct sky {
    uint32_t top, middle, horizon;
};
void screen_start(const struct sky *sky);
// Call it just after gpu_wait_frame. The message takes the status bar's middle.
void screen_update(unsigned tick, const char *message);

// pilot.c: the buttons to hold, given the last frame's.
unsigned pilot_buttons(unsigned held);

#endif
