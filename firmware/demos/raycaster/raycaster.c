// Moonkeep, a maze in the first person: a new 320x200 picture in every frame, from blitter columns
// on two pages of 4 bits a pixel. Up and down walk, left and right turn, or with B step sideways,
// and A casts a spell. It plays by itself until a key is pressed.
#include "screen.h"

int main(void) {
    gpu_mode_set(GPU_MODE_320X240);
    scenery_open();
    view_open();
    hud_open();
    game_start(TITLE);

    // The view comes first, so that all the rest is done while the blitter finishes it.
    for (bool piloted = true;;) {
        view_draw();
        hud_draw();
        scenery_draw();
        sprites_show();

        struct buttons buttons = buttons_read(1);
        piloted &= !buttons.held;
        if (piloted)
            buttons.held = buttons.pressed = pilot_buttons();
        game_update(buttons.held, buttons.pressed);

        gpu_blit_show(VIEW_LAYER);
        gpu_wait_frame();
    }
}
