// The direct registers and the irq pin.
#include "model/gpu_stages.h"

static uint32_t log2_of(uint32_t power_of_two) {
    uint32_t log2 = 0;
    while (power_of_two >>= 1)
        log2++;
    return log2;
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
    default:
        return 0;
    }
}

void gpu_events_write(struct gpu_state *state, uint32_t address, uint32_t data) {
    struct gpu_events *events = &state->events;
    switch (address) {
    case GPU_EVENTS:
        events->events &= ~data;
        if (state->clock == state->timing.phase_start)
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

uint64_t gpu_irq_steady_until(const struct gpu *gpu) {
    const struct gpu_state *state = &gpu->state;
    return gpu_irq(gpu) ? GPU_NEVER : gpu_timing_next_event(state, state->events.irq_enable);
}
