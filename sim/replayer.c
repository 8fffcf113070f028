#include "sim/replayer.h"

#include <inttypes.h>

#include "sim/side.h"

EngineConfig replayer_config(const Trace *trace, EngineKind kind) {
    EngineConfig config = {.kind = kind, .dac_bits = trace->dac_bits, .seed = trace->seed};
    if (!parameters_find(&trace->parameters, &config.profile, &config.variant))
        config.parameters = &trace->parameters;
    return config;
}

static bool take_access(Replayer *replayer, const TraceStep *step) {
    BusAccess access = {
        .address = step->address, .data = step->data, .write_mask = step->write_mask};
    if (!engine_access(replayer->engine, &access))
        return false;
    if (access.done - access.start > GPU_FRAME_CLOCKS)  // as on the RTL
        snprintf(replayer->surprise, sizeof replayer->surprise,
                 "the access is not done after a whole frame");
    else if (step->is_checked && access.data != step->data)
        snprintf(replayer->surprise, sizeof replayer->surprise,
                 "the read of %05" PRIx32 " gives %08" PRIx32 ", but the trace has %08" PRIx32,
                 step->address, access.data, step->data);
    return !replayer->surprise[0];
}

// Unless the trace gives its end, a whole frame shows what it has left.
static uint64_t find_end(const Replayer *replayer) {
    uint64_t clock = engine_clock(replayer->engine);
    if (replayer->trace->end)
        return replayer->trace->end;
    return end_of_frame(clock) + (clock ? GPU_FRAME_CLOCKS : 0);
}

bool replayer_run_frame(Replayer *replayer) {
    const Trace *trace = replayer->trace;
    Engine *engine = replayer->engine;
    uint64_t frame_end = end_of_frame(engine_clock(engine));
    while (replayer->next < trace->count) {
        const TraceStep *step = &trace->steps[replayer->next];
        if (step->clock >= frame_end || engine_clock(engine) >= frame_end)
            return engine_run_until(engine, frame_end);
        if (!engine_run_until(engine, step->clock))
            return false;
        replayer->next++;
        if (step->kind == STEP_RESET)
            return engine_reset(engine);
        if (step->kind == STEP_LOAD)
            engine_load(engine, step->address, &step->data, 1);
        else if (!take_access(replayer, step))
            return false;
    }
    if (replayer_has_ended(replayer))
        return engine_run_until(engine, frame_end);
    if (!replayer->end)
        replayer->end = find_end(replayer);
    return engine_run_until(engine, earlier(frame_end, replayer->end));
}

bool replayer_has_ended(const Replayer *replayer) {
    return replayer->end && engine_clock(replayer->engine) >= replayer->end;
}
