// The layers: the room, the dark around the torch, and the panel with its chart.
#ifndef ROOMS_VIEW_H
#define ROOMS_VIEW_H

#include "maze.h"

// Sprites at the first depth shine through the dark, and those at the second are hidden by it.
enum { GLOWING_DEPTH = 1, LIT_DEPTH = 4 };
enum { PANEL_TOP = ROOM_ROWS * METATILE };

void view_start(void);

// Shows a room from the next commit, and marks it on the chart.
void view_room(const struct room *room);

// Lights a circle, in pixels.
void view_torch(struct place centre, int radius);

void view_counts(int rooms, int gems);

#endif
