#include "sim/inspect/warn_scout.h"

#include <stdlib.h>

#include "sim/cli.h"

struct Scout {
    Replica replica;
    Warnings warnings;
    GArray *inputs;  // its own copy, since the engine's grows meanwhile
    size_t since_reset;
    uint64_t clock;
    GThread *thread;
};

Scout *scout_open(const Replica *from) {
    Scout *scout = allocate(sizeof *scout);
    replica_copy(&scout->replica, from);
    scout->replica.system.gpu.output.deed = NULL;
    scout->replica.system.gpu.output.unseen = true;
    scout->replica.lookout.warnings = &scout->warnings;
    scout->replica.inputs = scout->inputs = g_array_new(FALSE, FALSE, sizeof(EngineInput));
    return scout;
}

const Warnings *scout_wait(Scout *scout) {
    if (scout->thread)
        g_thread_join(scout->thread);
    scout->thread = NULL;
    return &scout->warnings;
}

void scout_close(Scout *scout) {
    scout_wait(scout);
    warnings_free(&scout->warnings);
    g_array_unref(scout->inputs);
    free(scout);
}

static void *run(void *context) {
    Scout *scout = context;
    replica_take(&scout->replica, scout->since_reset);
    replica_run(&scout->replica, scout->clock);
    return NULL;
}

void scout_send(Scout *scout, const GArray *inputs, size_t since_reset, uint64_t clock) {
    scout_wait(scout);
    for (size_t i = scout->inputs->len; i < inputs->len; i++)
        g_array_append_val(scout->inputs, g_array_index(inputs, EngineInput, i));
    scout->since_reset = since_reset;
    scout->clock = clock;
    scout->thread = g_thread_new("scout", run, scout);
}
