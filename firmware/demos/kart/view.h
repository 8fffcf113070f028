// What is drawn: a view for each player, and the figures over it.
#ifndef KART_VIEW_H
#define KART_VIEW_H

#include "firmware/demos/kart/race.h"
#include "kart/art.h"

enum { SCREEN_WIDTH = 320, SCREEN_HEIGHT = 240, SPLIT_ROW = SCREEN_HEIGHT / 2 };
enum { DEPTH_HUD, DEPTH_NEAR, DEPTH_FAR, DEPTH_HILLS, DEPTH_HAZE, DEPTH_GROUND, DEPTH_SKY };

// Sprite numbers: each view's, nearest first, and then the figures'.
enum { VIEW_SPRITES = WHOLE_GAME ? 30 : 10, HUD_SPRITES = WHOLE_GAME ? 100 : 2 };
enum { FIRST_HUD_SPRITE = (WHOLE_GAME ? 2 : 1) * VIEW_SPRITES };

// The colours that the art leaves free: 16 for each kart, and for the props at each depth of haze.
enum { PAINT_COLOURS = ART_FREE_COLOUR, HAZY_COLOURS = PAINT_COLOURS + 16 * KARTS, HAZES = 3 };

// The ground's texels are twice as large on the small profile.
enum { GROUND_STEP = WHOLE_GAME ? 1 : 2 };

enum state { TITLE, DEMO, COUNTDOWN, RACING, WON, LOST };
enum { TITLE_FRAMES = 170, COUNT_FRAMES = 40 };
extern struct game {
    enum state state;
    int frames;   // in this state
    int players;  // and so views: they drive the first karts
} game;

// view.c: the cameras and the layers.
void views_open(void);
void views_draw(void);

// things.c: karts and props, as the camera last set sees them.
void things_open(void);
void things_draw(int view, const struct gpu_level_camera *camera);

// hud.c
void hud_draw(void);

#endif
