// Waveforms of chosen rows, as an FST file. Tracing slows a design even while it is off, so the
// designs inside kakel have none: a traced twin is built when it is first wanted, and then loaded.
#ifndef SIM_WAVE_H
#define SIM_WAVE_H

#include "sim/draft.h"
#include "sim/engine.h"
#include "sim/wave_harness.h"

// Starts zeroed but for the options.
typedef struct Wave {
    const char *path;  // NULL for none
    uint64_t frame;
    const char *rows;  // NULL for all

    uint64_t first, end;  // the clocks to show, counted from any reset
    uint64_t earlier;     // the clocks before the last reset
    bool has_clocks;
    const WaveDesign *library;  // while there is a draft
    WaveFile *file;             // while it is being written
    Draft draft;
} Wave;

// These print why they fail.
bool wave_check_options(Wave *wave, bool has_frame, EngineKind kind);
// Builds and loads the design that an engine with this config would run.
bool wave_open(Wave *wave, const EngineConfig *config);
bool wave_save(Wave *wave);
// Before the engine closes.
void wave_close(Wave *wave);

// For the RTL's side. Powers up, as a design's `open` does.
Harness *wave_start(Wave *wave, int seed);
// Shows this clock if it is wanted. Returns how many can be run before the next call.
uint64_t wave_show(Wave *wave, uint64_t clock);

#endif
