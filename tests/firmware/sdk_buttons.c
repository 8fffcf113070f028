// Prints each change of either player's buttons.
#include "kakel.h"

int main(void) {
    for (;;) {
        gpu_wait_frame();
        for (int player = 0; player <= 3; player++) {
            struct buttons buttons = buttons_read(player);
            if (buttons.pressed | buttons.released)
                printf("%d: =%x +%x -%x\n", player, buttons.held, buttons.pressed,
                       buttons.released);
        }
    }
}
