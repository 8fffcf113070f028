// Moonkeep, a maze in the first person: a new 320x200 picture in every frame, from blitter columns
// on two pages of 4 bits a pixel. Up and down walk, left and right turn, or with B step sideways,
// and A casts a spell. It plays by itself until a key is pressed.
#include "screen.h"

enum { TITLE_FRAMES = 100, DEAF_FRAMES = 45, ENDING_FRAMES = 360 };

static void update(struct buttons buttons) {
    static bool piloted = true;
    bool over = game.state == WON || game.state == LOST;
    if (buttons.pressed && (piloted || (over && game.frames > DEAF_FRAMES))) {
        piloted = false;
        game_start(PLAY);
    } else if (game.state == TITLE && game.frames > TITLE_FRAMES) {
        game_start(PLAY);
    } else if (over && game.frames > ENDING_FRAMES) {
        piloted = true;
        game_start(TITLE);
    } else {
        game_update(piloted && game.state == PLAY ? pilot_buttons() : buttons.held);
    }
}

int main(void) {
    gpu_mode_set(GPU_MODE_320X240);
    scenery_open();
    view_open();
    hud_open();
    game_start(TITLE);

    // The view comes first, so that all the rest is done while the blitter finishes it.
    for (;;) {
        view_draw();
        hud_draw();
        scenery_draw();
        sprites_show();
        update(buttons_read(1));
        gpu_blit_show(VIEW_LAYER);
        gpu_wait_frame();
    }
}
