// What a probe holds, for its own files.
#ifndef SIM_INSPECT_PROBE_PARTS_H
#define SIM_INSPECT_PROBE_PARTS_H

#include "sim/inspect/warn_scout.h"

struct Probe {
    Engine *engine;
    const Program *program;
    GArray *inputs;      // all that the engine has been given
    size_t since_reset;  // the first of them
    uint32_t buttons;
    Warnings warnings;
    bool told[WARN_KINDS];
    GPtrArray *lines;  // ends with NULL

    // The cheap warnings come from the engine's own model or, if it has none, from a scout.
    Lookout lookout;
    const struct system *watched;
    Scout *scout;

    bool has_frame;
    size_t frame_since_reset;
    Frame frame;
    GArray *moments;
    Replica start;   // at the start of that frame
    Replica cursor;  // somewhere in it
};

// Takes the cursor to the first clock of a row's draw span. Row -1 has one too.
Replica *probe_seek(Probe *probe, int row);

// Warns if the row whose span the replica is at, or the next row's sprites, would show a word that
// was never written.
void warn_of_unwritten(Replica *replica);

#endif
