// The whole maze, as nested groups. A room is 2x2 quarters, a quarter 5x3 blocks, a block 2x2
// metatiles, and a metatile 2x2 tiles of 8 pixels. Each level can mirror the one below.
#ifndef ROOMS_PLAN_H
#define ROOMS_PLAN_H

enum { MAZE_COLUMNS = 24, MAZE_ROWS = 22, LETTERS = 26 };
enum { QUARTER_COLUMNS = 5, QUARTER_ROWS = 3 };

struct plan {
    // Metatiles in reading order; see maze.h. An 'n' or a 'w' is a doorway, if the room has one.
    char blocks[LETTERS][4];
    // Blocks, by letter. A small letter is the block mirrored. Each is drawn as a top left quarter,
    // and is mirrored into the other corners.
    char quarters[LETTERS][QUARTER_ROWS][QUARTER_COLUMNS];
    // Each room is four quarters, by letter, with a gap in the wall for each door.
    char rooms[3 * MAZE_ROWS + 1][3 * MAZE_COLUMNS + 1];
};

extern const struct plan plan;

#endif
