// Where in the source each instruction of a program comes from, by its debugging information.
#ifndef SIM_INSPECT_HISTORY_PLACES_H
#define SIM_INSPECT_HISTORY_PLACES_H

#include <glib.h>
#include <stdbool.h>

#include "defs/kakel_defs.h"
#include "sim/program.h"

enum { RAM_WORDS = PROFILE_LARGE_RAM_BYTES / 4 };

// The program's own line: for SDK code that was inlined, the line that called it.
typedef struct {
    const char *function;  // NULL if the information does not say
    const char *host;      // the function that it was inlined into, or NULL
    const char *file;
    int line;
} Place;

// By word of RAM.
typedef struct {
    bool is_library[RAM_WORDS];  // the SDK's or the C library's, and so has no Place
    Place at[RAM_WORDS];
    const Program *program;
    struct Dwarf *dwarf;
} Places;

// With no debugging information, all code counts as the program's own.
Places *places_open(const Program *program);
void places_close(Places *places);

// Appends "draw_sky (sky.c:20, from main)", or as much as is known. `caller` may be 0.
void places_name(const Places *places, uint32_t pc, uint32_t caller, GString *text);

#endif
