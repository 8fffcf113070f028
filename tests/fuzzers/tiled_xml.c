// A Tiled map, tileset and template in XML, through fitting and packing.
#include "tests/fuzzers/fuzzer.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    pack_fuzzed(data, size, (const char *[]){"map.tmx", "set.tsx", "thing.tx", NULL},
                (const char *[]){"", ":load", ":plane", NULL});
    return 0;
}
