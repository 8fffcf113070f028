#include "sim/inspect/warn_raster.h"

RasterTurn raster_watch_hear(RasterWatch *watch, const struct gpu *gpu, unsigned row,
                             uint64_t clock) {
    uint64_t row_clocks = GPU_LINE_CLOCKS << GPU_DISPLAY_LOW_RES_OF(gpu->state.display);
    RasterTurn turn = {.row = watch->row, .allowed = row_clocks};
    if (GPU_EVENTS_RASTER_OF(gpu->state.events.irq_enable) && clock >= watch->due)
        turn.taken = clock - watch->due;
    uint64_t due = clock - clock % GPU_FRAME_CLOCKS + (uint64_t)GPU_BLANK_LINES * GPU_LINE_CLOCKS +
                   row * row_clocks - row_clocks - GPU_CUTOFF_CLOCKS;
    watch->due = row <= watch->row && due <= clock ? due + GPU_FRAME_CLOCKS : due;
    watch->row = row;
    return turn;
}
