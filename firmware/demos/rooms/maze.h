// Unfolds the plan into rooms of metatiles.
#ifndef ROOMS_MAZE_H
#define ROOMS_MAZE_H

#include <stdbool.h>

#include "plan.h"

enum { ROOM_COLUMNS = 4 * QUARTER_COLUMNS, ROOM_ROWS = 4 * QUARTER_ROWS, METATILE = 16 };

// The metatiles, in the order of metatiles.png. Floor, cracks, moss, bones and a quarter of a
// mosaic can be walked on. Water, an urn, a pillar, a brazier, a statue and a wall cannot.
#define METATILES ".,\"%+~oIFS#"
enum { FLOOR = 0, MOSAIC = 4, WATER = 5, BRAZIER = 8, WALL = 10, WALKABLE_KINDS = WATER };

struct place {
    int x, y;
};

struct metatile {
    unsigned char kind;
    bool flip_x, flip_y;
};

struct room {
    struct place place;  // in the maze
    struct metatile cells[ROOM_ROWS][ROOM_COLUMNS];
};

// Up, right, down and left.
enum { DIRECTIONS = 4 };
struct place place_beside(struct place place, int direction);

bool maze_has_door(struct place room, int direction);
void maze_unfold(struct room *room, struct place place);

bool room_holds(struct place cell);
// False outside the room.
bool room_is_walkable(const struct room *room, struct place cell);

#endif
