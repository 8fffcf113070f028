#include "sim/watch.h"

#include <glib.h>

#include "sim/cli.h"

// A linker writes in pieces, so the file is read only once it has been still for this long.
enum { STILL_MICROSECONDS = 50000 };

static bool is_same(const struct stat *one, const struct stat *other) {
    return one->st_ino == other->st_ino && one->st_size == other->st_size &&
           one->st_ctim.tv_sec == other->st_ctim.tv_sec &&
           one->st_ctim.tv_nsec == other->st_ctim.tv_nsec;
}

Watch watch_start(const char *path) {
    Watch watch = {.path = path};
    stat(path, &watch.tried);
    return watch;
}

Program *watch_poll(Watch *watch) {
    struct stat file;
    // A build may delete the file before it writes the next.
    if (stat(watch->path, &file) != 0 || is_same(&file, &watch->tried))
        return NULL;
    int64_t now = g_get_monotonic_time();
    if (!is_same(&file, &watch->seen)) {
        watch->seen = file;
        watch->seen_since = now;
    }
    if (now - watch->seen_since < STILL_MICROSECONDS)
        return NULL;
    watch->tried = file;
    Program *program = program_open(watch->path);
    if (!program)
        complain("the old program goes on");
    return program;
}
