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
    Writer blit;      // of the one that runs
    bool is_partial;  // it was begun in the middle of the run
} Ledger;

typedef struct {
    struct system system;
    Lookout lookout;
    Ledger ledger;
    Calls calls;
    const GArray *inputs;  // of EngineInput
    size_t next_input;
    GArray *moments;  // if not NULL, each Moment is added
} Replica;

// A model at some point of the run. It costs a fifth as much to copy as a replica.
typedef struct {
    struct system system;
    Lookout lookout;
    size_t next_input;
    uint64_t taken_at;
} Snapshot;

// Sets up a zeroed replica as an engine that has just been opened, with a Lookout for `warnings`.
void replica_start(Replica *replica, Engine *engine, const Program *program, const GArray *inputs,
                   Warnings *warnings);
// Sets it up from a snapshot, with an empty ledger.
void replica_resume(Replica *replica, const Snapshot *snapshot, const GArray *inputs,
                    Warnings *warnings);
// Makes it the same as another, but for where its inputs and warnings are.
void replica_adopt(Replica *replica, const Replica *other, const GArray *inputs,
                   Warnings *warnings);
// From now on its writers are lines of the program, unless `places` is NULL.
void replica_follow_calls(Replica *replica, const Places *places);
// The copy draws its picture, and notes no moments.
void replica_copy(Replica *copy, const Replica *replica);

// Takes the first `since_reset` inputs, if it has not yet, and then runs to `clock`.
void replica_reach(Replica *replica, size_t since_reset, uint64_t clock);
// The same, but no more than a frame of it. True once it is there.
bool replica_approach(Replica *replica, size_t since_reset, uint64_t clock);
// Runs to a clock, which is not past the next reset or restart.
void replica_run(Replica *replica, uint64_t clock);

// The bus address at which a word first appears, since each RAM repeats.
uint32_t replica_fold(const Replica *replica, uint32_t address);
Writer replica_writer(const Replica *replica, uint32_t address);

#endif
