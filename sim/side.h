// One side of an engine: the RTL or the model. A side simulates and records what it sees; the
// engine keeps sides in step, and sim/lockstep.c compares their records.
#ifndef SIM_SIDE_H
#define SIM_SIDE_H

#include "model/system.h"
#include "sim/engine.h"
#include "sim/monitor.h"

typedef struct Side Side;

// These are as engine.h's, for one side.
typedef struct {
    void (*close)(Side *side);
    void (*reset)(Side *side);
    void (*load)(Side *side, Memory memory, size_t first_word, const uint32_t *words, size_t count);
    void (*load_rom)(Side *side, const uint32_t *words, size_t count);
    // Does nothing if the side is past `clock`, or has restarted.
    void (*run_until)(Side *side, uint64_t clock);
    // Starts at `access->start`, which is the clock that the side has run until.
    void (*access)(Side *side, BusAccess *access);
    void (*set_buttons)(Side *side, uint32_t buttons);
    void (*set_ps2)(Side *side, bool clock, bool data);
    void (*send_uart)(Side *side, uint8_t byte);
    CpuSleep (*cpu_sleep)(Side *side);
} SideMethods;

// The first member of each kind of side's own struct.
struct Side {
    const SideMethods *methods;
    Screen screen;
    EventQueue events[EVENT_KINDS];
    uint32_t pins;             // the RTL's, in its last clock
    uint64_t restless_clocks;  // the RTL's, as in sim/harness.h
    bool restarted;            // it waits in its new clock 0 until the engine clears this

    // Why the side has stopped, or "".
    char fault[200];
    uint64_t fault_clock;
};

// `config` has its profile, parameters, DAC and has_cpu filled in. Memories are not loaded, nor
// the side reset.
Side *rtl_side_open(const EngineConfig *config);
Side *model_side_open(const EngineConfig *config);

static inline void side_record(Side *side, Event event) {
    *event_queue_add(&side->events[event.kind]) = event;
    side->restarted |= event.kind == EVENT_RESTART;
}

static inline uint64_t earlier(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static inline uint64_t end_of_frame(uint64_t clock) {
    return (clock / GPU_FRAME_CLOCKS + 1) * GPU_FRAME_CLOCKS;
}

// For tests that come between an engine and a side.
Side *engine_side(Engine *engine, EngineKind kind);
// And for those that look inside the model.
struct system *model_side_system(Side *side);

// Has the inspector's lookout, or NULL for none, look over the model's shoulder.
struct Lookout;
void model_side_watch(Side *side, struct Lookout *lookout);

#endif
