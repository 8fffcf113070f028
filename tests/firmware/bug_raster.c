// A planted bug for docs/debugging.md: the sea starts below the horizon.
#include "firmware/sdk/kakel.h"

enum { HORIZON = 240, SKY = 0x70b0f0, SEA = 0x104080 };

static int paint_sea(int row) {
    if (row == 0) {
        gpu_colour_set_now(0, SKY);
        return HORIZON;
    }
    timer_delay(16500);  // The bug: it stands for work that belongs in the main loop
    gpu_colour_set_now(0, SEA);
    return GPU_RASTER_DONE;
}

int main(void) {
    gpu_on_raster(paint_sea, 0);
    for (;;)
        gpu_wait_frame();
}
