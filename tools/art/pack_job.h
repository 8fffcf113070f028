// Packs several files together, sharing the memories and the palette among them.
#ifndef ART_PACK_JOB_H
#define ART_PACK_JOB_H

#include "tools/art/pack.h"

typedef struct {
    Pack pack;
    PackInput *inputs;
    unsigned count;
} PackJob;

// `settings` is a Pack with only its options and prefix set. On failure, prints why. Free the job
// either way.
bool pack_job_run(PackJob *job, const Pack *settings, const char *const *operands, unsigned count);
void pack_job_free(PackJob *job);

#endif
