// The write queue, and the beats that it shares with the blitter.
#include "model/gpu_stages.h"

// From a beat until its read is done, its write lands, and its blitter's pixel does.
enum { READ_CLOCKS = 4, WRITE_CLOCKS = 2, STEP_CLOCKS = 3 };

void gpu_queue_accept(struct gpu *gpu) {
    struct gpu_state *state = &gpu->state;
    struct gpu_queue *queue = &state->queue;
    if (queue->count == GPU_QUEUE_LENGTH)
        return;
    if (gpu_blitter_wants(gpu, &state->bus.access)) {
        if (state->blitter.accepted == GPU_BLIT_QUEUE_LENGTH)
            return;
        state->blitter.accepted++;
    }
    unsigned place = (queue->oldest + queue->count++) % GPU_QUEUE_LENGTH;
    queue->accesses[place] = state->bus.access;
    queue->accepted[place] = state->clock;
    state->bus.waiting = false;
    if (state->bus.access.write_mask)
        state->bus.reply.done = state->clock + 1;
}

// The beat, `next_beat` or later, that would carry out the oldest access if the present phase went
// on for ever.
static uint64_t access_beat(const struct gpu_state *state, uint64_t next_beat) {
    const struct gpu_queue *queue = &state->queue;
    const struct gpu_timing *timing = &state->timing;
    if (queue->count == 0)
        return GPU_NEVER;
    uint64_t accepted = queue->accepted[queue->oldest];
    if (timing->phase == GPU_PHASE_CUTOFF && accepted >= timing->phase_start &&
        queue->accesses[queue->oldest].write_mask)
        return GPU_NEVER;
    return accepted < next_beat ? next_beat : next_beat + GPU_BEAT_CLOCKS;
}

static uint32_t carry_out_read(const struct gpu *gpu, uint32_t address) {
    return gpu_in_sprite_table(address) ? 0 : gpu_peek(gpu, address);  // The table is write-only
}

MODEL_INLINE void carry_out(struct gpu *gpu, uint64_t beat) {
    struct gpu_queue *queue = &gpu->state.queue;
    const struct gpu_access *access = &queue->accesses[queue->oldest];
    if (access->write_mask)
        gpu_tell(gpu, GPU_DEED_WRITE, beat, access->address, access->write_data);
    if (gpu_blitter_wants(gpu, access))
        gpu_blitter_push(&gpu->state.blitter, access);
    else if (access->write_mask)
        gpu_registers_write(gpu, access, beat + WRITE_CLOCKS);
    else
        gpu->state.bus.reply =
            (struct gpu_reply){beat + READ_CLOCKS, carry_out_read(gpu, access->address)};
    queue->oldest = (queue->oldest + 1) % GPU_QUEUE_LENGTH;
    queue->count--;
}

// Gives the running blit the beats from `beat` on, as far as the one for `access`, and returns the
// clock after the last. A step is taken in halves if an access to a memory can come between them,
// or if a debugger listens.
static uint64_t run_blit(struct gpu *gpu, uint64_t beat, uint64_t access, uint64_t until) {
    struct gpu_state *state = &gpu->state;
    bool is_apart = gpu_blitter_wants(gpu, &state->queue.accesses[state->queue.oldest]);
    if ((beat == access && !is_apart) || gpu->output.deed) {
        uint32_t texel = gpu_blitter_read(gpu);
        if (beat == access)
            carry_out(gpu, beat);
        gpu_blitter_write(gpu, texel, beat + STEP_CLOCKS);
    } else {
        uint64_t last = gpu_earlier(is_apart ? access : access - 1, until - 1);
        uint64_t more = gpu_earlier((last - beat) / GPU_BEAT_CLOCKS, state->blitter.steps_left - 1);
        beat += more * GPU_BEAT_CLOCKS;
        gpu_blitter_run(gpu, (uint32_t)more + 1, beat + STEP_CLOCKS);
        if (beat == access)
            carry_out(gpu, beat);
    }
    if (!state->blitter.steps_left) {
        gpu_events_set(state, beat + 1, GPU_EVENTS_BLIT_DONE_MASK);
        gpu_tell(gpu, GPU_DEED_BLIT_END, beat + 1, 0, 0);
    }
    return beat + 1;
}

uint64_t gpu_queue_run(struct gpu *gpu, uint64_t beat, uint64_t until) {
    struct gpu_blitter *blitter = &gpu->state.blitter;
    uint64_t access = access_beat(&gpu->state, beat);
    if (blitter->steps_left)
        return run_blit(gpu, beat, access, until);
    if (blitter->count)
        gpu_blitter_take(blitter);
    else if (access < until)
        beat = access;
    else
        return until;
    if (blitter->steps_left)
        gpu_tell(gpu, GPU_DEED_BLIT_START, beat,
                 blitter->registers[GPU_BLIT_TARGET / 4] & GPU_SURFACE_WORD_MASK,
                 blitter->registers[GPU_BLIT_MODE / 4]);
    if (beat == access)
        carry_out(gpu, beat);
    return beat + 1;
}
