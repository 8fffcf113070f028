#include <stdlib.h>

#include "sim/cli.h"
#include "sim/inspect/probe_parts.h"
#include "sim/side.h"

enum { SNAPSHOT_FRAMES = 128 };  // from one to the next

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

static void take_snapshot(Probe *probe, const struct system *system, const Lookout *lookout,
                          size_t next_input) {
    Snapshot *snapshot = &probe->snapshots[probe->followed / SNAPSHOT_FRAMES % 2];
    snapshot->system = *system;
    snapshot->lookout = *lookout;
    snapshot->next_input = next_input;
    snapshot->taken_at = probe->followed;
}

const Snapshot *probe_snapshot(const Probe *probe, unsigned least_age) {
    uint64_t then = probe->followed - MIN(least_age, probe->followed);
    return &probe->snapshots[then / SNAPSHOT_FRAMES % 2];
}

const Places *probe_places(Probe *probe) {
    if (probe->program && !probe->places)
        probe->places = places_open(probe->program);
    return probe->places;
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
    take_snapshot(probe, &probe->start.system, &probe->start.lookout, 0);
    if (engine_config(engine)->kind == ENGINE_RTL) {
        probe->scout = scout_open(&probe->start, false);
    } else {
        Side *model = engine_side(engine, ENGINE_MODEL);
        probe->lookout = probe->start.lookout;
        probe->watched = model_side_system(model);
        model_side_watch(model, &probe->lookout);
    }
    engine_listen(engine, hear, probe);
    return probe;
}

void probe_close(Probe *probe) {
    engine_listen(probe->engine, NULL, NULL);
    if (probe->watched)
        model_side_watch(engine_side(probe->engine, ENGINE_MODEL), NULL);
    warnings_free(&probe->warnings);
    g_array_unref(probe->inputs);
    g_array_unref(probe->moments);
    g_ptr_array_unref(probe->lines);
    g_clear_pointer(&probe->scout, scout_close);
    g_clear_pointer(&probe->historian, scout_close);
    g_clear_pointer(&probe->places, places_close);
    free(probe);
}

// The cheap warnings keep no track of writers, so the last seconds are played again to find one.
static Writer find_culprit(Probe *probe, const Warning *warning) {
    Writer culprit = warning->culprit;
    if (warning->kind == WARN_UNWRITTEN)
        return culprit;
    Warnings again = {0};
    Replica *replica = allocate(sizeof *replica);
    replica_resume(replica, probe_snapshot(probe, SNAPSHOT_FRAMES), probe->inputs, &again);
    replica_follow_calls(replica, probe_places(probe));
    replica_reach(replica, probe->since_reset, engine_clock(probe->engine));
    for (unsigned i = 0; i < again.count; i++)
        if (again.found[i].kind == warning->kind)
            culprit = again.found[i].culprit;
    warnings_free(&again);
    free(replica);
    return culprit;
}

static void tell(Probe *probe, const Warnings *warnings) {
    for (unsigned i = 0; i < warnings->count; i++) {
        const Warning *warning = &warnings->found[i];
        if (probe->told[warning->kind])
            continue;
        probe->told[warning->kind] = true;
        GString *line = g_string_new(warning->text);
        probe_name_writer(probe, find_culprit(probe, warning), line);
        g_ptr_array_insert(probe->lines, (int)probe->lines->len - 1, g_string_free(line, FALSE));
    }
}

void probe_settle(Probe *probe) {
    if (probe->scout)
        tell(probe, scout_wait(probe->scout)->lookout.warnings);
    tell(probe, &probe->warnings);
}

void probe_follow(Probe *probe) {
    probe_settle(probe);
    bool is_due = ++probe->followed % SNAPSHOT_FRAMES == 0;
    if (is_due && probe->scout) {
        const Replica *behind = scout_wait(probe->scout);
        take_snapshot(probe, &behind->system, &behind->lookout, behind->next_input);
    } else if (is_due) {
        take_snapshot(probe, probe->watched, &probe->lookout, probe->inputs->len);
    }
    if (probe->scout)
        scout_send(probe->scout, probe->inputs, probe->since_reset, engine_clock(probe->engine));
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
    writer_name(writer, probe->places, text);
}

void probe_describe_writer(const Probe *probe, Writer writer, GString *text) {
    writer_describe(writer, probe->places, text);
}
