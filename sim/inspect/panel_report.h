// The inspector on the command line: its options, and what they print and save after the last
// frame.
#ifndef SIM_INSPECT_PANEL_REPORT_H
#define SIM_INSPECT_PANEL_REPORT_H

#include "sim/inspect/view_subject.h"

// Starts zeroed.
typedef struct {
    const char *folder, *point, *view_name, *hidden_names, *texels;  // as they were typed
    uint64_t row;
    bool warns_of_all;

    int x, y;
    unsigned printed_view, hidden;
    TexelFormat format;
    unsigned warnings_printed;
} Report;

// Appends to an array of Option.
void report_add_options(Report *report, GArray *options);
// These two print why they fail.
bool report_check_options(Report *report);
bool report_open(const Report *report);

// What the options ask the views to show.
Subject report_subject(const Report *report, Probe *probe);
// Whether the last frame will be looked at.
bool report_is_wanted(const Report *report);
// To be called after each frame.
void report_follow(Report *report, Probe *probe);
// Prints those that are new.
void report_warnings(Report *report, const Probe *probe);
// On failure, prints why.
bool report_write(Report *report, Probe *probe);

#endif
