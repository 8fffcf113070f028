// The direct registers and the irq pin.
#include "model/gpu_stages.h"

static uint32_t log2_of(uint32_t power_of_two) {
    uint32_t log2 = 0;
    while (power_of_two >>= 1)
        log2++;
    return log2;
}

static uint32_t blit_status(const struct gpu_blitter *blitter) {
    return GPU_BLIT_STATUS_FREE(GPU_BLIT_QUEUE_LENGTH - blitter->accepted) |
           GPU_BLIT_STATUS_BUSY(blitter->steps_left || blitter->accepted);
}

uint32_t gpu_events_read(const struct gpu *gpu, uint32_t address) {
    const struct gpu_timing *timing = &gpu->state.timing;
    const struct gpu_events *events = &gpu->state.events;
    switch (address) {
    case GPU_STATUS:
        return GPU_STATUS_ROW(timing->status_row) | GPU_STATUS_VBLANK(timing->vblank) |
               GPU_STATUS_LOW_RES(timing->low_res);
    case GPU_CONFIG:
        return GPU_CONFIG_MAP_SIZE(log2_of(gpu->config.map_bytes)) |
               GPU_CONFIG_TILE_SIZE(log2_of(gpu->config.tile_bytes)) |
               GPU_CONFIG_SPRITE_SIZE(log2_of(gpu->config.sprite_bytes));
    case GPU_EVENTS:
        return events->events;
    case GPU_IRQ_ENABLE:
        return GPU_IRQ_ENABLE_EVENTS(events->irq_enable);
    case GPU_RASTER:
        return GPU_RASTER_ROW(events->raster);
    case GPU_BLIT_STATUS:
        return gpu_has(gpu, GPU_FEATURES_BLITTER_MASK) ? blit_status(&gpu->state.blitter) : 0;
    case GPU_CLASS_HITS:
        return gpu->state.collisions.last_frame.classes;
    case GPU_LAYER_HITS:
        return gpu->state.collisions.last_frame.layers;
    case GPU_FEATURES:
        return gpu->config.features;
    default:
        return 0;
    }
}

void gpu_events_set(struct gpu_state *state, uint64_t clock, uint32_t events) {
    if (state->events.just_set_clock != clock)
        state->events.just_set = 0;
    state->events.just_set_clock = clock;
    state->events.just_set |= events;
    state->events.events |= events;
}

void gpu_events_write(struct gpu_state *state, uint32_t address, uint32_t data) {
    struct gpu_events *events = &state->events;
    switch (address) {
    case GPU_EVENTS:
        events->events &= ~data;
        if (state->clock == events->just_set_clock)
            events->events |= events->just_set;  // Setting wins over clearing
        break;
    case GPU_IRQ_ENABLE:
        events->irq_enable = GPU_IRQ_ENABLE_EVENTS_OF(data);
        break;
    case GPU_RASTER:
        events->raster = GPU_RASTER_ROW_OF(data);
        break;
    default:
        break;
    }
}

// No blit ends before this clock. It counts the running blit's steps as if no beat were missing
// after the next, and with none running takes any write that waits to end one at once.
static inline uint64_t earliest_blit_done(const struct gpu *gpu) {
    const struct gpu_state *state = &gpu->state;
    uint32_t steps = state->blitter.steps_left;
    bool on_bus = state->bus.waiting && gpu_blitter_wants(gpu, &state->bus.access);
    if (!steps && !state->blitter.accepted && !on_bus)
        return GPU_NEVER;
    uint64_t beat = gpu_earlier(gpu_timing_next_beat(state), state->timing.phase_end);
    return beat + (steps ? (uint64_t)(steps - 1) * GPU_BEAT_CLOCKS : 0) + 1;
}

uint64_t gpu_irq_steady_until(const struct gpu *gpu) {
    if (gpu_irq(gpu))
        return GPU_NEVER;
    uint32_t enabled = gpu->state.events.irq_enable;
    return gpu_earlier(gpu_timing_next_event(&gpu->state, enabled & ~GPU_EVENTS_BLIT_DONE_MASK),
                       GPU_EVENTS_BLIT_DONE_OF(enabled) ? earliest_blit_done(gpu) : GPU_NEVER);
}

// Only a new phase, the blitter and the bus change a direct register.
bool gpu_read_ahead(const struct gpu *gpu, uint64_t clock, uint32_t address, uint32_t *read_data) {
    if (address >= GPU_DIRECT_END || clock >= gpu->state.timing.phase_end ||
        clock >= earliest_blit_done(gpu))
        return false;
    *read_data = gpu_events_read(gpu, address);
    return true;
}
