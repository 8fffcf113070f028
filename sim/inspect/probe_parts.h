// What a probe holds, for its own files.
#ifndef SIM_INSPECT_PROBE_PARTS_H
#define SIM_INSPECT_PROBE_PARTS_H

#include "sim/inspect/history_scout.h"

struct Probe {
    Engine *engine;
    const Program *program;
    Places *places;      // NULL until probe_places is called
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

    // Time here is the count of calls of probe_follow, which no reset sets back.
    uint64_t followed, studied_at, sent_at;
    Snapshot snapshots[2];  // the last two
    Scout *historian;       // has the whole ledger while `start` has not; else NULL

    bool has_frame;
    size_t frame_since_reset;
    Frame frame;
    GArray *moments;
    Replica start;   // at the start of that frame
    Replica cursor;  // somewhere in it
};

// NULL if there is no program.
const Places *probe_places(Probe *probe);
// The latest that is this many frames old, or the first. The most that can be asked for is the
// time between two.
const Snapshot *probe_snapshot(const Probe *probe, unsigned least_age);

// Takes the cursor to the first clock of a row's draw span. Row -1 has one too.
Replica *probe_seek(Probe *probe, int row);

// Warns if the row whose span the replica is at, or the next row's sprites, would show a word that
// was never written.
void warn_of_unwritten(Replica *replica);

#endif
