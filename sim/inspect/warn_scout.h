// A scout is a replica that looks for the cheap warnings on a thread of its own. It keeps no ledger
// and draws next to nothing.
#ifndef SIM_INSPECT_WARN_SCOUT_H
#define SIM_INSPECT_WARN_SCOUT_H

#include "sim/inspect/history.h"

typedef struct Scout Scout;

// It starts as `from`, which has taken no input yet.
Scout *scout_open(const Replica *from);
void scout_close(Scout *scout);

// Sends it on to `clock`, after the first `since_reset` inputs, and returns at once.
void scout_send(Scout *scout, const GArray *inputs, size_t since_reset, uint64_t clock);
// Waits until it is there. What it has found is good until it is sent on.
const Warnings *scout_wait(Scout *scout);

#endif
