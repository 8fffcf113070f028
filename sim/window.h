// The window: shows frames no faster than the board, and takes the keyboard and gamepads.
#ifndef SIM_WINDOW_H
#define SIM_WINDOW_H

#include <signal.h>

#include "sim/frame_input.h"
#include "sim/picture.h"

typedef struct Window Window;

// NULL if there is no display, with the reason in `*why`. `name` must outlive the window.
Window *window_open(const char *name, unsigned dac_bits, const char **why);
void window_close(Window *window);

// Shows a frame when it is due. While paused, it then waits for a step. False once the user has
// quit or `*stop` is set.
bool window_show(Window *window, const Picture *pins, const volatile sig_atomic_t *stop);
// Shows a last frame, with `ending` in the title, until the user quits or `*stop` is set.
void window_hold(Window *window, const Picture *pins, const char *ending,
                 const volatile sig_atomic_t *stop);
// For the next frame.
FrameInput window_input(Window *window);
// Whether P and N are the program's, so that pausing and stepping need Ctrl.
void window_yield_letters(Window *window, bool yield);

#endif
