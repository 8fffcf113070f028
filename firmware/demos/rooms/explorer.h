// Walking through the maze and picking up each room's gem, and a pilot that does both.
#ifndef ROOMS_EXPLORER_H
#define ROOMS_EXPLORER_H

#include <stdint.h>

#include "maze.h"

struct explorer {
    struct room room;
    struct place at;   // pixels
    struct place gem;  // this room's, in cells
    int facing, rooms_seen, gems;
    bool is_walking;
    struct visit {
        bool is_seen, has_gem;
        uint8_t way_back;  // the door by which the room was first entered
    } visits[MAZE_ROWS][MAZE_COLUMNS];
};

void explorer_start(struct explorer *explorer);

// One frame, with these SYS_BUTTON_ values held. True if it led into another room.
bool explorer_move(struct explorer *explorer, uint8_t held);

bool explorer_sees_gem(const struct explorer *explorer);

// The buttons that lead to the gem, then to a new room, or else back.
uint8_t explorer_pilot(const struct explorer *explorer);

#endif
