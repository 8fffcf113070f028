// Times raster handlers from outside. A handler ends by naming its next row in GPU_RASTER, which
// also ends the wait for the last one.
#ifndef SIM_INSPECT_WARN_RASTER_H
#define SIM_INSPECT_WARN_RASTER_H

#include "model/gpu.h"

// Starts zeroed, and is zeroed at reset.
typedef struct {
    unsigned row;
    uint64_t due;  // the clock of its interrupt
} RasterWatch;

// A handler is late if it has taken more than it is allowed.
typedef struct {
    unsigned row;
    uint64_t taken, allowed;  // clocks from its interrupt; none are taken if there was none
} RasterTurn;

// To be called at each write to GPU_RASTER. Returns the turn that it ends.
RasterTurn raster_watch_hear(RasterWatch *watch, const struct gpu *gpu, unsigned row,
                             uint64_t clock);

#endif
