#include <stdlib.h>

#include "model/gpu_stages.h"
#include "sim/cli.h"
#include "sim/inspect/probe_parts.h"
#include "sim/side.h"

enum { IDLE_SAMPLE_CLOCKS = 50 };

static void hear(void *context, const EngineInput *input) {
    Probe *probe = context;
    if (input->kind == INPUT_BUTTONS) {
        if (input->data == probe->buttons)
            return;
        probe->buttons = input->data;
    }
    g_array_append_vals(probe->inputs, input, 1);
    if (input->kind == INPUT_RESET || input->kind == INPUT_RESTART) {
        probe->since_reset = probe->inputs->len;
        probe->buttons = UINT32_MAX;
        lookout_reset(&probe->lookout);
    }
}

static void see_access(void *context, const struct system_access *access) {
    Probe *probe = context;
    lookout_access(&probe->lookout, probe->watched, access);
}

static void see_dropped(void *context, unsigned y, unsigned sprite) {
    Probe *probe = context;
    lookout_dropped(&probe->lookout, probe->watched, y, sprite);
}

Probe *probe_open(Engine *engine, const Program *program) {
    Probe *probe = allocate(sizeof *probe);
    probe->engine = engine;
    probe->inputs = g_array_new(FALSE, FALSE, sizeof(EngineInput));
    probe->moments = g_array_new(FALSE, FALSE, sizeof(Moment));
    probe->buttons = UINT32_MAX;
    probe->program = program;
    probe->lines = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(probe->lines, NULL);
    replica_start(&probe->start, engine, program, probe->inputs, &probe->warnings);
    if (engine_config(engine)->kind == ENGINE_RTL) {
        probe->scout = scout_open(&probe->start);
    } else {
        Side *model = engine_side(engine, ENGINE_MODEL);
        probe->lookout = probe->start.lookout;
        probe->watched = model_side_system(model);
        model_side_watch(model, (ModelWatcher){probe, see_access, see_dropped});
    }
    engine_listen(engine, hear, probe);
    return probe;
}

void probe_close(Probe *probe) {
    engine_listen(probe->engine, NULL, NULL);
    if (probe->watched)
        model_side_watch(engine_side(probe->engine, ENGINE_MODEL), (ModelWatcher){0});
    warnings_free(&probe->warnings);
    g_array_unref(probe->inputs);
    g_array_unref(probe->moments);
    g_ptr_array_unref(probe->lines);
    if (probe->scout)
        scout_close(probe->scout);
    free(probe);
}

static void tell(Probe *probe, const Warnings *warnings) {
    for (unsigned i = 0; i < warnings->count; i++) {
        const Warning *warning = &warnings->found[i];
        if (probe->told[warning->kind])
            continue;
        probe->told[warning->kind] = true;
        GString *line = g_string_new(warning->text);
        probe_name_writer(probe, warning->culprit, line);
        g_ptr_array_insert(probe->lines, (int)probe->lines->len - 1, g_string_free(line, FALSE));
    }
}

void probe_settle(Probe *probe) {
    if (probe->scout)
        tell(probe, scout_wait(probe->scout));
    tell(probe, &probe->warnings);
}

void probe_follow(Probe *probe) {
    probe_settle(probe);
    if (probe->scout)
        scout_send(probe->scout, probe->inputs, probe->since_reset, engine_clock(probe->engine));
}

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
    if (!probe->warnings.given[WARN_UNWRITTEN])
        warn_of_unwritten(&probe->cursor);
}

static int by_clock(const void *one, const void *other) {
    return (int)((const Moment *)one)->clock - (int)((const Moment *)other)->clock;
}

static void study_frame(Probe *probe) {
    Frame *frame = &probe->frame;
    Replica *cursor = &probe->cursor;
    const struct gpu_timing *timing = &cursor->system.gpu.state.timing;
    uint64_t start = (uint64_t)frame->number * GPU_FRAME_CLOCKS;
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
}

bool probe_update(Probe *probe) {
    uint64_t frames = engine_clock(probe->engine) / GPU_FRAME_CLOCKS;
    bool is_known = probe->has_frame && probe->frame_since_reset == probe->since_reset &&
                    probe->frame.number == frames - 1;
    if (!frames || is_known)
        return probe->has_frame;
    replica_take(&probe->start, probe->since_reset);
    replica_run(&probe->start, (frames - 1) * GPU_FRAME_CLOCKS);
    probe->has_frame = true;
    probe->frame_since_reset = probe->since_reset;
    probe->frame =
        (Frame){.number = (uint32_t)(frames - 1), .has_cpu = probe->start.lookout.has_cpu};
    study_frame(probe);
    probe_settle(probe);
    return true;
}

Replica *probe_seek(Probe *probe, int row) {
    const Frame *frame = &probe->frame;
    int line = GPU_BLANK_LINES + row * (frame->low_res ? 2 : 1);
    uint64_t clock = (uint64_t)frame->number * GPU_FRAME_CLOCKS + (uint64_t)line * GPU_LINE_CLOCKS;
    if (system_clock(&probe->cursor.system) > clock)
        replica_copy(&probe->cursor, &probe->start);
    replica_run(&probe->cursor, clock);
    return &probe->cursor;
}

const struct gpu *probe_gpu_at(Probe *probe, unsigned row) {
    return &probe_seek(probe, (int)MIN(row, probe->frame.rows - 1))->system.gpu;
}

const char *const *probe_warnings(const Probe *probe) {
    return (const char *const *)probe->lines->pdata;
}

const Frame *probe_frame(const Probe *probe) {
    return &probe->frame;
}

Writer probe_writer(const Probe *probe, uint32_t address) {
    return replica_writer(&probe->cursor, address);
}

void probe_name_writer(const Probe *probe, Writer writer, GString *text) {
    writer_name(writer, probe->program, text);
}

void probe_describe_writer(const Probe *probe, Writer writer, GString *text) {
    writer_describe(writer, probe->program, text);
}
