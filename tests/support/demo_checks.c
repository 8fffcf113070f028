#include "tests/support/demo_checks.h"

#include <stdio.h>

#include "tests/support/rig.h"

enum { AFTERMATH_FRAMES = 10 };
// Until a program has committed, the screen shows the colours that the last run left.
enum { STALE_FRAMES = 2 };

static char verdict[512];
#define wrong(...) (snprintf(verdict, sizeof verdict, __VA_ARGS__), verdict)

static const Audit *run(const Play *play, EngineKind kind, uint64_t seed) {
    const Audit *audit = audit_open(play->program, play->input, kind, seed);
    audit_run_until(play->frames ? play->frames : audit_input_end() + AFTERMATH_FRAMES);
    return audit;
}

static const char *check_states(const Play *play, const Audit *audit) {
    g_auto(GStrv) wanted = g_strsplit(play->states ? play->states : "", " ", 0);
    g_auto(GStrv) lines = g_strsplit(audit->said->str, "\n", 0);
    char **next = wanted;
    for (char **line = lines; *line && *next; line++) {
        g_auto(GStrv) choices = g_strsplit(*next, "|", 0);
        next += g_strv_contains((const char *const *)choices, *line);
    }
    if (!*next)
        return NULL;
    g_autofree char *said = g_strjoinv(" ", lines);
    return wrong("in %u frames it should say '%s', but says '%.300s'", audit->frames, play->states,
                 said);
}

const char *check_timing(const Play *play) {
    const Audit *audit = run(play, ENGINE_MODEL, 1);
    print_message("# %u frames leave %d%% of the CPU (in frame %u), %d%% of a row's sprites and "
                  "%d%% of a raster row\n",
                  audit->frames, 100 - (int)audit->cpu, audit->busiest_frame,
                  100 - (int)audit->sprites, 100 - (int)audit->raster);
    const Faults *missed = &audit->missed_frames, *late = &audit->late_rows;
    const Faults *dropped = &audit->dropped_rows;
    if (late->count)
        return wrong("%u late raster rows, from row %u of frame %u", late->count, late->first_row,
                     late->first_frame);
    if (missed->count)
        return wrong("%u missed frames, from frame %u", missed->count, missed->first_frame);
    if (dropped->count)
        return wrong("%u rows drop sprites, from row %u of frame %u", dropped->count,
                     dropped->first_row, dropped->first_frame);
    return check_states(play, audit);
}

static const char *compare(const Audit *audit, const GArray *hashes, const char *said,
                           unsigned first_frame, const char *cause) {
    for (unsigned frame = first_frame; frame < audit->frames; frame++)
        if (g_array_index(audit->hashes, uint64_t, frame) != g_array_index(hashes, uint64_t, frame))
            return wrong("%s changes frame %u", cause, frame);
    return strcmp(audit->said->str, said) != 0 ? wrong("%s changes what it says", cause) : NULL;
}

const char *check_repeats(const Play *play) {
    const Audit *audit = run(play, ENGINE_MODEL, 1);
    g_autoptr(GArray) hashes = g_array_copy(audit->hashes);
    g_autofree char *said = g_strdup(audit->said->str);
    audit = run(play, ENGINE_MODEL, 2);
    if (compare(audit, hashes, said, 0, "--seed 2"))
        return verdict;
    audit_reset();
    audit_run_until(hashes->len);
    return compare(audit, hashes, said, STALE_FRAMES, "a reset");
}

const char *check_lockstep(const Play *play) {
    return check_states(play, run(play, ENGINE_BOTH, 3));
}
