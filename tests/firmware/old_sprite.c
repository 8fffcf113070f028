// Crowds out a sprite that was set long before. With a button held, it also moves that sprite, so
// that the SDK commits its old words again.
#include "firmware/sdk/kakel.h"

enum { OVERFLOW_FRAME = 270, OLD = 3 };

int main(void) {
    const struct gpu_solid wide = {.box = {0, 9, 640, 1}};
    gpu_sprite_set_solid(OLD, &wide);
    for (int frame = 0;; frame++) {
        for (int index = 0; frame == OVERFLOW_FRAME && index < OLD; index++)
            gpu_sprite_set_solid(index, &wide);
        if (sys_read(SYS_BUTTONS))
            gpu_sprite_move(OLD, 0, 9);
        gpu_wait_frame();
    }
}
