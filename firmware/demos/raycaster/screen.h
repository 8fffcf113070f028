// How the screen is shared out, and the parts of the program that draw on it.
#ifndef RAYCASTER_SCREEN_H
#define RAYCASTER_SCREEN_H

#include "game.h"
#include "raycaster/art.h"

// The view lies between two bars. A wall that is one cell away is FOCUS pixels high.
enum { VIEW_WIDTH = 320, VIEW_HEIGHT = 200, BAR_HEIGHT = 20, HORIZON = 120, FOCUS = 208 };
enum { FIELD_OF_VIEW = 13678 };  // the angle 2 atan(VIEW_WIDTH / 2 / FOCUS)
enum { TEXTURE_SIDE = 64 };

enum { FLOOR_LAYER, VIEW_LAYER, MAP_LAYER };
enum { HUD_DEPTH, MAP_DEPTH, WAND_DEPTH, VIEW_DEPTH, FLOOR_DEPTH, SKY_DEPTH };
enum { FLOOR_COLOURS = 4, FLOOR_PALETTE = ART_FREE_COLOUR };
enum { MAP_GROUND = FLOOR_PALETTE + FLOOR_COLOURS, MAP_WALL, WHITE, CYAN, GOLD, RED };

// view.c: the walls and what stands between them, on a hidden page. The blitter is still at work
// when view_draw returns.
void view_open(void);
void view_draw(void);

// scenery.c: the floor and the sky.
void scenery_open(void);
void scenery_draw(void);

// hud.c: the bars, the map, the wand and the messages.
void hud_open(void);
void hud_draw(void);

#endif
