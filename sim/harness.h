// The Verilated RTL, as C sees it. sim/harness.cpp is compiled once for each design.
#ifndef SIM_HARNESS_H
#define SIM_HARNESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "sim/event.h"
#include "sim/profile.h"

typedef struct Harness Harness;

typedef struct {
    bool rst;
    uint16_t dac_bits;
    bool bus_valid;  // these two are the GPU's alone
    BusAccess access;
    bool uart_rx;  // and these the system's
    bool ps2_clock, ps2_data;
    uint16_t buttons;
} HarnessInputs;

// The outputs that are too wide for the word of pins, and are seldom wanted.
typedef struct {
    BusAccess access;  // of the GPU alone, only the data read
    Halt halt;
    bool restart, loading;
    CpuSleep sleep;
    uint64_t restless_clocks;  // so far, that none of sim/harness_loops.h would take
} HarnessOutputs;

typedef struct {
    // Powers up, with every flip-flop at random. The seed must be positive.
    Harness *(*open)(int seed);
    void (*close)(Harness *harness);
    uint32_t *(*word)(Harness *harness, Memory memory, size_t index);
    uint32_t *(*rom)(Harness *harness);  // the system's alone
    // The inputs hold from the present clock on.
    void (*apply)(Harness *harness, const HarnessInputs *inputs);
    // The pins (sim/pins.h) and the other outputs in the present clock.
    uint32_t (*sample)(Harness *harness, HarnessOutputs *outputs);
    // Stores the present clock's pins and goes on to the next, from 1 to `clocks` times. Stops
    // early in a clock whose pins other than video are not `steady`, or that is a restart.
    // Returns the number stored.
    size_t (*run)(Harness *harness, uint32_t *pins, size_t clocks, uint32_t steady);
} HarnessDesign;

extern const HarnessDesign HARNESS_gpu_small, HARNESS_gpu_medium, HARNESS_gpu_large;
extern const HarnessDesign HARNESS_system_small, HARNESS_system_medium, HARNESS_system_large;
#define VARIANT(name, ...) extern const HarnessDesign HARNESS_variant_##name;
#include "sim/variants.def"
#undef VARIANT

#endif
