// The window: shows frames no faster than the board, and takes the keyboard and gamepads.
#ifndef SIM_WINDOW_H
#define SIM_WINDOW_H

#include "sim/frame_input.h"
#include "sim/inspect/probe.h"
#include "sim/picture.h"

typedef struct Window Window;

// Asked while the window waits. True ends the wait.
typedef struct {
    bool (*is_due)(void *context);
    void *context;
} Interruption;

// NULL if there is no display, with the reason in `*why`. `name` must outlive the window.
Window *window_open(const char *name, unsigned dac_bits, const char **why);
void window_close(Window *window);

// Shows a frame when it is due. While paused, it then waits for a step. False once the user has
// quit, or on an interruption.
bool window_show(Window *window, const Picture *pins, Interruption interruption);
// Shows a last frame, with `ending` in the title, until the user quits or it is interrupted.
void window_hold(Window *window, const Picture *pins, const char *ending,
                 Interruption interruption);
// The row and the hidden layers that the inspector starts with.
void window_preset_inspector(Window *window, unsigned row, unsigned hidden);
// Before a program's first frame: goes on if paused, and counts frames from 0.
void window_start(Window *window, Probe *probe);
bool window_has_quit(const Window *window);
// For the next frame.
FrameInput window_input(Window *window);
// Whether P and N are the program's, so that pausing and stepping need Ctrl.
void window_yield_letters(Window *window, bool yield);

#endif
