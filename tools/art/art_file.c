#include "tools/art/art_file.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "sim/cli.h"

GBytes *art_file_read(const char *path) {
    struct stat status;
    g_autoptr(GError) error = NULL;
    char *bytes = NULL;
    size_t size = 0;
    if (stat(path, &status) != 0)
        complain("%s: %s", path, strerror(errno));
    else if (!S_ISREG(status.st_mode))
        complain("%s is not a regular file", path);
    else if (status.st_size > ART_FILE_MAX_MIB << 20)
        complain("%s is larger than the limit of %d MiB", path, ART_FILE_MAX_MIB);
    else if (status.st_size == 0)
        complain("%s is empty", path);
    else if (!g_file_get_contents(path, &bytes, &size, &error))
        complain("%s", error->message);
    return bytes ? g_bytes_new_take(bytes, size) : NULL;
}

json_t *art_file_read_json(const char *path) {
    g_autoptr(GBytes) bytes = art_file_read(path);
    if (!bytes)
        return NULL;
    size_t size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    size_t byte_order_mark = g_str_has_prefix(text, "\xef\xbb\xbf") ? 3 : 0;
    json_error_t error;
    json_t *root = json_loadb(text + byte_order_mark, size - byte_order_mark, 0, &error);
    if (!root)
        complain("%s:%d: not JSON in UTF-8: %s", path, error.line, error.text);
    return root;
}

char *art_file_beside(const char *file, const char *name) {
    g_autofree char *slashed = g_strdelimit(g_strdup(name), "\\", '/');
    if (g_path_is_absolute(slashed) || !strchr(file, '/'))
        return g_steal_pointer(&slashed);
    g_autofree char *folder = g_path_get_dirname(file);
    return g_build_filename(folder, slashed, NULL);
}

bool art_file_is(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot, extension) == 0;
}
