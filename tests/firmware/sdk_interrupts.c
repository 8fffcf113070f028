// The timer, vertical blank and raster handlers, checked from the inside.
#include "kakel.h"
#include "tests/firmware/sdk_check.h"

static volatile int ticks, blanks, rows, slow_row = -1;

static void on_tick(void) {
    ticks++;
}

static void on_vblank(void) {
    CHECK(GPU_STATUS_VBLANK_OF(gpu_read(GPU_STATUS)));
    blanks++;
}

static int on_raster(int row) {
    CHECK(row == rows);
    rows++;
    if (row == slow_row)
        timer_delay(GPU_LINE_CLOCKS * 5 / 2);
    return row + 1;
}

static void check_timer(void) {
    timer_on_tick(on_tick, 10000);
    timer_delay(1005000);
    CHECK(ticks == 100);

    bool outer = critical_begin(), inner = critical_begin();
    critical_end(inner);
    timer_delay(50000);
    CHECK(ticks == 100);
    critical_end(outer);
    CHECK(ticks == 101);  // The ticks that were missed do not pile up.

    timer_on_tick(NULL, 0);
    timer_delay(50000);
    CHECK(ticks == 101);
    timer_on_tick(on_tick, 0);
    timer_delay(10500);
    timer_on_tick(NULL, 0);
    CHECK(ticks == 111);
}

static void check_frames(void) {
    gpu_wait_frame();
    gpu_on_vblank(on_vblank);
    timer_delay(3 * GPU_FRAME_CLOCKS);
    gpu_on_vblank(NULL);
    CHECK(blanks == 3);

    bool enabled = critical_begin();
    timer_delay(2 * GPU_FRAME_CLOCKS);
    critical_end(enabled);
    CHECK(gpu_frame_count() == timer_now() / GPU_FRAME_CLOCKS);
}

static void expect_frame(int calls, uint32_t late) {
    rows = 0;
    gpu_wait_frame();
    CHECK(rows == calls);
    CHECK(gpu_late_raster_count() == late);
}

static void check_raster(void) {
    gpu_on_raster(on_raster, 0);
    expect_frame(0, 0);
    expect_frame(GPU_HEIGHT, 0);
    slow_row = 100;  // It and the next are late, and no row is missed.
    expect_frame(GPU_HEIGHT, 2);
    slow_row = -1;
    gpu_mode_set(GPU_MODE_320X240);
    expect_frame(GPU_HEIGHT, 2);
    gpu_on_raster(on_raster, 512);
    expect_frame(GPU_HEIGHT / 2, 2);
    expect_frame(0, 2);
}

// It starts just before each vertical blank, and outlasts it.
static int hog(int row) {
    timer_delay(60 * GPU_LINE_CLOCKS);
    return row;
}

static void check_hogged_blank(void) {
    gpu_on_raster(hog, gpu_height() - 1);
    gpu_wait_frame();
    uint32_t start = gpu_frame_count();
    gpu_on_raster(NULL, 0);
    gpu_wait_frame();
    CHECK(gpu_frame_count() - start == GPU_PATIENCE_FRAMES + 1);
}

int main(void) {
    check_timer();
    check_frames();
    check_raster();
    check_hogged_blank();
    return 0;
}
