// The top of the GPU's model: it leaps from each clock in which something happens to the next.
#include "model/gpu.h"

#include <string.h>

#include "model/gpu_stages.h"

static bool is_ram_size(uint32_t bytes) {
    return bytes >= GPU_RAM_OVERHANG && bytes <= GPU_MEMORY_SPAN && (bytes & (bytes - 1)) == 0;
}

static bool is_dac(unsigned dac_bits) {
    for (int channel = 0; channel < 3; channel++, dac_bits >>= 4) {
        if (dac_bits % 16 < 1 || dac_bits % 16 > 8)
            return false;
    }
    return dac_bits == 0;
}

static bool are_features(uint32_t features) {
    uint32_t counts = GPU_FEATURES_LAYERS_MASK | GPU_FEATURES_SPRITES_MASK;
    uint32_t layers = GPU_FEATURES_LAYERS_OF(features);
    return !(features & ~(GPU_FEATURES_FULL | counts)) && layers >= 1 &&
           layers <= GPU_LAYER_COUNT && GPU_FEATURES_SPRITES_OF(features) <= GPU_SPRITE_COUNT;
}

bool gpu_init(struct gpu *gpu, const struct gpu_config *config) {
    struct gpu_config copy = *config;  // It may be gpu->config
    if (!is_ram_size(copy.map_bytes) || !is_ram_size(copy.tile_bytes) ||
        !is_ram_size(copy.sprite_bytes) || !is_dac(copy.dac_bits) || !are_features(copy.features))
        return false;
    if (GPU_FEATURES_LAYERS_OF(copy.features) < GPU_LAYER_COUNT)
        copy.features &= ~GPU_FEATURES_WARP_MASK;
    memset(gpu, 0, sizeof *gpu);
    gpu->config = copy;
    gpu->memories.map.address_mask = copy.map_bytes - 1;
    gpu->memories.tile.address_mask = copy.tile_bytes - 1;
    gpu->memories.sprite.address_mask = copy.sprite_bytes - 1;
    gpu_reset(gpu);
    return true;
}

static bool copper_is_due(const struct gpu_state *state) {
    const struct gpu_timing *timing = &state->timing;
    return timing->phase == GPU_PHASE_WINDOW && timing->row >= 0 &&
           state->clock == timing->phase_start;
}

void gpu_reset(struct gpu *gpu) {
    if (copper_is_due(&gpu->state))
        gpu_copper_turn(gpu);  // Its first write lands in this very clock
    gpu_journal_take_back(gpu);
    gpu->state = (struct gpu_state){.bus.reply.done = GPU_NEVER};
    gpu_timing_reset(&gpu->state.timing);
}

// Nothing can be written during a draw span, so all of its work is done in its first clock.
static void draw(struct gpu *gpu) {
    const struct gpu_timing *timing = &gpu->state.timing;
    const struct gpu_collisions *collisions = &gpu->state.collisions;
    bool matters = !gpu->output.unseen || (collisions->collide && collisions->plane_used);
    if (timing->row >= 0 && matters) {
        gpu_mixer(gpu);
        if (gpu->output.row)
            gpu->output.row(gpu->output.context, (unsigned)timing->row, gpu->state.colours,
                            gpu_width(timing));
    }
    gpu->state.sprites.overflow = false;
    if (timing->row + 1 < gpu_height(timing))
        gpu_sprites_draw(gpu, (unsigned)(timing->row + 1));
}

static void start_phase(struct gpu *gpu) {
    const struct gpu_timing *timing = &gpu->state.timing;
    bool first_line = timing->phase == GPU_PHASE_DRAW;
    bool second_line = timing->phase == GPU_PHASE_SECOND_LINE;
    if (copper_is_due(&gpu->state))
        gpu_copper_turn(gpu);
    if (first_line)
        draw(gpu);
    if ((first_line || second_line) && timing->row >= 0 && gpu->output.line)
        gpu_scanout(gpu, ((unsigned)timing->row << timing->low_res) + second_line);
}

static void end_phase(struct gpu_state *state) {
    uint32_t events = gpu_timing_advance(state);
    if (GPU_EVENTS_VBLANK_OF(events))
        events |= gpu_collisions_latch(&state->collisions);
    if (events)
        gpu_events_set(state, state->clock, events);
}

static void report_irq(struct gpu *gpu) {
    bool level = gpu_irq(gpu);
    if (level != gpu->state.events.reported_irq && gpu->output.irq)
        gpu->output.irq(gpu->output.context, gpu->state.clock, level);
    gpu->state.events.reported_irq = level;
}

// Runs the present clock, and goes on towards `until` as far as the next change to a queue, event
// or phase.
static void step(struct gpu *gpu, uint64_t until) {
    struct gpu_state *state = &gpu->state;
    struct gpu_bus *bus = &state->bus;
    report_irq(gpu);
    if (state->clock == state->timing.phase_start)
        start_phase(gpu);

    bool direct = bus->waiting && bus->access.address < GPU_DIRECT_END;
    if (direct) {
        bus->waiting = false;
        bus->reply.done = state->clock + 1;
        if (!bus->access.write_mask)
            bus->reply.read_data = gpu_events_read(gpu, bus->access.address);
    } else if (bus->waiting) {
        gpu_queue_accept(gpu);
    }

    if (bus->reply.done > state->clock && bus->reply.done < until)
        until = bus->reply.done;
    if (state->timing.phase_end < until)
        until = state->timing.phase_end;
    bool idle = !state->queue.count && !state->blitter.count && !state->blitter.steps_left;
    uint64_t beat = idle ? GPU_NEVER : gpu_timing_next_beat(state);
    state->clock = beat < until ? gpu_queue_run(gpu, beat, until) : until;

    if (state->clock == state->timing.phase_end)
        end_phase(state);
    if (direct && bus->access.write_mask)
        gpu_events_write(state, bus->access.address, bus->access.write_data);
}

void gpu_run(struct gpu *gpu, uint64_t until) {
    while (gpu->state.clock < until)
        step(gpu, until);
}

bool gpu_bus_wait(struct gpu *gpu, uint64_t until, struct gpu_reply *reply) {
    const struct gpu_state *state = &gpu->state;
    while (state->clock < until && state->clock < state->bus.reply.done)
        step(gpu, until);
    if (state->bus.reply.done >= until)
        return false;
    reply->done = state->bus.reply.done;
    reply->read_data = state->bus.reply.read_data;
    return true;
}

struct gpu_reply gpu_bus_access(struct gpu *gpu, uint64_t clock, struct gpu_access access) {
    struct gpu_reply reply = {0};
    gpu_bus_start(gpu, clock, access);
    gpu_bus_wait(gpu, GPU_NEVER, &reply);
    return reply;
}
