#include "maze.h"

#include <string.h>

enum { UP, RIGHT, DOWN, LEFT };

struct place place_beside(struct place place, int direction) {
    return (struct place){place.x + (direction == RIGHT) - (direction == LEFT),
                          place.y + (direction == DOWN) - (direction == UP)};
}

bool maze_has_door(struct place room, int direction) {
    static const struct place walls[DIRECTIONS] = {{1, 0}, {3, 1}, {1, 3}, {0, 1}};
    return plan.rooms[3 * room.y + walls[direction].y][3 * room.x + walls[direction].x] == ' ';
}

// Down through the levels: the room's quarter, the quarter's block, and the block's metatile.
static struct metatile metatile_at(struct place room, int x, int y) {
    bool is_right = x >= ROOM_COLUMNS / 2, is_lower = y >= ROOM_ROWS / 2;
    int quarter = plan.rooms[3 * room.y + 1 + is_lower][3 * room.x + 1 + is_right] - 'A';
    x = is_right ? ROOM_COLUMNS - 1 - x : x;
    y = is_lower ? ROOM_ROWS - 1 - y : y;

    char letter = plan.quarters[quarter][y / 2][x / 2];
    bool is_mirrored = letter >= 'a';
    char sign = plan.blocks[letter - (is_mirrored ? 'a' : 'A')][y % 2 * 2 + (x % 2 ^ is_mirrored)];
    if (sign == 'n')
        sign = maze_has_door(room, is_lower ? DOWN : UP) ? '.' : '#';
    if (sign == 'w')
        sign = maze_has_door(room, is_right ? RIGHT : LEFT) ? '.' : '#';

    static const char signs[] = METATILES;
    int kind = (int)(strchr(signs, sign) - signs);
    // Only what lies flat on the floor can be turned upside down.
    return (struct metatile){kind, is_right != is_mirrored, is_lower && kind == MOSAIC};
}

void maze_unfold(struct room *room, struct place place) {
    room->place = place;
    for (int y = 0; y < ROOM_ROWS; y++)
        for (int x = 0; x < ROOM_COLUMNS; x++)
            room->cells[y][x] = metatile_at(place, x, y);
}

bool room_holds(struct place cell) {
    return (unsigned)cell.x < ROOM_COLUMNS && (unsigned)cell.y < ROOM_ROWS;
}

bool room_is_walkable(const struct room *room, struct place cell) {
    return room_holds(cell) && room->cells[cell.y][cell.x].kind < WALKABLE_KINDS;
}
