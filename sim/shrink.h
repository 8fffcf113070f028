// Cuts a trace that fails in lockstep down to a short one that still fails.
#ifndef SIM_SHRINK_H
#define SIM_SHRINK_H

#include "sim/trace.h"

// Shrinks the trace, saves it, and prints how it now fails. The last line is the command that
// replays it, so the path must be one word to a shell.
void shrink_and_report(Trace *trace, const char *path);

#endif
