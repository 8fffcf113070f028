// The collision and blit-done interrupts. They wrap display.c's handler, so that a program that
// wants neither has no code for them.
#include "firmware/sdk/blit.h"
#include "firmware/sdk/collision.h"
#include "firmware/sdk/commit.h"
#include "firmware/sdk/hardware.h"
#include "firmware/sdk/interrupt.h"

static void (*display_interrupt)(void), (*collision_handler)(void), (*blit_handler)(void);

static void in_interrupt(void) {
    // Read first, so that a collision is never handled ahead of its vertical blank.
    uint32_t events = gpu_read(GPU_EVENTS) & commit_other_events;
    display_interrupt();
    gpu_write(GPU_EVENTS, events);
    if (events & GPU_EVENTS_COLLISION_MASK && collision_handler)
        collision_handler();
    if (events & GPU_EVENTS_BLIT_DONE_MASK && blit_handler)
        blit_handler();
}

static void listen(uint32_t event, void (**slot)(void), void (*handler)(void)) {
    bool enabled = critical_begin();
    if (!display_interrupt) {
        display_interrupt = gpu_interrupt;
        gpu_interrupt = in_interrupt;
    }
    if (!*slot)
        gpu_write(GPU_EVENTS, event);  // What happened before is not this handler's business.
    *slot = handler;
    commit_other_events = (commit_other_events & ~event) | (handler ? event : 0);
    gpu_write(GPU_IRQ_ENABLE, (gpu_read(GPU_IRQ_ENABLE) & ~event) | commit_other_events);
    critical_end(enabled);
}

void gpu_on_collision(void (*handler)(void)) {
    listen(GPU_EVENTS_COLLISION_MASK, &collision_handler, handler);
}

void gpu_on_blit_done(void (*handler)(void)) {
    listen(GPU_EVENTS_BLIT_DONE_MASK, &blit_handler, handler);
}
