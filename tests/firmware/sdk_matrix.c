// A grey backdrop. A turns the dither off, and B shows a layer under a matrix.
#include "kakel.h"

const uint32_t colours[] IN_PALETTE = {0x808080, 1, 2, 3, 4, 5, 6, 7, 8};
static const uint8_t bitmap[] IN_TILE = {1, 2, 3, 4, 5, 6, 7, 8};
static const struct gpu_layer layer = {bitmap,
                                       .width = 4,
                                       .height = 2,
                                       .bpp = 8,
                                       .affine = true,
                                       .edge_u = GPU_EDGE_REPEAT,
                                       .edge_v = GPU_EDGE_REPEAT};

int main(void) {
    gpu_layer_set(1, &layer);
    gpu_layer_matrix(1, &(struct gpu_matrix){.u = FIXED(3),
                                             .v = FIXED(1.5),
                                             .du_dx = FIXED(0.5),
                                             .dv_dx = FIXED(0.25),
                                             .du_dy = FIXED(0.125),
                                             .dv_dy = FIXED(0.75)});
    gpu_layer_matrix(GPU_LAYER_COUNT + 1, &(struct gpu_matrix){0});
    for (;;) {
        uint8_t held = buttons_read(1).held;
        gpu_dither_set(!(held & SYS_BUTTON_A));
        gpu_layer_show(1, held & SYS_BUTTON_B);
        gpu_wait_frame();
    }
}
