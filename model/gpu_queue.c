// The write queue, its beats, and the registers that are written through it.
#include "model/gpu_stages.h"

enum { READ_CLOCKS = 4 };  // From a read's beat until it is done

static void write_layer(struct gpu_layer *layer, uint32_t offset, uint32_t data) {
    // clang-format off
    switch (offset) {
    case GPU_LAYER_CONTROL: layer->control = data; break;
    case GPU_LAYER_SIZE:    layer->size = data;    break;
    case GPU_LAYER_STRIDE:  layer->stride = data;  break;
    case GPU_LAYER_MAP:     layer->map = data;     break;
    case GPU_LAYER_TEXELS:  layer->texels = data;  break;
    case GPU_LAYER_U:       layer->u = data;       break;
    case GPU_LAYER_V:       layer->v = data;       break;
    case GPU_LAYER_DU_DX:   layer->du_dx = data;   break;
    case GPU_LAYER_DV_DX:   layer->dv_dx = data;   break;
    case GPU_LAYER_DU_DY:   layer->du_dy = data;   break;
    case GPU_LAYER_DV_DY:   layer->dv_dy = data;   break;
    default: break;
    }
    // clang-format on
}

static void carry_out_write(struct gpu *gpu, const struct gpu_access *access) {
    uint32_t in_layers = access->address - GPU_LAYERS;
    if (access->address == GPU_DISPLAY)
        gpu->state.display = access->write_data;
    else if (in_layers < GPU_LAYER_COUNT * GPU_LAYER_BYTES)
        write_layer(&gpu->state.layers[in_layers / GPU_LAYER_BYTES], in_layers % GPU_LAYER_BYTES,
                    access->write_data);
    else
        gpu_poke(gpu, access->address, access->write_mask, access->write_data);
}

static uint32_t carry_out_read(const struct gpu *gpu, uint32_t address) {
    return gpu_in_sprite_table(address) ? 0 : gpu_peek(gpu, address);  // The table is write-only
}

void gpu_queue_accept(struct gpu_state *state) {
    struct gpu_queue *queue = &state->queue;
    if (queue->count == GPU_QUEUE_LENGTH)
        return;
    unsigned place = (queue->oldest + queue->count++) % GPU_QUEUE_LENGTH;
    queue->accesses[place] = state->bus.access;
    queue->accepted[place] = state->clock;
    state->bus.waiting = false;
    if (state->bus.access.write_mask)
        state->bus.reply.done = state->clock + 1;
}

// The beat that would carry out the oldest access if the present phase went on for ever.
static uint64_t next_beat(const struct gpu_state *state) {
    const struct gpu_queue *queue = &state->queue;
    const struct gpu_timing *timing = &state->timing;
    if (queue->count == 0)
        return GPU_NEVER;
    uint64_t accepted = queue->accepted[queue->oldest];
    bool late_write = queue->accesses[queue->oldest].write_mask && accepted >= timing->phase_start;
    bool open = timing->phase == GPU_PHASE_BLANK || timing->phase == GPU_PHASE_WINDOW ||
                (timing->phase == GPU_PHASE_CUTOFF && !late_write);
    if (!open)
        return GPU_NEVER;
    uint64_t earliest = accepted < state->clock ? state->clock : accepted + 1;
    return (earliest + GPU_BEAT_CLOCKS - 1) / GPU_BEAT_CLOCKS * GPU_BEAT_CLOCKS;
}

uint64_t gpu_queue_run(struct gpu *gpu, uint64_t until) {
    struct gpu_queue *queue = &gpu->state.queue;
    uint64_t beat = next_beat(&gpu->state);
    if (beat >= until)
        return until;
    const struct gpu_access *access = &queue->accesses[queue->oldest];
    if (access->write_mask)
        carry_out_write(gpu, access);
    else
        gpu->state.bus.reply =
            (struct gpu_reply){beat + READ_CLOCKS, carry_out_read(gpu, access->address)};
    queue->oldest = (queue->oldest + 1) % GPU_QUEUE_LENGTH;
    queue->count--;
    return beat + 1;
}
