// The playfield: 40 columns of one bit, in bands of a few rows.
#ifndef PONG_PLAYFIELD_H
#define PONG_PLAYFIELD_H

#include "kakel.h"

enum { WIDTH = 320, HEIGHT = 240, COLUMN_WIDTH = 8, BAND_HEIGHT = 4 };
enum { COLUMNS = WIDTH / COLUMN_WIDTH, BANDS = HEIGHT / BAND_HEIGHT };
enum { COURT_TOP = 40, COURT_BOTTOM = 232 };

// Each side has a half of the playfield, which is the layer of its number.
enum { LEFT, RIGHT, SIDES };
// Palette entries. The first five change on every row.
enum { SKY, INK, RIDGE = INK + SIDES, SUN, WHITE, NET, SIDE_COLOUR, GLOW = SIDE_COLOUR + SIDES };

void playfield_open(void);
// Shows what has been drawn. Call it just after gpu_wait_frame.
void playfield_show(void);

void playfield_fill(int column, int band, int columns, int bands, bool ink);
bool playfield_has_ink(int column, int band);
// Letters of 3x5 blocks, each `columns` x `bands`, centred on a column's left edge.
void playfield_write(const char *text, int centre, int band, int columns, int bands);

#endif
