#include "sim/draft.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sim/cli.h"

static bool cannot_write(const char *path, const char *reason) {
    complain("cannot write %s: %s", path, reason);
    return false;
}

bool draft_open(Draft *draft, const char *path) {
    draft->path = path;
    mode_t mask = umask(0);
    umask(mask);
    struct stat earlier = {.st_mode = 0666 & ~mask};

    if (!*path)
        return cannot_write("''", "the name is empty");
    if (stat(path, &earlier) == 0) {
        if (!S_ISREG(earlier.st_mode))
            return cannot_write(path, "it is not a regular file");
        if (access(path, W_OK) != 0 || !realpath(path, draft->target))  // keeps a symbolic link
            return cannot_write(path, strerror(errno));
    } else if (errno == ENOENT) {
        snprintf(draft->target, sizeof draft->target, "%s", path);
    } else {
        return cannot_write(path, strerror(errno));
    }

    snprintf(draft->name, sizeof draft->name, "%s.XXXXXX", draft->target);
    int descriptor = mkstemp(draft->name);
    if (descriptor < 0)
        return cannot_write(path, strerror(errno));
    fchmod(descriptor, earlier.st_mode & 0777);
    draft->file = fdopen(descriptor, "wb");
    return draft->file || cannot_write(path, strerror(errno));
}

bool draft_close(Draft *draft, bool written) {
    if (fclose(draft->file) == 0 && written && rename(draft->name, draft->target) == 0)
        return true;
    cannot_write(draft->path, strerror(errno));
    unlink(draft->name);
    return false;
}

void draft_discard(Draft *draft) {
    fclose(draft->file);
    unlink(draft->name);
}

bool draft_is_possible(const char *path) {
    Draft draft;
    if (!draft_open(&draft, path))
        return false;
    draft_discard(&draft);
    return true;
}
