// What an engine holds, for its own files.
#ifndef SIM_ENGINE_STATE_H
#define SIM_ENGINE_STATE_H

#include "sim/lockstep.h"
#include "sim/side.h"
#include "sim/worker.h"

struct Engine {
    EngineConfig config;
    Parameters parameters;
    Side *sides[2];  // in lockstep, the RTL and then the model
    unsigned side_count;
    Worker *model_worker;  // NULL unless it uses two cores
    Failure failure;
    unsigned restarts;
    void (*hear)(void *context, const EngineInput *input);
    void *listener;

    // What reset clears.
    struct {
        uint64_t clock;
        uint64_t next_line;  // the first clock of the first line not yet compared
        IrqPin irq;
        Event halt;
        uint64_t uart_arrival;  // when the unread byte is or was received; 0 if there is none
        uint64_t uart_idle;     // when the receive pin is free again
        Ps2Bytes ps2;
        uint64_t ps2_start;
    } now;
};

#endif
