// Finds where the RTL's record and the model's first differ.
#ifndef SIM_LOCKSTEP_H
#define SIM_LOCKSTEP_H

#include "sim/side.h"

// The earliest thing known to be wrong. There is none while `text` is "".
typedef struct {
    uint64_t clock;
    bool is_mismatch;  // between the sides, rather than a fault of one
    char text[400];
} Failure;

// Keeps this failure, with its place in the frame, unless one as early is known.
__attribute__((format(printf, 4, 5))) void failure_note(Failure *failure, uint64_t clock,
                                                        bool is_mismatch, const char *format, ...);

// Compares the VGA line that starts at `clock`, which both sides have drawn. True if they agree.
bool lockstep_compare_line(const Side *rtl, const Side *model, uint64_t clock, Failure *failure);
// Compares each side's next event of one kind, or NULL if it has none. True if they agree.
bool lockstep_compare_events(const Event *rtl, const Event *model, Failure *failure);

// Saves STEM-rtl.png, STEM-model.png and STEM-mask.png, white where they differ, and says so.
void lockstep_save(const Side *rtl, const Side *model, unsigned dac_bits, const char *stem);

#endif
