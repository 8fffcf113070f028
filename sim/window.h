// The window: shows frames, and takes the keyboard and gamepads.
#ifndef SIM_WINDOW_H
#define SIM_WINDOW_H

#include "sim/frame_input.h"
#include "sim/inspect/view_subject.h"
#include "sim/picture.h"

typedef struct Window Window;

// Asked while the window waits. True ends the wait.
typedef struct {
    bool (*is_due)(void *context);
    void *context;
} Interruption;

// NULL if there is no display, with the reason in `*why`. `name` must outlive the window. A paced
// one goes no faster than the board.
Window *window_open(const char *name, unsigned dac_bits, bool paced, const char **why);
void window_close(Window *window);

// Takes a frame when it is due. While paused, it shows it and waits for a step. False once the user
// has quit, or on an interruption.
bool window_show(Window *window, const Picture *pins, Interruption interruption);
// Shows that frame, if it has not been yet. The engine may be running meanwhile.
void window_present(Window *window);
// Shows a last frame, with `ending` in the title, until the user quits or it is interrupted.
void window_hold(Window *window, const Picture *pins, const char *ending,
                 Interruption interruption);
// What the inspector starts with, but for the probe.
void window_preset_inspector(Window *window, Subject subject);
// Before a program's first frame: goes on if paused, and counts frames from 0.
void window_start(Window *window, Probe *probe);
bool window_has_quit(const Window *window);
// For the next frame.
FrameInput window_input(Window *window);
// Whether P and N are the program's, so that pausing and stepping need Ctrl.
void window_yield_letters(Window *window, bool yield);

#endif
