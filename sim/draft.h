// A file that is written under a name of its own, and takes its target's place once it is whole.
// On failure, each of these prints why and leaves an earlier file as it was.
#ifndef SIM_DRAFT_H
#define SIM_DRAFT_H

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>

typedef struct {
    const char *path;
    char target[PATH_MAX];
    char name[PATH_MAX + 8];
    FILE *file;
} Draft;

bool draft_open(Draft *draft, const char *path);
// `written` is false if the caller's writing failed, with errno set.
bool draft_close(Draft *draft, bool written);
void draft_discard(Draft *draft);

// Whether draft_open would succeed.
bool draft_is_possible(const char *path);

#endif
