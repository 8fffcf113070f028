// A raycaster's work for the blitter, with page flipping.
#include "tests/firmware/sdk_columns.h"

#include "kakel.h"
#include "tests/firmware/sdk_check.h"

static uint8_t pages[2][PAGE_HEIGHT][PAGE_WIDTH]
    __attribute__((section(".noinit.tile"), aligned(4)));
// One above another, so that v chooses between them.
static uint8_t textures[TEXTURES * TEXTURE][TEXTURE] ZEROED_IN_SPRITE;

static void draw_part(int x, int top, int end, int part, int step) {
    gpu_blit_column(&(struct gpu_run){.x = x,
                                      .y = top,
                                      .length = end - top,
                                      .u = fixed_from_int(x + step),
                                      .v = fixed_from_int(texture_of(x, part) * TEXTURE),
                                      .dv = FIXED(TEXTURE) / (end - top)});
}

int main(void) {
    uint32_t work = WORK_UNIT * buttons_read(1).held;
    gpu_mode_set(GPU_MODE_320X240);
    for (int v = 0; v < TEXTURES * TEXTURE; v++)
        for (int u = 0; u < TEXTURE; u++)
            textures[v][u] = texel_at(v / TEXTURE, u, v % TEXTURE);
    for (int i = 0; i < 256; i++)
        gpu_colour_set(256 + i, i);
    gpu_layer_set(0, &(struct gpu_layer){pages, .width = PAGE_WIDTH, .height = PAGE_HEIGHT,
                                         .bpp = 8, .palette = 256, .opaque = true});
    CHECK(gpu_blit_source(&(struct gpu_surface){textures, TEXTURE, TEXTURES * TEXTURE, .bpp = 8}));
    gpu_wait_frame();

    for (int step = 1;; step++) {
        gpu_blit_target(&(struct gpu_surface){pages[step % 2], PAGE_WIDTH, PAGE_HEIGHT, .bpp = 8});
        for (int x = 0; x < PAGE_WIDTH; x++) {
            if (work)
                timer_delay(work);
            int top = wall_top(x, step);
            draw_part(x, 0, top, 0, step);
            draw_part(x, top, PAGE_HEIGHT - top, 1, step);
            draw_part(x, PAGE_HEIGHT - top, PAGE_HEIGHT, 2, step);
        }
        CHECK(gpu_blit_show(0));
        gpu_colour_set(0, step << 16);
        gpu_wait_frame();
    }
}
