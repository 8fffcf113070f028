#include "sim/inspect/history_scout.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "sim/cli.h"
#include "sim/worker.h"

struct Scout {
    Replica replica;
    Warnings warnings;
    GArray *inputs;  // its own copy, since the engine's grows meanwhile
    size_t since_reset;
    uint64_t clock;
    Worker *worker;
    atomic_bool is_there, must_stop;
    atomic_uint frame;
};

Scout *scout_open(const Replica *from, bool keeps_ledger) {
    Scout *scout = allocate(sizeof *scout);
    scout->worker = worker_open();
    scout->inputs = g_array_new(FALSE, FALSE, sizeof(EngineInput));
    replica_adopt(&scout->replica, from, scout->inputs, &scout->warnings);
    if (!keeps_ledger)
        scout->replica.system.gpu.output.deed = NULL;
    return scout;
}

const Replica *scout_wait(Scout *scout) {
    worker_wait(scout->worker);
    return &scout->replica;
}

void scout_close(Scout *scout) {
    scout->must_stop = true;
    worker_close(scout->worker);
    warnings_free(&scout->warnings);
    g_array_unref(scout->inputs);
    free(scout);
}

static void run(void *context) {
    Scout *scout = context;
    while (!scout->must_stop &&
           !replica_approach(&scout->replica, scout->since_reset, scout->clock))
        scout->frame = (unsigned)(system_clock(&scout->replica.system) / GPU_FRAME_CLOCKS);
    scout->is_there = true;
}

void scout_send(Scout *scout, const GArray *inputs, size_t since_reset, uint64_t clock) {
    scout_wait(scout);
    for (size_t i = scout->inputs->len; i < inputs->len; i++)
        g_array_append_val(scout->inputs, g_array_index(inputs, EngineInput, i));
    scout->since_reset = since_reset;
    scout->clock = clock;
    scout->is_there = false;
    worker_start(scout->worker, run, scout);
}

bool scout_is_there(Scout *scout) {
    return scout->is_there;
}

unsigned scout_frame(Scout *scout) {
    return scout->frame;
}
