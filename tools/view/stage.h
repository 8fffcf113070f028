// Shows a fitted scene on the GPU alone, by writes to its bus as a CPU would make them.
#ifndef VIEW_STAGE_H
#define VIEW_STAGE_H

#include "sim/engine.h"
#include "tools/art/fitted.h"

// The place in the drawing of the screen's top left pixel.
typedef struct {
    int64_t x, y;
} Scroll;

typedef struct Stage Stage;

// The scene must have been fitted for a 640x480 screen and the engine's memories, and must outlive
// the stage.
Stage *stage_open(Engine *engine, const FittedScene *scene, const Palette *palette);
void stage_close(Stage *stage);

// Runs the engine until its picture is the whole scene at that scroll and time. That is one frame,
// unless the writes outlast vertical blank. False if the engine has failed.
bool stage_show(Stage *stage, Scroll scroll, uint64_t milliseconds);

#endif
