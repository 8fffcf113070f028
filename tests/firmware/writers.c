// Writes to the GPU in each way that the inspector must trace. tests/inspect_writer_test.c finds
// the lines by their comments.
#include <string.h>

#include "firmware/sdk/kakel.h"

enum { OVERFLOW_FRAME = 270 };

static uint32_t words[4] ZEROED_IN_MAP, list[16] ZEROED_IN_MAP;

static inline __attribute__((always_inline)) void inlined(void) {
    gpu_write(GPU_PALETTE + 4 * 1, 1);  // inlined
}

__attribute__((noinline)) static void last_call(int index) {
    gpu_colour_set(index, 2);  // tail call
}

__attribute__((noinline)) static void copy(const char *text) {
    memcpy(words, text, strlen(text));  // library
}

static int on_row(int row) {
    gpu_colour_set_now(3, row);  // handler
    return GPU_RASTER_DONE;
}

static void crowd_a_row(void) {
    for (int index = 1; index < 5; index++)
        gpu_sprite_set_solid(index, &(struct gpu_solid){.box = {0, 9, 640, 1}});  // too many
}

// The linker drops this, but its lines stay in the debugging information.
void unused(void) {
    gpu_colour_set(5, 5);
}

int main(void) {
    static const char *volatile text = "four";
    inlined();
    last_call(2);
    copy(text);
    gpu_on_raster(on_row, 10);
    gpu_copper_begin(list, sizeof list);
    gpu_copper_colour(4, 4);  // copper
    gpu_copper_end();
    gpu_sprite_set_solid(0, &(struct gpu_solid){.box = {0, 0, 8, 8}});  // sprite
    gpu_fade_set(0, 1);                                                 // register
    for (int frame = 0;; frame++) {
        gpu_sprite_move(0, frame, 0);  // move
        if (frame == OVERFLOW_FRAME)
            crowd_a_row();
        gpu_wait_frame();
    }
}
