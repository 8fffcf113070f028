// The whole computer's reference model: exact to the clock in everything that shows at
// kakel_system's ports. docs/reference/system.md has the rules.
//
// Like the GPU's model it is always *in* a clock, system_clock(), and every earlier one is over.
// It can stop in any clock, even in the middle of an instruction or a stalled access.
#ifndef KAKEL_MODEL_SYSTEM_H
#define KAKEL_MODEL_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>

#include "model/cpu.h"
#include "model/gpu.h"
#include "model/system_io.h"

// An access by the CPU to the GPU or the system's registers.
struct system_access {
    uint64_t start, done;  // Its first and last clocks
    uint32_t address;      // Of the word, as the CPU sees it
    unsigned write_mask;   // 0 for a read
    uint32_t data;         // The whole word written or read
};

// Any of these may be NULL. Each is called once the clock that it belongs to is over, each kind in
// order of time, and must not call back into the model. Pixels and the GPU's interrupt line come
// from `gpu.output`.
struct system_output {
    void *context;
    // Belongs to the clock in which it is done.
    void (*access)(void *context, const struct system_access *access);
    // `clock` is the first in which the timer's interrupt line has its new level.
    void (*timer_irq)(void *context, uint64_t clock, bool level);
    // `clock` is the first of the byte's start bit.
    void (*uart)(void *context, uint64_t clock, uint8_t byte);
    // `clock` is the first with the `halted` pin high. `halted` and `trapped` are set by then.
    void (*halt)(void *context, uint64_t clock);
    // `clock` is the clock of reset, by the old count. `cpu.loading` has its new value.
    void (*restart)(void *context, uint64_t clock);
};

// About 1 MiB. It holds no pointer into itself, so a copy is a snapshot.
struct system {
    struct system_output output;  // May be changed between calls
    struct gpu gpu;               // Load it with gpu_poke; only the system may run it
    struct cpu cpu;               // Load its `ram`. After a trap, read its mcause, mepc and mtval
    struct system_io io;          // After an exit, read its exit_status
    bool halted, trapped;         // The pins, in the last clock that is over

    bool access_started, on_gpu_bus;
    struct system_access access;
};

// Powers up, with the boot ROM, memories of zeros and no outputs, and resets. `profile` is a
// PROFILE_ number and `dac_bits` is as for the GPU. False if either is out of range.
bool system_init(struct system *system, unsigned profile, unsigned dac_bits);

// Goes back to clock 0, with no edges reported for that. Memories, outputs, input pins and
// `cpu.loading` stay.
void system_reset(struct system *system);

static inline uint64_t system_clock(const struct system *system) {
    return gpu_clock(&system->gpu);
}

// Runs every clock before `until`, whether or not the CPU halts on the way. If one of them is a
// restart, it stops after that one, in the new clock 0.
void system_run(struct system *system, uint64_t until);

// What a clock is called after a restart in the clock `restart`: 0 if it is past by then.
static inline uint64_t system_clock_after_restart(uint64_t clock, uint64_t restart) {
    return clock == GPU_NEVER ? clock : clock > restart ? clock - restart - 1 : 0;
}

// The `buttons` pins, from the present clock on.
void system_set_buttons(struct system *system, uint16_t buttons);

// The `ps2_clock` and `ps2_data` pins, from the present clock on. They are high at power-up.
void system_set_ps2(struct system *system, bool clock, bool data);

// Begins a byte's start bit on the `uart_rx` pin in the present clock. False, and nothing happens,
// if the last byte's stop bit is not over.
bool system_uart_receive(struct system *system, uint8_t byte);

#endif
