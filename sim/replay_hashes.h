// What `kakel replay --hashes` prints: each frame in a few lines, such that a diff of two runs
// shows what has moved, and where.
#ifndef SIM_REPLAY_HASHES_H
#define SIM_REPLAY_HASHES_H

#include "sim/event.h"
#include "sim/picture.h"

typedef struct {
    uint64_t count, first_clock;
    uint32_t hash;
} Tally;

// Starts zeroed.
typedef struct {
    uint64_t frame;
    Tally interrupts, reads, writes;
} Hashes;

// An engine's on_event, with a Hashes as its context.
void hashes_hear(void *context, const Event *event);
void hashes_print_frame(Hashes *hashes, const Picture *picture);

#endif
