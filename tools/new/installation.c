#include "tools/new/installation.h"

#include <glib.h>
#include <stdio.h>

#include "sim/cli.h"
#include "sim/commands.h"

char *installation_program(void) {
    g_autoptr(GError) error = NULL;
    char *program = g_file_read_link("/proc/self/exe", &error);
    if (!program)
        complain("cannot tell where this program is: %s", error->message);
    return program;
}

char *installation_folder(void) {
    g_autofree char *program = installation_program();
    if (!program)
        return NULL;
    g_autofree char *beside = g_path_get_dirname(program);
    // A build leaves a note of its source beside the program. No path is compiled in, so an
    // installation can be moved.
    g_autofree char *note = g_build_filename(beside, "source-folder", NULL);
    g_autofree char *folder = NULL;
    if (!g_file_get_contents(note, &folder, NULL, NULL))
        folder = g_canonicalize_filename("../share/kakel", beside);
    g_autofree char *rules = g_build_filename(folder, "mk/project/rules.mk", NULL);
    if (g_file_test(rules, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&folder);
    complain("the SDK is not in %s; `make install` puts it there", folder);
    return NULL;
}

int version_command(int argc, char **argv) {
    const Command command = {"kakel version", "Prints the version.", NULL, (Option[]){{0}}};
    parse_command(&command, argc, argv);
    puts("kakel " KAKEL_VERSION);
    return STATUS_OK;
}

int where_command(int argc, char **argv) {
    const Command command = {"kakel where",
                             "Prints the folder that holds the SDK, the RTL and the manual.", NULL,
                             (Option[]){{0}}};
    parse_command(&command, argc, argv);
    g_autofree char *folder = installation_folder();
    if (!folder)
        return STATUS_BAD_INPUT;
    puts(folder);
    return STATUS_OK;
}
