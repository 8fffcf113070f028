// Plays a trace on an engine, a frame at a time.
#ifndef SIM_REPLAYER_H
#define SIM_REPLAYER_H

#include "sim/engine.h"
#include "sim/trace.h"

// Starts zeroed but for the first two.
typedef struct {
    const Trace *trace;
    Engine *engine;

    size_t next;   // the first step that has not been taken
    uint64_t end;  // 0 until the last one has
    // Why steps[next - 1] did not go as the trace says, or "".
    char surprise[120];
} Replayer;

// The GPU that the trace is of. If no RTL is built for it, the config has `parameters`.
EngineConfig replayer_config(const Trace *trace, EngineKind kind);

// Runs to the end of the frame, to a reset or to the end of the trace, whichever is first. Past
// that end, the bus is idle. False after a surprise, or if the engine has failed.
bool replayer_run_frame(Replayer *replayer);
bool replayer_has_ended(const Replayer *replayer);

#endif
