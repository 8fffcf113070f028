// Reading the files that artists' tools save, and finding those that they name.
#ifndef ART_ART_FILE_H
#define ART_ART_FILE_H

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

enum { ART_FILE_MAX_MIB = 128 };

// On failure, these print why and return NULL.
GBytes *art_file_read(const char *path);
json_t *art_file_read_json(const char *path);

// The path of the file that `file` calls `name`, which may have backslashes. Free it with g_free.
char *art_file_beside(const char *file, const char *name);

// In either case. `extension` includes its dot.
bool art_file_is(const char *path, const char *extension);

#endif
