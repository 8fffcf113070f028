// Plays a program under an input file, and judges its timing from outside: from the bus, the CPU's
// sleep and the rows that the model draws. There is one audit at a time.
#ifndef TESTS_SUPPORT_AUDIT_H
#define TESTS_SUPPORT_AUDIT_H

#include "sim/engine.h"
#include "sim/input_file.h"

// A program may take this long to reach its loop. It misses no frame until then.
enum { AUDIT_START_FRAMES = 30 };

typedef struct {
    unsigned count, first_frame, first_row;
} Faults;

// Since the last reset.
typedef struct {
    unsigned frames;
    Faults missed_frames;  // the CPU never slept, or the next vertical blank committed nothing
    Faults late_rows;      // a raster handler was not done by its row's cutoff
    Faults dropped_rows;   // sprites were over the budget

    // The most that was used, in percent: of a frame by the CPU, of a row by a raster handler, and
    // of a row's budget by sprites.
    unsigned cpu, raster, sprites;
    unsigned busiest_frame;  // the CPU's

    GString *said;   // on the UART
    GArray *hashes;  // a uint64_t for each frame's picture
} Audit;

// In lockstep, only `frames` and `said` are kept. `input_path` may be NULL.
const Audit *audit_open(const char *program_path, const char *input_path, EngineKind kind,
                        uint64_t seed);
// A cmocka teardown.
int audit_close(void **state);

// The frame after the input's last line.
unsigned audit_input_end(void);
// Fails the test if the program ends or the engines differ.
void audit_run_until(unsigned frame);
// Presses the reset button, and starts the input and the audit again.
void audit_reset(void);

#endif
