// A trace. One that is taken must be taken again once it is saved, and save as the same text.
#include "sim/trace.h"

#include <stdlib.h>

#include "tests/fuzzers/fuzzer.h"

// NULL if it is refused.
static char *read_and_save(const char *text, size_t length, size_t *saved_length) {
    Trace trace;
    if (!trace_parse(&trace, "trace", text, length))
        return NULL;
    char *saved = NULL;
    FILE *stream = open_memstream(&saved, saved_length);
    trace_print(&trace, stream);
    fclose(stream);
    trace_free(&trace);
    return saved;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    size_t length = 0;
    char *once = read_and_save((const char *)data, size, &length);
    char *twice = once ? read_and_save(once, length, &length) : NULL;
    assert(g_strcmp0(once, twice) == 0);
    free(once);
    free(twice);
    return 0;
}
