// What the libFuzzer targets share.
#ifndef TESTS_FUZZERS_FUZZER_H
#define TESTS_FUZZERS_FUZZER_H

#include <assert.h>
#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Writes a file in a scratch folder that is deleted at exit, and returns its path. Free that.
char *scratch_write(const char *name, const void *data, size_t size);

// Cuts the input at form feeds into the files `names`, and packs the first as `kakel pack` would,
// beside direct.png, indexed.png and noisy.png, of 32x32 pixels. The input's size picks the options
// and one of `words`, such as ":plane". Both lists end with NULL.
void pack_fuzzed(const uint8_t *data, size_t size, const char *const *names,
                 const char *const *words);

// An input read as a script. Past its end it is zeros.
typedef struct {
    const uint8_t *next, *end;
} Script;

static inline uint32_t script_take(Script *script, unsigned bytes) {
    uint32_t value = 0;
    for (unsigned i = 0; i < bytes && script->next < script->end; i++)
        value |= (uint32_t)*script->next++ << 8 * i;
    return value;
}

#endif
