// What the inspector knows of the last whole frame. A probe only notes what its engine is given.
// When asked, it plays that to a model of its own, which is exact, so any engine will do.
#ifndef SIM_INSPECT_PROBE_H
#define SIM_INSPECT_PROBE_H

#include <glib.h>

#include "model/gpu.h"
#include "sim/engine.h"

typedef struct Probe Probe;

// To be called straight after engine_open. `program` is NULL for the GPU alone. Both must outlast
// the probe.
Probe *probe_open(Engine *engine, const Program *program);
void probe_close(Probe *probe);

// To be called after each frame. It looks for the warnings that cost next to nothing.
void probe_follow(Probe *probe);
// On the RTL those come a frame late, from another thread. This waits for them.
void probe_settle(Probe *probe);
// Catches up with the engine and studies its last whole frame, looking for every warning there.
// False if no frame has ever been whole, and then nothing but the warnings may be asked for.
// It takes little time even after a long run, but then older writers are unknown until
// probe_catch_up is true.
bool probe_update(Probe *probe);
// True if those have just been found, by another thread, and the frame studied again.
bool probe_catch_up(Probe *probe, bool waits);
// The frame that the search for them has reached, or -1 if all are known.
int probe_progress(const Probe *probe);

// A line for each kind of warning met so far, oldest first; ends with NULL. The caller prints them.
const char *const *probe_warnings(const Probe *probe);

typedef enum {
    WRITER_NONE,
    WRITER_UNKNOWN,  // as yet
    WRITER_LOADER,
    WRITER_CPU,
    WRITER_SDK,  // by itself, from its copy of a value that the program gave it
    WRITER_BUS,  // of the GPU alone
    WRITER_COPPER,
    WRITER_BLITTER,
} WriterKind;

typedef struct {
    uint32_t pc, caller;  // of the program's line that is behind the write; 0 if unknown
    uint32_t frame;       // since reset
    uint32_t set_frame;   // for WRITER_SDK: in which that line set its copy
    int16_t row;          // the first on which the write could show
    uint8_t kind;         // a WriterKind
} Writer;

typedef enum { MOMENT_WRITE, MOMENT_INTERRUPT, MOMENT_COPPER, MOMENT_BLIT } MomentKind;

typedef struct {
    MomentKind kind;
    uint32_t clock, end;  // in the frame; only interrupts and blits end later than they start
    // On the GPU's bus. An interrupt has GPU_EVENTS and the events that raised it, and a blit has
    // its target's address and its GPU_BLIT_MODE.
    uint32_t address, data;
    Writer writer;  // has the row; an interrupt's is WRITER_NONE
} Moment;

typedef struct {
    unsigned sprites, sprite_cost;  // on the row, drawn or not
    int first_dropped;              // a sprite's number, or -1
} RowLoad;

typedef struct {
    uint32_t number;  // since reset
    bool low_res, has_cpu;
    unsigned rows, sprite_budget;
    RowLoad loads[GPU_HEIGHT];  // by row
    // By VGA line, blank ones first: the clocks that the CPU slept, sampled every 50.
    uint16_t idle[GPU_BLANK_LINES + GPU_HEIGHT];
    const Moment *moments;  // in order of time
    size_t moment_count;
} Frame;

// Good until a frame is next studied.
const Frame *probe_frame(const Probe *probe);

// The GPU in the first clock of a row's draw span, with that row's sprite plane drawn: ready for
// gpu_mixer on a copy. A row past the last is the last. Good until the next call of this or of
// explain_pixel, and cheap if rows are asked for in order.
const struct gpu *probe_gpu_at(Probe *probe, unsigned row);
// Likewise, the GPU as it draws a row's sprites, which is during the row before.
const struct gpu *probe_gpu_for_sprites(Probe *probe, unsigned row);
// Who last wrote the word at an address on the GPU's bus, as of the row last asked for.
Writer probe_writer(const Probe *probe, uint32_t address);

// Appends "draw_sky (sky.c:20, from main)", "the copper" or the like.
void probe_name_writer(const Probe *probe, Writer writer, GString *text);
// Appends "written by draw_sky in frame 3, row 20", "loaded with the program" or the like.
void probe_describe_writer(const Probe *probe, Writer writer, GString *text);

// Appends lines on why a point of the 640x480 screen has its colour. sim/inspect/explain.h has the
// same as a struct.
void probe_explain(Probe *probe, unsigned x, unsigned y, GString *text);

#endif
