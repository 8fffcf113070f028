// An engine is a running Kakel: the Verilated RTL, the C model, or both in lockstep. It is either
// the whole system, running a program, or the GPU alone, with the caller as the master of its bus.
//
// Clocks count from the last reset or restart. A function that returns bool gives false once the
// engine has failed: the two sides differ, or the RTL's signals are bad. It then runs no further.
#ifndef SIM_ENGINE_H
#define SIM_ENGINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "sim/event.h"
#include "sim/parameters.h"
#include "sim/picture.h"
#include "sim/pins.h"
#include "sim/program.h"
#include "sim/ps2.h"
#include "sim/variant.h"

typedef enum { ENGINE_RTL, ENGINE_MODEL, ENGINE_BOTH } EngineKind;

typedef struct {
    EngineKind kind;
    const Program *program;  // NULL for the GPU alone; not needed after engine_open
    bool has_cpu;       // the whole system even with no program; engine_load must then fill RAM
    unsigned profile;   // a PROFILE_ number; a program brings its own
    Variant variant;    // any but the full one is the GPU alone, with the small profile
    unsigned dac_bits;  // such as 0x444; 0 for the profile's
    uint64_t seed;      // of the noise in memories and in flip-flops that have no reset
    // In lockstep, the model runs beside the RTL. That saves a little waiting, at more CPU time.
    bool uses_two_cores;

    // Optional, for the model of the GPU alone: any GPU, in place of the profile's and variant's.
    const Parameters *parameters;
    // Optional. Is filled with all that the GPU is given. It starts zeroed, and the caller frees
    // it.
    struct Trace *trace;
    // Optional. The RTL is this traced one, after wave_open.
    struct Wave *wave;
    // Optional. Hears each event once the engine has passed its clock, each kind in order.
    void (*on_event)(void *context, const Event *event);
    void *context;
} EngineConfig;

typedef struct Engine Engine;

// Powers up, fills every memory with noise, loads the program if there is one, and resets.
Engine *engine_open(const EngineConfig *config);
void engine_close(Engine *engine);

// As it was opened, with the defaults filled in.
const EngineConfig *engine_config(const Engine *engine);

// Something that an engine is given, from which another can be led through the same run.
typedef struct {
    enum {
        INPUT_RESET,
        INPUT_RESTART,  // the system's own doing; `clock` is the one after it, by the old count
        INPUT_LOAD,     // one word, at the CPU's address for it
        INPUT_ACCESS,
        INPUT_BUTTONS,
        INPUT_PS2,  // the clock in bit 0, and the data in bit 1
        INPUT_UART,
    } kind;
    uint32_t address, data;
    uint8_t write_mask;
    uint64_t clock;
} EngineInput;
// Has `hear` told of each from now on, or nobody if it is NULL.
void engine_listen(Engine *engine, void (*hear)(void *context, const EngineInput *input),
                   void *context);

// The first clock that has not been simulated.
uint64_t engine_clock(const Engine *engine);
// Simulates every clock before `clock`, with the bus idle if the GPU is alone. If the system
// restarts on the way, it stops there, in the new clock 0.
bool engine_run_until(Engine *engine, uint64_t clock);
// Runs to the end of the current frame.
bool engine_run_frame(Engine *engine);

// One clock of reset, after which engine_clock is 0. Memories and the picture are kept.
bool engine_reset(Engine *engine);
// Puts words straight into one memory, taking no time. The address is the CPU's if there is one,
// and else an offset on the GPU's bus. The sides stay in step if this is done at clock 0 or, for
// the GPU's memories, outside draw spans with the queue empty.
void engine_load(Engine *engine, uint32_t address, const uint32_t *words, size_t count);

// What the pins have shown. Line y of this frame is in it from clock 1600 * (46 + y) of the frame,
// and stays until the next frame draws it again. Lockstep compares each line at that clock.
const Picture *engine_picture(const Engine *engine);
unsigned engine_dac_bits(const Engine *engine);

typedef struct {
    bool high;       // in the last clock simulated
    uint64_t since;  // the first clock at that level
    unsigned edges;  // since reset
} IrqPin;
IrqPin engine_irq(const Engine *engine);

// The RTL's pins (sim/pins.h) in the last clock simulated. 0 on the model.
uint32_t engine_pins(const Engine *engine);

bool engine_failed(const Engine *engine);
// One line on the first thing that went wrong, or "" if nothing has.
const char *engine_failure(const Engine *engine);
uint64_t engine_failure_clock(const Engine *engine);
// Prints the failure. After a mismatch it also finishes the frame, saves it as STEM-rtl.png,
// STEM-model.png and STEM-mask.png, and says so.
void engine_report_failure(Engine *engine, const char *stem);

// The GPU alone. Addresses are byte offsets on its bus.

// Presents an access from `access->start`, or at once if that is past, and runs through the clock
// in which it is done. Fills in `start`, `done` and, for a read, `data`.
bool engine_access(Engine *engine, BusAccess *access);

// The whole system. Inputs take effect from engine_clock.

// The EVENT_HALT, or NULL while the CPU runs. The rest of the system goes on after it.
const Event *engine_halt(const Engine *engine);
CpuSleep engine_cpu_sleep(Engine *engine);
void engine_set_buttons(Engine *engine, uint32_t buttons);
// The PS/2 pins: set by hand, or as a keyboard drives them to send some bytes. A reset cuts those
// off, and so does sending more.
void engine_set_ps2(Engine *engine, bool clock, bool data);
void engine_send_ps2(Engine *engine, const Ps2Bytes *bytes);
// Replaces the boot ROM's first words, for tests.
void engine_load_rom(Engine *engine, const uint32_t *words, size_t count);
// How often the system has restarted itself since engine_open.
unsigned engine_restarts(const Engine *engine);
// False while the last byte sent is on its way or unread.
bool engine_can_send_uart(const Engine *engine);
// Starts a byte on the UART's receive pin, if it can.
bool engine_send_uart(Engine *engine, uint8_t byte);
// The same from engine_uart_idle on, even if the last byte is unread.
void engine_push_uart(Engine *engine, uint8_t byte);
uint64_t engine_uart_idle(const Engine *engine);

#endif
