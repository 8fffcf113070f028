// `kakel new`: a copy of firmware/template/, and a link to the program that made it.
#include <errno.h>
#include <glib.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

#include "sim/cli.h"
#include "sim/commands.h"
#include "tools/new/installation.h"

static bool failed(const char *path) {
    return complain("cannot make %s: %s", path, g_strerror(errno));
}

// `made` lists what to remove, last first, if a later step fails.
static bool make_folder(const char *path, GPtrArray *made) {
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return true;
    g_autofree char *parent = g_path_get_dirname(path);
    if (!g_file_test(parent, G_FILE_TEST_EXISTS) && !make_folder(parent, made))
        return false;
    if (g_mkdir(path, 0777) != 0)
        return g_file_test(path, G_FILE_TEST_IS_DIR) || failed(path);  // as with "game/"
    g_ptr_array_add(made, g_strdup(path));
    return true;
}

static bool copy_file(const char *from, const char *to, GPtrArray *made) {
    g_autoptr(GError) error = NULL;
    g_autofree char *bytes = NULL;
    gsize length;
    if (!g_file_get_contents(from, &bytes, &length, &error))
        return complain("%s", error->message);
    FILE *file = fopen(to, "wbx");
    if (!file)
        return failed(to);
    g_ptr_array_add(made, g_strdup(to));
    bool written = fwrite(bytes, 1, length, file) == length;
    return (fclose(file) == 0 && written) || failed(to);
}

static bool copy_folder(const char *from, const char *to, GPtrArray *made) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) folder = g_dir_open(from, 0, &error);
    if (!folder)
        return complain("%s", error->message);
    bool copied = make_folder(to, made);
    for (const char *name; copied && (name = g_dir_read_name(folder));) {
        if (g_str_equal(name, "build"))  // someone has run make in the template itself
            continue;
        g_autofree char *source = g_build_filename(from, name, NULL);
        g_autofree char *target = g_build_filename(to, name, NULL);
        copied = g_file_test(source, G_FILE_TEST_IS_DIR) ? copy_folder(source, target, made)
                                                         : copy_file(source, target, made);
    }
    return copied;
}

// A repository that has only just been made counts as empty.
static bool is_free(const char *path) {
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) folder = g_dir_open(path, 0, &error);
    if (!folder)
        return complain("%s", error->message);
    for (const char *name; (name = g_dir_read_name(folder));)
        if (!g_str_equal(name, ".git"))
            return complain("%s is not empty: it holds %s. Name a new or empty folder", path, name);
    return true;
}

static bool make_project(const char *path, const char *installation) {
    g_autofree char *program = installation_program();
    g_autofree char *template = g_build_filename(installation, "firmware/template", NULL);
    g_autofree char *link = g_build_filename(path, ".kakel", NULL);
    g_autoptr(GPtrArray) made = g_ptr_array_new_with_free_func(g_free);
    if (program && copy_folder(template, path, made) &&
        (symlink(program, link) == 0 || failed(link)))
        return true;
    for (unsigned i = made->len; i-- > 0;)
        g_remove(made->pdata[i]);
    return false;
}

int new_command(int argc, char **argv) {
    const Command command = {"kakel new", "Starts a small game in a new or empty folder.", "FOLDER",
                             (Option[]){{0}}};
    const char *path = parse_command(&command, argc, argv);
    if (!*path) {
        complain("the folder's name is empty");
        return STATUS_BAD_INPUT;
    }
    g_autofree char *installation = installation_folder();
    if (!installation || !is_free(path) || !make_project(path, installation))
        return STATUS_BAD_INPUT;
    g_autofree char *quoted = g_shell_quote(path);
    g_autofree char *shown = printable(quoted);
    printf("Made a game. To play it:\n\n    cd %s\n    make run\n\n"
           "The tutorial is %s/docs/tutorial.md\n",
           shown, installation);
    return STATUS_OK;
}
