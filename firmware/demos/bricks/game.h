// The rules: a well of 10x20 cells, and seven kinds of piece.
#ifndef BRICKS_GAME_H
#define BRICKS_GAME_H

#include "kakel.h"

enum { COLUMNS = 10, ROWS = 20, KINDS = 7, PIECE_CELLS = 4, PREVIEWS = 3 };
enum { GOAL_LINES = 40, TICKS_A_SECOND = 100, CLEAR_FRAMES = 20 };
enum { FULL_ROW = (1 << COLUMNS) - 1 };

struct cell {
    int x, y;
};

// Kinds count from 1, so that 0 is none. (x, y) is the top left of the box in which it turns.
struct piece {
    int kind, x, y, turns;
};

struct game {
    uint8_t kinds[ROWS][COLUMNS];
    uint16_t filled[ROWS];  // a bit for each column
    struct piece piece;
    uint8_t next[PREVIEWS], held_kind, bag;
    bool has_swapped, topped_out;
    int pieces, score, lines, level;
    int ticks, fall_ticks;           // of the timer: in all, and since the piece last fell
    int slide_frames, clear_frames;  // for which left or right has been held; left of a clearing
};
extern struct game game;

struct cell piece_cell(const struct piece *piece, int index);
bool piece_fits(const struct piece *piece);
struct piece piece_dropped(struct piece piece);

void game_start(int level);
// One frame, in which the timer ticked so many times.
void game_step(struct buttons buttons, int ticks);

// What a good player would hold in this frame.
uint8_t pilot_buttons(void);

#endif
