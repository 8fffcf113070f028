// Warnings of what will go wrong on a board. Each kind is given once.
#ifndef SIM_INSPECT_WARN_H
#define SIM_INSPECT_WARN_H

#include "sim/inspect/history_writer.h"
#include "sim/inspect/warn_raster.h"

typedef enum { WARN_DROPPED, WARN_UNWRITTEN, WARN_PAST_MEMORY, WARN_LATE, WARN_KINDS } WarnKind;

typedef struct {
    WarnKind kind;
    char *text;  // to be followed by the culprit's name
    Writer culprit;
} Warning;

// What has been found. Starts zeroed.
typedef struct {
    bool given[WARN_KINDS];
    unsigned count;
    Warning found[WARN_KINDS];
} Warnings;

void warnings_free(Warnings *warnings);
// Does nothing if this kind has been given.
__attribute__((format(printf, 6, 7))) void warn(Warnings *warnings, WarnKind kind, uint32_t frame,
                                                int row, Writer culprit, const char *format, ...);

// Watches one model for the three kinds that need no look at the picture. Starts zeroed but for
// `warnings` and `has_cpu`.
typedef struct Lookout {
    Warnings *warnings;
    bool has_cpu;
    Writer placers[GPU_SPRITE_COUNT];  // who last wrote to each sprite, if there is a ledger
    RasterWatch raster;
    Writer handler;  // the last that may have been late with a queued write
    uint64_t handler_clock;
} Lookout;

void lookout_reset(Lookout *lookout);
void lookout_access(Lookout *lookout, const struct system *system,
                    const struct system_access *access);
void lookout_dropped(Lookout *lookout, const struct system *system, unsigned y, unsigned sprite);

#endif
