// A scout is a replica that runs on a thread of its own, with its own warnings.
#ifndef SIM_INSPECT_HISTORY_SCOUT_H
#define SIM_INSPECT_HISTORY_SCOUT_H

#include "sim/inspect/history.h"

typedef struct Scout Scout;

// It starts as `from`. With no ledger it is good only for the cheap warnings, but far quicker.
Scout *scout_open(const Replica *from, bool keeps_ledger);
// Stops it within a frame.
void scout_close(Scout *scout);

// Sends it on to `clock`, after the first `since_reset` inputs, and returns at once.
void scout_send(Scout *scout, const GArray *inputs, size_t since_reset, uint64_t clock);
bool scout_is_there(Scout *scout);
// The frame that it has reached, since the last reset that it has met.
unsigned scout_frame(Scout *scout);
// Waits until it is there. The replica is good until it is sent on.
const Replica *scout_wait(Scout *scout);

#endif
