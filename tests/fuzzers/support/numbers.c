// Most changes to a text only break its syntax, so half of them swap one number for an awkward one.
#include <string.h>

#include "sim/random.h"
#include "tests/fuzzers/fuzzer.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

static const char *const NUMBERS[] = {
    "0",    "1",     "2",     "3",        "7",          "16",          "17",         "32",
    "33",   "255",   "256",   "1023",     "1024",       "8192",        "32767",      "65535",
    "-1",   "-9",    "65536", "16777216", "2147483647", "-2147483648", "4294967295", "1e300",
    "0.25", "1e-30", "-8192", "-32768",   "1000000",    "-16777216",
};

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    Random random = {seed};
    size_t start = random_below(&random, 2) && size ? random_below(&random, size) : size;
    while (start < size && !g_ascii_isdigit(data[start]))
        start++;
    size_t end = start;
    while (end < size && g_ascii_isdigit(data[end]))
        end++;
    const char *number = NUMBERS[random_below(&random, G_N_ELEMENTS(NUMBERS))];
    size_t length = strlen(number), new_size = size - (end - start) + length;
    if (start == end || new_size > room)
        return LLVMFuzzerMutate(data, size, room);
    memmove(data + start + length, data + end, size - end);
    memcpy(data + start, number, length);  // NOLINT(bugprone-not-null-terminated-result)
    return new_size;
}
