// `kakel pack`: art files to C for the SDK, or to images of the video memories.
#include <inttypes.h>

#include "sim/cli.h"
#include "sim/commands.h"
#include "tools/art/pack_job.h"
#include "tools/art/pack_steps.h"

enum { SCREEN_WIDTH = 640, SCREEN_HEIGHT = 480 };

static const char SUMMARY[] =
    "Turns art into OUT.c and OUT.h, with a C object named after each FILE, and OUT.d for make.\n"
    "\n"
    "  level.tmx, level.tmj, title.png   A scene. :load unpacks it from RAM even if it is alone\n"
    "  hero.json, coin.png:16x16, a.chr  A sprite sheet. :key, :stream[=N], :in=map, :in=tile\n"
    "  digits.png:font:8x8               A font. :key, and last of all :chars=0123456789\n"
    "  track.tmx:plane, sky.png:plane    Whole layers, as for Mode 7. They may :repeat\n"
    "  title.png:bitmap                  A bitmap layer. It may :repeat\n"
    "  walls.png:texture:64x64           Sources for the blitter, in TILE, :in=map or :in=sprite\n"
    "  blocks.png:tiles:16x16            Tiles in the picture's order, for a map of your own\n"
    "\n"
    ":name=NAME renames any of them. :4bpp and the like limit all but scenes and planes.";

static bool set_reserves(Pack *settings, const uint64_t *bytes) {
    for (Memory memory = 0; memory < MEMORY_PALETTE; memory++) {
        uint32_t size = memory_bytes(memory, settings->profile);
        if (bytes[memory] > size)
            return complain("cannot reserve %" PRIu64 " bytes of %s: the %s profile has %" PRIu32,
                            bytes[memory], memory_name(memory), profile_name(settings->profile),
                            size);
        settings->reserved[memory] = (bytes[memory] + 3) / 4 * 4;
    }
    return true;
}

static int pack_files(const Pack *settings, const char *stem, const char *const *operands,
                      unsigned count) {
    PackJob job;
    bool ok = pack_job_run(&job, settings, operands, count) && pack_write(&job.pack, stem);
    if (ok)
        pack_report(&job.pack, job.inputs, count);
    pack_job_free(&job);
    return ok ? STATUS_OK : STATUS_BAD_INPUT;
}

int pack_command(int argc, char **argv) {
    static const char *const SCREENS[] = {"640x480", "320x240", NULL};
    const char *profiles[PROFILE_COUNT + 1] = {0};
    for (unsigned i = 0; i < PROFILE_COUNT; i++)
        profiles[i] = profile_name(i);

    Pack settings = {.profile = PROFILE_LARGE};
    const char *stem = "art";
    unsigned halvings = 0;
    uint64_t layers = GPU_LAYER_COUNT, colours = 1, reserves[MEMORY_COUNT] = {0};
    const Option options[] = {
        {"out", "OUT", "The output's path, whose last part starts every name (art)", .text = &stem},
        {"profile", NULL, "The memories to fit (large)", .choice = &settings.profile,
         .choices = profiles},
        {"screen", NULL, "The mode that scenes are shown in (640x480)", .choice = &halvings,
         .choices = SCREENS},
        {"layers", "N", "The most layers that a map may take (4)", .number = &layers, .minimum = 1,
         .maximum = GPU_LAYER_COUNT},
        {"reserve-colours", "N", "Leave the last N to the program (1, the console's)",
         .number = &colours, .maximum = GPU_COLOUR_COUNT - 2},
        {"reserve-ram", "BYTES", "Leave so much RAM to the program",
         .number = &reserves[MEMORY_RAM]},
        {"reserve-map", "BYTES", "The same for MAP", .number = &reserves[MEMORY_MAP]},
        {"reserve-tile", "BYTES", "The same for TILE", .number = &reserves[MEMORY_TILE]},
        {"reserve-sprite", "BYTES", "The same for SPRITE", .number = &reserves[MEMORY_SPRITE]},
        {"raw", NULL, "For your own CPU: .bin, .mem and .coe images, and register values",
         .flag = &settings.raw},
        {0},
    };
    const Command command = {"kakel pack", SUMMARY, "FILE[:WORD]...", options};
    g_autofree const char **operands = g_new(const char *, argc);
    int count = parse_operands(&command, argc, argv, operands, argc);

    if (!*stem || g_str_has_suffix(stem, "/") || g_str_has_suffix(stem, ".c") ||
        g_str_has_suffix(stem, ".h")) {
        complain("--out takes a name with no extension, such as build/art, not '%s'", stem);
        return STATUS_BAD_INPUT;
    }
    g_autofree char *prefix = g_path_get_basename(stem);
    settings.prefix = prefix;
    settings.screen_width = SCREEN_WIDTH >> halvings;
    settings.screen_height = SCREEN_HEIGHT >> halvings;
    settings.layers = layers;
    settings.reserved[MEMORY_PALETTE] = 4 * colours;
    if (!set_reserves(&settings, reserves))
        return STATUS_BAD_INPUT;
    return pack_files(&settings, stem, operands, count);
}
