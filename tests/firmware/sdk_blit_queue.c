// What blits cost, and what they must not hold up.
#include "kakel.h"
#include "tests/firmware/sdk_check.h"

enum { WIDTH = 256, HEIGHT = 64 };

static uint8_t pixels[HEIGHT][WIDTH] ZEROED_IN_TILE;
static volatile int rows, ends;

static int on_raster(int row) {
    rows++;
    gpu_colour_set_now(0, row);
    return row + 1;
}

static void on_blit_done(void) {
    ends += !gpu_blit_busy();
}

// A pixel at a time, either would take four times as many beats, and so outlast vertical blank.
static void check_words(void) {
    gpu_wait_frame();
    gpu_blit_fill((struct gpu_rect){1, 0, WIDTH - 2, HEIGHT}, 7);
    gpu_blit_copy(&(struct gpu_copy){{1, 0, WIDTH - 6, HEIGHT - 1}, .to = {.x = 5, .y = 1}});
    gpu_blit_wait();
    CHECK(GPU_STATUS_VBLANK_OF(gpu_read(GPU_STATUS)));
}

static void check_full_queue(void) {
    gpu_on_raster(on_raster, 0);
    gpu_wait_frame();
    for (int i = 0; i < 25; i++)
        gpu_blit_copy(&(struct gpu_copy){{0, 0, WIDTH - 1, 20}, .to = {.x = 1, .y = i}});
    gpu_blit_wait();
    CHECK(rows > 2 * GPU_HEIGHT && gpu_late_raster_count() == 0);
}

static void check_interrupt(void) {
    gpu_wait_frame();
    gpu_on_blit_done(on_blit_done);
    CHECK(ends == 0);
    for (int i = 1; i <= 3; i++) {
        if (i == 3)
            gpu_on_blit_done(NULL);
        gpu_blit_fill((struct gpu_rect){0, 0, WIDTH, HEIGHT}, i);
        CHECK(gpu_blit_busy() && ends == i - 1);
        gpu_wait_frame();
        CHECK(!gpu_blit_busy() && ends == (i < 3 ? i : 2) && pixels[HEIGHT - 1][WIDTH - 1] == i);
    }
}

int main(void) {
    const struct gpu_surface surface = {pixels, WIDTH, HEIGHT, .bpp = 8};
    CHECK(gpu_blit_target(&surface) && gpu_blit_source(&surface));
    check_words();
    check_full_queue();
    check_interrupt();
    return 0;
}
