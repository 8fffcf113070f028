// What moves: the player's pen, a wisp that roams the open area, and embers on its edge.
#ifndef QIX_ACTORS_H
#define QIX_ACTORS_H

#include "canvas.h"

enum { EMBERS = 2, PEN_FRAMES = 2 };  // the pen takes so many frames over a step

struct walker {
    struct point node;
    int way;
};

extern struct walker pen, embers[EMBERS];
extern bool pen_is_drawing;

// The cell that the wisp's head is in.
struct point wisp_cell(void);

void actors_reset(void);
// Puts the pen back on the edge, where its trail began, and the embers well away.
void actors_revive(void);
// After a claim: an ember that is no longer on the edge starts afresh.
void embers_return(void);

// One frame. `steer` is asked for the buttons when the pen is ready for a step.
enum outcome { NOTHING, ENCLOSED, CAUGHT };
enum outcome actors_step(uint8_t (*steer)(void));

// Paints the pen's last step and lays them all. `burst` counts down while the pen is caught.
void actors_draw(int burst);

// The button for each way, and those that a good player would hold.
extern const uint8_t WAY_BUTTONS[WAYS];
uint8_t pilot_buttons(void);

#endif
