#ifndef BRICKS_VIEW_H
#define BRICKS_VIEW_H

enum { NAME_LETTERS = 3 };

struct record {
    int score;
    char name[NAME_LETTERS + 1];
};

void view_open(void);

// Draws the game. A message, of lines that each end in '\n', is shown over the well.
void view_draw(const struct record *best, const char *message);

#endif
