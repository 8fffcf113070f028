// The ball, the bats and the blocks between them.
#ifndef PONG_COURT_H
#define PONG_COURT_H

#include "playfield.h"

enum { NOBODY = -1 };

void court_open(void);
// Puts the bats in the middle, and shows nothing until the next court_update.
void court_clear(void);
// Builds the blocks for a point, and serves to a side after a pause.
void court_serve(int side, int point);
// Plays and draws a frame with each side's held buttons. Gives the side that scored, or NOBODY.
int court_update(const uint8_t held[SIDES]);

// The buttons that the computer holds. It looks at the ball within `sight` pixels of its bat.
uint8_t court_pilot(int side, int sight);

#endif
