// The inspector as the window shows it: the picture and some notes on the left, a view on the
// right.
#ifndef SIM_INSPECT_PANEL_H
#define SIM_INSPECT_PANEL_H

#include <SDL.h>

#include "sim/inspect/view.h"
#include "sim/picture.h"

enum { PANEL_LEAST_WIDTH = GPU_WIDTH + VIEW_WIDTH, PANEL_LEAST_HEIGHT = 720 };

// Starts zeroed but for `subject` and `view`.
typedef struct {
    Subject subject;
    View view;
    int scrolls[VIEW_COUNT];
    int height;         // as last drawn
    SDL_Point pointer;  // on the panel
    bool has_pointer;
    SDL_Point grip;   // where the button went down
    SDL_Point pixel;  // the one explained
    bool has_pixel;
    int notes_scroll;   // in lines
    bool wants_pause;   // set when a row or a pixel is chosen; the window clears it
    SDL_TimerID timer;  // for the next drawing, while older writers are looked for

    // Each costs up to a frame's drawing, so it is kept, and is empty once it is out of date.
    Canvas drawn, picture;  // the view, and the picture with layers hidden
    char *explanation, *description;
} Panel;

// Frees what is kept, as after a new frame.
void panel_forget(Panel *panel);
// `shown` is the frame as the window would show it.
void panel_draw(Panel *panel, const Picture *shown, Canvas *canvas);
// `scale` is the window's pixels to one of the canvas. False if the event is not for it.
bool panel_hear(Panel *panel, const SDL_Event *event, int scale);

#endif
