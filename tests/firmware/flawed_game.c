// A game with the flaw that the buttons held at reset choose, for the demos' checks to find.
#include "tests/firmware/flawed_game.h"
#include "kakel.h"

#include <stdio.h>

enum { ROW_CLOCKS = 2 * GPU_LINE_CLOCKS, WIDEST = 1023 };

static uint32_t lives[1] IN_TILE = {0x808080};
static unsigned flaw;
static volatile bool is_flawed_frame;

static int on_row(int row) {
    (void)row;
    timer_delay(flaw == FLAW_LATE_ROW && is_flawed_frame ? ROW_CLOCKS : ROW_CLOCKS / 2);
    return GPU_RASTER_DONE;
}

static void show_bars(int count) {
    gpu_sprite_hide(2);
    for (int i = 0; i < count; i++)
        gpu_sprite_set_solid(i, &(struct gpu_solid){.box = {0, FLAWED_ROW, WIDEST, 1}});
}

int main(void) {
    flaw = sys_read(SYS_BUTTONS);
    gpu_mode_set(GPU_MODE_320X240);
    gpu_on_raster(on_row, FLAWED_ROW);
    gpu_colour_set(0, flaw == FLAW_NOISE ? gpu_read(GPU_SPRITE_MEMORY) & 0xffffff : lives[0]);
    if (flaw == FLAW_NO_RESTART)
        lives[0] = 0;
    puts("play");
    for (;;) {
        is_flawed_frame = gpu_frame_count() == FLAWED_FRAME;
        bool is_before = gpu_frame_count() == FLAWED_FRAME - 1;
        show_bars(flaw == FLAW_DROPPED_SPRITE && is_before ? 3 : 2);
        timer_delay(flaw == FLAW_SLOW_FRAME && is_before ? GPU_FRAME_CLOCKS : GPU_FRAME_CLOCKS / 4);
        if (is_flawed_frame)
            puts(flaw == FLAW_NO_WIN ? "lost" : "won");
        if (flaw != FLAW_NO_WAIT)
            gpu_wait_frame();
    }
}
