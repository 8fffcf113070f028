// Reads a trace's file, and writes one.
#include <errno.h>
#include <glib.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#include "defs/kakel_defs.h"
#include "sim/cli.h"
#include "sim/draft.h"
#include "sim/trace.h"

enum { WORDS_A_LINE = 8, BLOCK_BYTES = 1 << 16 };

// It may be a pipe, or endless. Reading stops once the parser is sure to refuse it.
static bool read_text(FILE *file, const char *path, GString *text) {
    struct stat status;
    if (fstat(fileno(file), &status) == 0 && status.st_size > TRACE_MAX_BYTES)
        return complain("%s is over the limit of %d MiB", path, TRACE_MAX_BYTES >> 20);
    char block[BLOCK_BYTES];
    for (size_t got; text->len <= TRACE_MAX_BYTES && (got = fread(block, 1, sizeof block, file));) {
        g_string_append_len(text, block, (gssize)got);
        if (memchr(block, '\0', got))
            break;
    }
    return !ferror(file) || complain("cannot read %s: %s", path, strerror(errno));
}

bool trace_read(Trace *trace, const char *path) {
    *trace = (Trace){0};
    FILE *file = fopen(path, "rb");
    if (!file)
        return complain("cannot read %s: %s", path, strerror(errno));
    g_autoptr(GString) text = g_string_new("");
    bool read = read_text(file, path, text);
    fclose(file);
    return read && trace_parse(trace, path, text->str, text->len);
}

static void print_settings(const Trace *trace, FILE *file) {
    unsigned profile = 0;
    Variant variant = 0;
    parameters_find(&trace->parameters, &profile, &variant);
    fprintf(file, TRACE_HEADING TRACE_FORMAT "\nprofile %s\n", profile_name(profile));
    Parameters defaults = parameters_of(profile, VARIANT_FULL);
    for (unsigned i = 0; i < PARAMETER_COUNT; i++)
        if (trace->parameters.values[i] != defaults.values[i])
            fprintf(file, "%s %" PRIu32 "\n", PARAMETER_RULES[i].name, trace->parameters.values[i]);
    fprintf(file, "dac %03x\nseed %" PRIu64 "\n", trace->dac_bits, trace->seed);
}

// Returns how many of the steps have gone on the line.
static size_t print_load(const TraceStep *steps, size_t count, FILE *file) {
    fprintf(file, "load %05" PRIx32, steps->address);
    size_t taken = 0;
    do
        fprintf(file, " %08" PRIx32, steps[taken++].data);
    while (taken < MIN(count, WORDS_A_LINE) && steps[taken].kind == STEP_LOAD &&
           steps[taken].address == steps->address + 4 * taken);
    return taken;
}

static void print_access(const TraceStep *step, FILE *file) {
    bool writes = step->kind == STEP_WRITE;
    fprintf(file, "%s %05" PRIx32, writes ? "write" : "read", step->address);
    if (writes || step->is_checked)
        fprintf(file, " %08" PRIx32, step->data);
    if (writes && step->write_mask != 0xf)
        fprintf(file, " %x", step->write_mask);
}

bool trace_print(const Trace *trace, FILE *file) {
    print_settings(trace, file);
    for (size_t i = 0; i < trace->count;) {
        const TraceStep *step = &trace->steps[i];
        fprintf(file, "%" PRIu64 " ", step->clock);
        if (step->kind == STEP_RESET)
            fputs("reset", file);
        else if (step->kind != STEP_LOAD)
            print_access(step, file);
        i += step->kind == STEP_LOAD ? print_load(step, trace->count - i, file) : 1;
        fputc('\n', file);
    }
    if (trace->end)
        fprintf(file, "%" PRIu64 " end\n", trace->end);
    return !ferror(file);
}

bool trace_save(const Trace *trace, const char *path) {
    Draft draft;
    if (!draft_open(&draft, path) || !draft_close(&draft, trace_print(trace, draft.file)))
        return false;
    return !trace->is_full ||
           complain("%s ends early, at the limit of %d accesses, resets and loaded words", path,
                    TRACE_MAX_STEPS);
}
