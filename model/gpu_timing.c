// The frame as a chain of phases: draw spans, host windows and the cutoffs between them.
#include "model/gpu_stages.h"

static uint64_t span_start(const struct gpu_timing *timing, int row) {
    int line = GPU_BLANK_LINES + (timing->low_res ? 2 * row : row);
    return timing->frame_start + (uint64_t)line * GPU_LINE_CLOCKS;
}

static uint64_t span_end(const struct gpu_timing *timing, int row) {
    return span_start(timing, row) + (timing->low_res ? GPU_DRAW_CLOCKS_LOW_RES : GPU_DRAW_CLOCKS);
}

static uint64_t cutoff(const struct gpu_timing *timing, int row) {
    return span_start(timing, row) - GPU_CUTOFF_CLOCKS;
}

static uint64_t frame_end(const struct gpu_timing *timing) {
    return timing->frame_start + GPU_FRAME_CLOCKS;
}

static void enter(struct gpu_timing *timing, enum gpu_phase phase, uint64_t end) {
    timing->phase = phase;
    timing->phase_start = timing->phase_end;
    timing->phase_end = end;
}

static void enter_blank(struct gpu_timing *timing) {
    enter(timing, GPU_PHASE_BLANK, timing->frame_start + GPU_MODE_CLOCK);
}

// The window before `row`. The one after the last row runs to the end of the frame.
static void enter_window(struct gpu_timing *timing, int row) {
    timing->row = row;
    enter(timing, GPU_PHASE_WINDOW,
          row < gpu_height(timing) ? cutoff(timing, row) : frame_end(timing));
}

static uint32_t enter_frame(struct gpu_timing *timing) {
    timing->frame_start = frame_end(timing);
    timing->vblank = true;
    enter_blank(timing);
    return GPU_EVENTS_VBLANK_MASK;
}

static uint32_t enter_cutoff(struct gpu_timing *timing, uint32_t raster) {
    timing->status_row = (uint32_t)(timing->row + 1);
    timing->vblank = false;
    enter(timing, GPU_PHASE_CUTOFF, span_start(timing, timing->row));
    return GPU_EVENTS_RASTER(timing->status_row == raster);
}

void gpu_timing_reset(struct gpu_timing *timing) {
    *timing = (struct gpu_timing){.status_row = GPU_HEIGHT, .vblank = true};
    enter(timing, GPU_PHASE_RESET, GPU_RESET_CLOCKS);
}

uint32_t gpu_timing_advance(struct gpu_state *state) {
    struct gpu_timing *timing = &state->timing;
    switch (timing->phase) {
    case GPU_PHASE_RESET:
        enter_blank(timing);
        return 0;
    case GPU_PHASE_BLANK:
        timing->low_res = GPU_DISPLAY_LOW_RES_OF(state->display);
        enter_window(timing, -1);
        return 0;
    case GPU_PHASE_WINDOW:
        return timing->row < gpu_height(timing) ? enter_cutoff(timing, state->events.raster)
                                                : enter_frame(timing);
    case GPU_PHASE_CUTOFF:
        enter(timing, GPU_PHASE_DRAW,
              timing->low_res ? state->clock + GPU_LINE_CLOCKS : span_end(timing, timing->row));
        return 0;
    default:
        if (state->clock < span_end(timing, timing->row)) {
            enter(timing, GPU_PHASE_SECOND_LINE, span_end(timing, timing->row));
            return 0;
        }
        enter_window(timing, timing->row + 1);
        return GPU_EVENTS_SPRITE_OVERFLOW(state->sprites.overflow);
    }
}

uint64_t gpu_timing_next_event(const struct gpu_state *state, uint32_t events) {
    const struct gpu_timing *timing = &state->timing;
    if (!events)
        return GPU_NEVER;
    bool mode_known = state->clock >= timing->frame_start + GPU_MODE_CLOCK;
    if (!mode_known || GPU_EVENTS_SPRITE_OVERFLOW_OF(events))
        return timing->phase_end;
    int row = (int)state->events.raster - 1;
    if (GPU_EVENTS_RASTER_OF(events) && row < gpu_height(timing) &&
        cutoff(timing, row) > state->clock)
        return cutoff(timing, row);
    return frame_end(timing);
}
