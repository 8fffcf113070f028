// The kakel program: picks a command.
#include <stdio.h>
#include <string.h>

#include "sim/cli.h"
#include "sim/commands.h"

static const struct {
    const char *name, *help;
    int (*run)(int argc, char **argv);
} COMMANDS[] = {
    {"run", "Run a program on the RTL, the model or both", run_command},
    {"replay", "Play a trace of bus accesses on the GPU", replay_command},
    {"fuzz", "Compare the RTL with the model on random scenes", fuzz_command},
    {"image", "Write a program's memories as files for $readmemh", image_command},
    {"load", "Send a program to a board, and be its terminal", load_command},
    {"view", "Show a Tiled map or a PNG through the GPU", view_command},
    {"pack", "Turn maps, sprite sheets and pictures into C or memory images", pack_command},
    {"new", "Start a game project", new_command},
    {"where", "Print the folder of the SDK, the RTL and the manual", where_command},
    {"version", "Print the version", version_command},
};
enum { COMMAND_COUNT = sizeof COMMANDS / sizeof COMMANDS[0] };

static void print_help(void) {
    puts("Usage: kakel COMMAND [options]\n\nSimulates the Kakel GPU and its system.\n");
    for (int i = 0; i < COMMAND_COUNT; i++)
        printf("  %-7s %s\n", COMMANDS[i].name, COMMANDS[i].help);
    puts("\n`kakel COMMAND --help` lists a command's options.");
}

int main(int argc, char **argv) {
    if (argc < 2) {
        complain("the command is missing; see kakel --help");
        return STATUS_BAD_INPUT;
    }
    const char *name = strcmp(argv[1], "--version") == 0 ? "version" : argv[1];
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        print_help();
        return STATUS_OK;
    }
    for (int i = 0; i < COMMAND_COUNT; i++)
        if (strcmp(name, COMMANDS[i].name) == 0)
            return COMMANDS[i].run(argc - 1, argv + 1);
    complain("unknown command '%s'; see kakel --help", name);
    return STATUS_BAD_INPUT;
}
