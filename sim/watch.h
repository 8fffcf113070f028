// --watch: notices that a program's file has been built again.
#ifndef SIM_WATCH_H
#define SIM_WATCH_H

#include <sys/stat.h>

#include "sim/program.h"

typedef struct {
    const char *path;
    struct stat tried;   // the file as it was when last opened
    struct stat seen;    // and at the last look
    int64_t seen_since;  // in microseconds
} Watch;

// Call it before the file is first read, so that no change is missed.
Watch watch_start(const char *path);
// The new program, or NULL. A file that is no program is reported, once for each change to it.
Program *watch_poll(Watch *watch);

#endif
