// A replica is a model that is led through an engine's inputs, and so goes through the same states.
#ifndef SIM_INSPECT_HISTORY_H
#define SIM_INSPECT_HISTORY_H

#include "sim/inspect/warn.h"

// Who last wrote each word on the GPU's bus, and who is behind each write that still waits.
typedef struct {
    Writer words[SYS_GPU_SPAN / 4];
    Writer queued[GPU_QUEUE_LENGTH];      // by place in the GPU's queue
    Writer blits[GPU_BLIT_QUEUE_LENGTH];  // a ring
    unsigned blits_asked, blits_started;
    Writer blit;  // of the one that runs
} Ledger;

typedef struct {
    struct system system;
    Lookout lookout;
    Ledger ledger;
    const GArray *inputs;  // of EngineInput
    size_t next_input;
    GArray *moments;  // if not NULL, each Moment is added
} Replica;

// Sets up a zeroed replica as an engine that has just been opened, with a Lookout for `warnings`.
void replica_start(Replica *replica, Engine *engine, const Program *program, const GArray *inputs,
                   Warnings *warnings);
// The copy draws its picture, and notes no moments.
void replica_copy(Replica *copy, const Replica *replica);

// Takes the first `count` inputs, if it has not yet.
void replica_take(Replica *replica, size_t count);
// Runs to a clock, which is not past the next reset or restart.
void replica_run(Replica *replica, uint64_t clock);

// The bus address at which a word first appears, since each RAM repeats.
uint32_t replica_fold(const Replica *replica, uint32_t address);
Writer replica_writer(const Replica *replica, uint32_t address);

#endif
