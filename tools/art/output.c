#include "tools/art/output.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "sim/cli.h"

enum { FILE_MODE = 0666, FOLDER_MODE = 0777 };

typedef struct {
    char *path, *draft;
    GString *contents;
} Output;

static void output_free(void *pointer) {
    Output *output = pointer;
    remove(output->draft);
    g_free(output->draft);
    g_free(output->path);
    g_string_free(output->contents, TRUE);
    g_free(output);
}

Outputs *outputs_new(void) {
    return g_ptr_array_new_with_free_func(output_free);
}

GString *outputs_add(Outputs *outputs, const char *stem, const char *suffix) {
    Output *output = g_new(Output, 1);
    output->path = g_strconcat(stem, suffix, NULL);
    output->draft = g_strdup_printf("%s.%ld.part", output->path, (long)getpid());
    output->contents = g_string_new(NULL);
    g_ptr_array_add(outputs, output);
    return output->contents;
}

static bool write_draft(const Output *output) {
    g_autofree char *folder = g_path_get_dirname(output->path);
    if (g_mkdir_with_parents(folder, FOLDER_MODE) != 0)
        return complain("cannot make the folder %s: %s", folder, strerror(errno));
    if (g_file_test(output->path, G_FILE_TEST_IS_DIR))
        return complain("cannot write %s: it is a folder", output->path);
    g_autoptr(GError) error = NULL;
    return g_file_set_contents_full(output->draft, output->contents->str,
                                    (gssize)output->contents->len, G_FILE_SET_CONTENTS_NONE,
                                    FILE_MODE, &error) ||
           complain("cannot write %s: %s", output->path, error->message);
}

bool outputs_write(const Outputs *outputs) {
    for (unsigned i = 0; i < outputs->len; i++)
        if (!write_draft(outputs->pdata[i]))
            return false;
    for (unsigned i = 0; i < outputs->len; i++) {
        const Output *output = outputs->pdata[i];
        if (rename(output->draft, output->path) != 0)
            return complain("cannot write %s: %s", output->path, strerror(errno));
    }
    return true;
}

// Make has no escape for some signs, so each becomes the wildcard '?', which still finds the file.
void output_make_path(GString *out, const char *path) {
    bool could_be_special_target = path[0] == '.' && !strchr(path, '/');
    g_autofree char *plain =
        could_be_special_target ? g_canonicalize_filename(path, NULL) : g_strdup(path);
    for (const char *at = plain; *at; at++) {
        if (*at == ' ')
            g_string_append(out, "\\ ");
        else if (g_ascii_isalnum(*at) || strchr("/._-+", *at) || (unsigned char)*at >= 0x80)
            g_string_append_c(out, *at);
        else
            g_string_append_c(out, '?');
    }
}
