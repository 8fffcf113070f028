#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>

#include "tests/fuzzers/fuzzer.h"

static char *folder;

static void remove_folder(void) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_remove(path);
    }
    g_rmdir(folder);
}

char *scratch_write(const char *name, const void *data, size_t size) {
    if (!folder) {
        folder = g_dir_make_tmp("kakel-fuzz-XXXXXX", NULL);
        assert(folder);
        atexit(remove_folder);
    }
    char *path = g_build_filename(folder, name, NULL);
    g_remove(path);  // some file systems flush a file that is replaced
    bool written = g_file_set_contents_full(path, data, size, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    assert(written);
    return path;
}

// The linker sends every name that one art file gives for another here. It becomes a plain name
// in the same folder, so no input can make a target read anything else.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
char *__wrap_art_file_beside(G_GNUC_UNUSED const char *file, const char *name) {
    g_autofree char *plain = g_strdelimit(g_strdup(name), "/\\", '_');
    return g_build_filename(folder, g_str_equal(plain, "..") ? "." : plain, NULL);
}
