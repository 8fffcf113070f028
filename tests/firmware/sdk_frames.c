// Naive main loops, which change everything that there is with no thought for the beam.
#include "tests/firmware/sdk_frames.h"

#include "kakel.h"

static const uint32_t dot[1] IN_TILE = {1};
static const uint32_t line[GPU_HEIGHT / 32] IN_SPRITE = {~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U,
                                                         ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U};
static const struct gpu_image image = {line, .width = 1, .height = GPU_HEIGHT, .bpp = 1};

static void set_colours(int step) {
    enum { RUN = 32 };
    uint32_t colours[RUN];
    for (int first = 0; first < GPU_COLOUR_COUNT; first += RUN) {
        for (int i = 0; i < RUN; i++)
            colours[i] = step % 256 << 16 | (first + i);
        gpu_colours_set(first, colours, RUN);
    }
}

static void take_step(int step, uint32_t pause) {
    int x = step % STRIP;
    for (int layer = 0; layer < GPU_LAYER_COUNT; layer++)
        gpu_layer_scroll(layer, -(layer * STRIP + x), 0);
    timer_delay(pause);
    for (int i = 0; i < GPU_SPRITE_COUNT - 1; i++)
        gpu_sprite_move(i, 4 * STRIP + x, 0);
    // These change nothing on screen, but make the commit as long as one can be.
    for (int i = 0; i < GPU_MATRIX_COUNT; i++)
        gpu_sprite_set_transformed(1 + i, &(struct gpu_sprite){&image, .x = -1},
                                   &(struct gpu_transform){i, FIXED_ONE, .scale_y = FIXED_ONE});
    gpu_fade_set(0, 0);
    timer_delay(pause);
    set_colours(step);
    timer_delay(pause);
    gpu_sprite_move(GPU_SPRITE_COUNT - 1, 5 * STRIP + x, 0);
}

// The vertical blank is pending, untaken, until this clock of the next frame.
static void hold_interrupt_until(uint32_t clock) {
    critical_begin();
    timer_delay(GPU_FRAME_CLOCKS - timer_now() % GPU_FRAME_CLOCKS + clock);
}

int main(void) {
    int loop = buttons_read(1).held;
    for (int layer = 0; layer < GPU_LAYER_COUNT; layer++)
        gpu_layer_set(layer, &(struct gpu_layer){dot, .width = 1, .height = 1, .bpp = 1,
                                                 .edge_v = GPU_EDGE_CLAMP,
                                                 .palette = FIRST_LINE_COLOUR + 2 * layer});
    for (int i = 0; i < GPU_SPRITE_COUNT; i++)
        gpu_sprite_set(
            i, &(struct gpu_sprite){&image, .palette = FIRST_LINE_COLOUR + 8 + i / 255 * 2});
    take_step(0, 0);

    if (loop == LOOP_NEVER_WAITS)
        for (int step = 1;; step++)
            take_step(step, 0);
    for (int step = 1; step <= 3 || (loop != LOOP_STOPS_WAITING && loop != LOOP_EXITS); step++) {
        if (loop == LOOP_HOLDS_INTERRUPT && step > 1)
            hold_interrupt_until(step * 1000);
        gpu_wait_frame();
        critical_end(true);
        take_step(step, loop == LOOP_SLOW ? GPU_FRAME_CLOCKS * 3 / 4 : 0);
    }
    if (loop == LOOP_STOPS_WAITING)
        for (;;) {
        }
    return 0;
}
