#include "firmware/sdk/display.h"

#include "firmware/sdk/commit.h"
#include "firmware/sdk/hardware.h"
#include "firmware/sdk/interrupt.h"
#include "firmware/sdk/runtime.h"

// A commit that cannot start by this clock of the frame waits for the next. That leaves room for
// the largest one, of every sprite, matrix and colour, before GPU_MODE_CLOCK.
enum { LAST_COMMIT_CLOCK = 24000 };

struct settings {
    uint32_t display;
    gpu_raster_handler *raster_handler;
    int first_row;
};

void (*commit_hooks[COMMIT_PARTS])(bool commit);
void (*commit_after_wait)(void);
volatile uint32_t commit_blanks;
uint32_t commit_other_events;

static struct settings staged = {.display = GPU_DISPLAY_PICTURE_MASK}, committed;
static void (*vblank_handler)(void);
static volatile bool waiting;
static volatile uint32_t frame_count, late_rasters;
static uint32_t frame_start;  // by SYS_TIMER, whose clock 0 starts a frame
static unsigned late_blanks;  // in a row
static unsigned patience;     // frames for which a commit still needs a call of gpu_wait_frame

static int height_of(uint32_t display) {
    return GPU_HEIGHT >> GPU_DISPLAY_LOW_RES_OF(display);
}

static void in_raster(void) {
    if (!committed.raster_handler)
        return;
    int row = gpu_read(GPU_RASTER);
    for (;;) {
        gpu_write(GPU_EVENTS, GPU_EVENTS_RASTER_MASK);
        int next = committed.raster_handler(row);
        uint32_t status = gpu_read(GPU_STATUS);
        if ((int)GPU_STATUS_ROW_OF(status) != row)
            late_rasters++;
        if (next <= row || next >= height_of(committed.display) || GPU_STATUS_VBLANK_OF(status)) {
            gpu_write(GPU_RASTER, committed.first_row);
            return;
        }
        gpu_write(GPU_RASTER, next);
        if ((int)GPU_STATUS_ROW_OF(gpu_read(GPU_STATUS)) < next)
            return;
        row = next;  // Its interrupt may never come, and late is better than not at all.
    }
}

static void commit_settings(void) {
    committed = staged;
    bool raster = committed.raster_handler &&
                  (unsigned)committed.first_row < (unsigned)height_of(committed.display);
    gpu_write(GPU_DISPLAY, committed.display);
    gpu_write(GPU_RASTER, committed.first_row);
    gpu_write(GPU_EVENTS, GPU_EVENTS_RASTER_MASK);
    gpu_write(GPU_IRQ_ENABLE,
              GPU_EVENTS_VBLANK(1) | GPU_EVENTS_RASTER(raster) | commit_other_events);
    if (!raster)
        committed.raster_handler = 0;
}

static void in_vertical_blank(void) {
    gpu_write(GPU_EVENTS, GPU_EVENTS_VBLANK_MASK);
    uint32_t clock = timer_now() - frame_start;
    for (; clock >= GPU_FRAME_CLOCKS; clock -= GPU_FRAME_CLOCKS) {
        frame_start += GPU_FRAME_CLOCKS;
        frame_count++;
        if (patience)
            patience--;
    }
    // If something makes every vertical blank late, a torn picture is better than a hang.
    late_blanks = clock <= LAST_COMMIT_CLOCK ? 0 : late_blanks + 1;
    if (late_blanks == 0 || late_blanks > GPU_PATIENCE_FRAMES) {
        bool commit = waiting || !patience;
        for (int part = 0; part < COMMIT_PARTS; part++)
            if (commit_hooks[part])
                commit_hooks[part](commit);
        if (commit)
            commit_settings();
        if (waiting)
            patience = GPU_PATIENCE_FRAMES + 1;
        waiting = false;
        commit_blanks++;
    }
    if (vblank_handler)
        vblank_handler();
}

static void in_interrupt(void) {
    uint32_t events = gpu_read(GPU_EVENTS);
    if (events & GPU_EVENTS_RASTER_MASK)
        in_raster();
    if (events & GPU_EVENTS_VBLANK_MASK)
        in_vertical_blank();
}

// The palette holds noise beyond what the program linked, and colour 0 shows at once.
__attribute__((constructor)) static void start(void) {
    extern uint32_t palette_end[] __asm__("__palette_end");
    for (uint32_t address = (uintptr_t)palette_end;
         address < SYS_GPU + GPU_PALETTE + 4 * GPU_COLOUR_COUNT; address += 4)
        bus_write(address, 0);
    gpu_write(GPU_DISPLAY, GPU_DISPLAY_PICTURE_MASK);
    gpu_write(GPU_IRQ_ENABLE, GPU_EVENTS_VBLANK_MASK);
    gpu_interrupt = in_interrupt;
    CSR_SET(CSR_MIE, CSR_MIE_GPU_MASK);
}

// The GPU goes on showing its picture after the program ends, so give it the last one.
__attribute__((destructor)) static void finish(void) {
    gpu_wait_frame();
}

void commit_display_bits(uint32_t mask, bool on) {
    bool enabled = critical_begin();
    staged.display = on ? staged.display | mask : staged.display & ~mask;
    critical_end(enabled);
}

bool commit_is_automatic(void) {
    return !patience;
}

// Testing with interrupts off leaves no gap in which one could be missed, and it still ends a wfi.
static void sleep_until_blank(bool commit) {
    bool enabled = critical_begin();
    waiting = commit;
    for (uint32_t blanks = commit_blanks; commit_blanks == blanks;) {
        __asm__ volatile("wfi");
        critical_end(true);
        critical_begin();
    }
    critical_end(enabled);
}

void commit_wait_blank(void) {
    sleep_until_blank(false);
}

void gpu_wait_frame(void) {
    sleep_until_blank(true);
    if (commit_after_wait)
        commit_after_wait();
}

void gpu_mode_set(enum gpu_mode mode) {
    commit_display_bits(GPU_DISPLAY_LOW_RES_MASK, mode == GPU_MODE_320X240);
}

int gpu_width(void) {
    return GPU_WIDTH >> GPU_DISPLAY_LOW_RES_OF(staged.display);
}

int gpu_height(void) {
    return height_of(staged.display);
}

void gpu_dither_set(bool on) {
    commit_display_bits(GPU_DISPLAY_NO_DITHER_MASK, !on);
}

uint32_t gpu_frame_count(void) {
    return frame_count;
}

void gpu_on_vblank(void (*handler)(void)) {
    vblank_handler = handler;
}

void gpu_on_raster(gpu_raster_handler *handler, int first_row) {
    bool enabled = critical_begin();
    staged.raster_handler = handler;
    staged.first_row = first_row;
    critical_end(enabled);
}

uint32_t gpu_late_raster_count(void) {
    return late_rasters;
}
