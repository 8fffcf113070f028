// Studies the last whole frame. After a long run that starts from a snapshot, so as to answer at
// once, while a scout goes through the run for the writers of older words.
#include "model/gpu_stages.h"
#include "sim/inspect/probe_parts.h"

enum { IDLE_SAMPLE_CLOCKS = 50 };
enum { SHORT_WAIT_FRAMES = 32 };  // Replaying these is not worth a thread

static void study_span(Probe *probe) {
    struct gpu *gpu = &probe->cursor.system.gpu;
    const struct gpu_timing *timing = &gpu->state.timing;
    Frame *frame = &probe->frame;
    frame->low_res = timing->low_res;
    frame->rows = (unsigned)gpu_height(timing);
    if (timing->row + 1 < gpu_height(timing)) {
        struct gpu_sprite_row row;
        gpu_sprites_on_row(gpu, (unsigned)(timing->row + 1), &row);
        frame->sprite_budget = row.budget;
        frame->loads[timing->row + 1] =
            (RowLoad){row.count, row.cost, row.drawn < row.count ? row.sprites[row.drawn] : -1};
    }
    if (!probe->warnings.given[WARN_UNWRITTEN] && !probe->cursor.ledger.is_partial)
        warn_of_unwritten(&probe->cursor);
}

static int by_clock(const void *one, const void *other) {
    return (int)((const Moment *)one)->clock - (int)((const Moment *)other)->clock;
}

static uint64_t frame_start(const Probe *probe) {
    return (uint64_t)probe->frame.number * GPU_FRAME_CLOCKS;
}

static void study_frame(Probe *probe) {
    Frame *frame = &probe->frame;
    *frame = (Frame){.number = frame->number, .has_cpu = probe->start.lookout.has_cpu};
    Replica *cursor = &probe->cursor;
    const struct gpu_timing *timing = &cursor->system.gpu.state.timing;
    uint64_t start = frame_start(probe);
    replica_reach(&probe->start, probe->frame_since_reset, start);
    replica_copy(cursor, &probe->start);
    cursor->system.gpu.output.unseen = true;
    cursor->moments = g_array_set_size(probe->moments, 0);
    for (uint32_t clock = 0; clock < GPU_FRAME_CLOCKS; clock += IDLE_SAMPLE_CLOCKS) {
        replica_run(cursor, start + clock);
        if (frame->has_cpu && cursor->system.cpu.phase == CPU_SLEEPING)
            frame->idle[clock / GPU_LINE_CLOCKS] += IDLE_SAMPLE_CLOCKS;
        if (timing->phase == GPU_PHASE_DRAW && timing->phase_start == start + clock)
            study_span(probe);
    }
    replica_run(cursor, start + GPU_FRAME_CLOCKS - 1);
    g_array_sort(probe->moments, by_clock);
    frame->moments = (const Moment *)probe->moments->data;
    frame->moment_count = probe->moments->len;
    probe_settle(probe);
}

static void send_historian(Probe *probe) {
    probe->sent_at = probe->studied_at;
    scout_send(probe->historian, probe->inputs, probe->frame_since_reset, frame_start(probe));
}

static void skip_to(Probe *probe, const Snapshot *snapshot) {
    if (!probe->historian) {
        probe->historian = scout_open(&probe->start, true);
        send_historian(probe);
    }
    replica_resume(&probe->start, snapshot, probe->inputs, &probe->warnings);
    replica_follow_calls(&probe->start, probe_places(probe));
}

bool probe_update(Probe *probe) {
    uint64_t frames = engine_clock(probe->engine) / GPU_FRAME_CLOCKS;
    bool is_known = probe->has_frame && probe->frame_since_reset == probe->since_reset &&
                    probe->frame.number == frames - 1;
    if (!frames || is_known)
        return probe->has_frame;
    const Snapshot *snapshot = probe_snapshot(probe, 2);
    bool is_far_behind = snapshot->taken_at > probe->studied_at + SHORT_WAIT_FRAMES;
    probe->has_frame = true;
    probe->frame_since_reset = probe->since_reset;
    probe->frame.number = (uint32_t)(frames - 1);
    probe->studied_at = probe->followed;
    replica_follow_calls(&probe->start, probe_places(probe));
    if (is_far_behind)
        skip_to(probe, snapshot);
    study_frame(probe);
    return true;
}

bool probe_catch_up(Probe *probe, bool waits) {
    if (!probe->historian || !(waits || scout_is_there(probe->historian)))
        return false;
    if (!waits && probe->studied_at > probe->sent_at + SHORT_WAIT_FRAMES) {
        send_historian(probe);
        return false;
    }
    replica_adopt(&probe->start, scout_wait(probe->historian), probe->inputs, &probe->warnings);
    g_clear_pointer(&probe->historian, scout_close);
    study_frame(probe);
    return true;
}

int probe_progress(const Probe *probe) {
    return probe->historian ? (int)scout_frame(probe->historian) : -1;
}

Replica *probe_seek(Probe *probe, int row) {
    int line = GPU_BLANK_LINES + row * (probe->frame.low_res ? 2 : 1);
    uint64_t clock = frame_start(probe) + (uint64_t)line * GPU_LINE_CLOCKS;
    if (system_clock(&probe->cursor.system) > clock)
        replica_copy(&probe->cursor, &probe->start);
    replica_run(&probe->cursor, clock);
    return &probe->cursor;
}

const struct gpu *probe_gpu_at(Probe *probe, unsigned row) {
    return &probe_seek(probe, (int)MIN(row, probe->frame.rows - 1))->system.gpu;
}

const struct gpu *probe_gpu_for_sprites(Probe *probe, unsigned row) {
    return &probe_seek(probe, (int)row - 1)->system.gpu;
}
