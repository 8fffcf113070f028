// Aseprite's JSON, through fitting and packing.
#include "tests/fuzzers/fuzzer.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    pack_fuzzed(data, size, (const char *[]){"sheet.json", NULL},
                (const char *[]){"", ":stream", ":key", ":2bpp", ":stream=2:in=tile", NULL});
    return 0;
}
