#include "sim/wave.h"

#include <dlfcn.h>
#include <glib.h>
#include <inttypes.h>
#include <string.h>

#include "sim/cli.h"
#include "sim/parameters.h"
#include "tools/new/installation.h"

enum { CLOCK_NANOSECONDS = 1000000000 / SYS_CLOCK_HZ };

// "N" or "N,M". Vertical blank's lines are the negative rows.
static bool parse_rows(const char *text, gint64 rows[2]) {
    g_auto(GStrv) parts = g_strsplit(text, ",", 0);
    guint count = g_strv_length(parts);
    return ((count == 1 || count == 2) &&
            g_ascii_string_to_signed(parts[0], 10, -GPU_BLANK_LINES, GPU_HEIGHT - 1, &rows[0],
                                     NULL) &&
            g_ascii_string_to_signed(parts[count - 1], 10, rows[0], GPU_HEIGHT - 1, &rows[1],
                                     NULL)) ||
           complain("--wave-rows takes a row, or the first and the last as in 100,103, from %d to "
                    "%d, not '%s'",
                    -GPU_BLANK_LINES, GPU_HEIGHT - 1, text);
}

bool wave_check_options(Wave *wave, bool has_frame, EngineKind kind) {
    if (!wave->path)
        return (!has_frame && !wave->rows) ||
               complain("--wave-frame and --wave-rows need --wave F.fst");
    if (kind == ENGINE_MODEL)
        return complain("--wave needs --engine rtl or both; the model has no signals");
    gint64 rows[2] = {-GPU_BLANK_LINES, GPU_HEIGHT - 1};
    if (wave->rows && !parse_rows(wave->rows, rows))
        return false;
    uint64_t start = wave->frame * GPU_FRAME_CLOCKS;
    wave->first = start + (GPU_BLANK_LINES + rows[0]) * GPU_LINE_CLOCKS;
    wave->end = start + (GPU_BLANK_LINES + rows[1] + 1) * GPU_LINE_CLOCKS;
    return true;
}

static void add_design(GPtrArray *words, const EngineConfig *config) {
    bool has_cpu = config->has_cpu || config->program;
    unsigned profile = config->program ? program_profile(config->program) : config->profile;
    g_ptr_array_add(words, g_strdup(has_cpu ? "system" : "gpu"));
    g_ptr_array_add(words, g_strdup_printf("-GPROFILE=%u", profile));
    Parameters parameters = parameters_of(profile, config->variant);
    for (unsigned i = 0; i < PARAMETER_COUNT && !has_cpu; i++)
        g_ptr_array_add(words,
                        g_strdup_printf("-G%s=%u", PARAMETER_RULES[i].name, parameters.values[i]));
    g_auto(GStrv) flags = g_strsplit(VERILATOR_FLAGS, " ", 0);
    for (char **flag = flags; *flag; flag++)
        g_ptr_array_add(words, g_strdup(*flag));
}

// Returns the library's path, to be freed with g_free.
static char *build_library(const EngineConfig *config) {
    g_autofree char *folder = installation_folder();
    if (!folder)
        return NULL;
    g_autofree char *cache = g_build_filename(g_get_user_cache_dir(), "kakel", NULL);
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(words, g_build_filename(folder, "tools", "wave_build.sh", NULL));
    g_ptr_array_add(words, g_canonicalize_filename(cache, NULL));
    add_design(words, config);
    g_ptr_array_add(words, NULL);

    g_autofree char *library = NULL;
    g_autoptr(GError) error = NULL;
    int status = 0;
    if (g_spawn_sync(folder, (char **)words->pdata, NULL, G_SPAWN_DEFAULT, NULL, NULL, &library,
                     NULL, &status, &error) &&
        g_spawn_check_wait_status(status, &error))
        return g_steal_pointer(&library);
    complain("cannot build the RTL for --wave: %s", error->message);
    return NULL;
}

bool wave_open(Wave *wave, const EngineConfig *config) {
    if (!draft_is_possible(wave->path))
        return false;
    g_autofree char *path = build_library(config);
    if (!path)
        return false;
    void *handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    const WaveDesign *library = handle ? dlsym(handle, "WAVE_DESIGN") : NULL;
    if (!library)
        return complain("cannot load the RTL for --wave: %s", dlerror());
    if (!draft_open(&wave->draft, wave->path))
        return false;
    wave->library = library;
    return true;
}

Harness *wave_start(Wave *wave, int seed) {
    Harness *harness = wave->library->design->open(seed);
    wave->file = wave->library->open(harness, wave->draft.name);
    return harness;
}

uint64_t wave_show(Wave *wave, uint64_t clock) {
    if (clock < wave->first)
        return wave->first - clock;
    if (clock >= wave->end || !wave->file)
        return UINT64_MAX;
    wave->library->show(wave->file, (wave->earlier + clock) * CLOCK_NANOSECONDS, CLOCK_NANOSECONDS);
    wave->has_clocks = true;
    return 1;
}

static void close_file(Wave *wave) {
    if (wave->file)
        wave->library->close(wave->file);
    wave->file = NULL;
}

bool wave_save(Wave *wave) {
    close_file(wave);
    if (!wave->has_clocks)
        return complain("%s is not saved: the run ended before those rows of frame %" PRIu64,
                        wave->path, wave->frame);
    wave->library = NULL;
    return draft_close(&wave->draft, true);
}

void wave_close(Wave *wave) {
    close_file(wave);
    if (wave->library)
        draft_discard(&wave->draft);
}
