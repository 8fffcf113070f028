// What the library that tools/wave_build.sh makes has under the name WAVE_DESIGN.
#ifndef SIM_WAVE_HARNESS_H
#define SIM_WAVE_HARNESS_H

#include "sim/harness.h"

typedef struct WaveFile WaveFile;

typedef struct {
    const HarnessDesign *design;
    WaveFile *(*open)(Harness *harness, const char *path);
    // Writes the present clock. Times are in nanoseconds.
    void (*show)(WaveFile *file, uint64_t time, uint64_t period);
    void (*close)(WaveFile *file);  // before the harness is
} WaveDesign;

extern const WaveDesign WAVE_DESIGN;

#endif
