// `kakel image`: a program as files for $readmemh, one for each memory.
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "sim/cli.h"
#include "sim/commands.h"
#include "sim/program.h"

// No parameter of the RTL fills a memory that has no name here.
static const char *const FILE_NAMES[MEMORY_COUNT] = {
    [MEMORY_RAM] = "ram.mem",       [MEMORY_MAP] = "map.mem",         [MEMORY_TILE] = "tile.mem",
    [MEMORY_SPRITE] = "sprite.mem", [MEMORY_PALETTE] = "palette.mem",
};

// The whole memory, with `background` in each byte that the program leaves alone. Free it.
static uint32_t *contents(const Program *program, Memory memory, uint8_t background) {
    uint32_t bytes = memory_bytes(memory, program_profile(program));
    uint32_t *words = memset(allocate(bytes), background, bytes);
    program_fill(program, memory, words);
    return words;
}

static bool fills(const Program *program, Memory memory) {
    uint32_t *over_zeros = contents(program, memory, 0);
    uint32_t *over_ones = contents(program, memory, UINT8_MAX);
    bool found = false;
    for (uint32_t i = 0; i < memory_bytes(memory, program_profile(program)) / 4; i++)
        found |= over_zeros[i] != 0 || over_ones[i] != UINT32_MAX;
    free(over_zeros);
    free(over_ones);
    return found;
}

static bool write_image(const Program *program, Memory memory, const char *folder) {
    char path[PATH_MAX + NAME_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, FILE_NAMES[memory]);
    FILE *file = fopen(path, "w");
    if (!file)
        return complain("cannot write %s: %s", path, strerror(errno));

    uint32_t *words = contents(program, memory, 0);
    for (uint32_t i = 0; i < memory_bytes(memory, program_profile(program)) / 4; i++)
        fprintf(file, "%08" PRIx32 "\n", words[i]);
    free(words);

    bool failed = ferror(file);
    if (fclose(file) != 0 || failed)
        return complain("cannot write %s: %s", path, strerror(errno));
    return true;
}

static bool write_images(const Program *program, const char *path, const char *folder) {
    for (Memory memory = 0; memory < MEMORY_COUNT; memory++)
        if (!FILE_NAMES[memory] && fills(program, memory))
            return complain("%s has data for %s, which no image can fill", path,
                            memory_name(memory));
    if (mkdir(folder, S_IRWXU | S_IRWXG | S_IRWXO) != 0 && errno != EEXIST)
        return complain("cannot make the folder %s: %s", folder, strerror(errno));
    for (Memory memory = 0; memory < MEMORY_COUNT; memory++)
        if (FILE_NAMES[memory] && !write_image(program, memory, folder))
            return false;
    return true;
}

int image_command(int argc, char **argv) {
    static const char SUMMARY[] =
        "Writes ram.mem, map.mem, tile.mem, sprite.mem and palette.mem into FOLDER, for\n"
        "$readmemh. Each has a line for every word that the program's profile gives that memory.";
    static const Option NO_OPTIONS[] = {{0}};
    // A Command has one operand, so the program is read first and then what follows it.
    static const Command FIRST = {"kakel image", SUMMARY, "PROG.elf FOLDER", NO_OPTIONS};
    static const Command REST = {"kakel image PROG.elf", SUMMARY, "FOLDER", NO_OPTIONS};
    const char *path = parse_command(&FIRST, argc < 2 ? argc : 2, argv);
    const char *folder = parse_command(&REST, argc - 1, argv + 1);

    Program *program = program_open(path);
    if (!program)
        return STATUS_BAD_INPUT;
    bool ok = write_images(program, path, folder);
    program_close(program);
    return ok ? STATUS_OK : STATUS_BAD_INPUT;
}
