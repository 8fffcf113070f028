// A file of input. One that is taken must mean the same when it is saved and read again.
#include <string.h>

#include "sim/input_file.h"
#include "tests/fuzzers/fuzzer.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    InputFile file, again;
    if (!input_file_parse(&file, "input", (const char *)data, size))
        return 0;
    g_autoptr(GString) saved = g_string_new(NULL);
    input_file_print_heading(saved);
    for (size_t i = 0; i < file.count; i++)
        input_file_print_line(saved, &file.lines[i]);
    bool taken = input_file_parse(&again, "saved", saved->str, saved->len);
    assert(taken);
    for (size_t i = 0; i < file.count; i++) {
        FrameInput first = file.lines[i].input, second = input_file_at(&again, file.lines[i].frame);
        assert(first.buttons == second.buttons && first.keyboard.count == second.keyboard.count);
        assert(memcmp(first.keyboard.bytes, second.keyboard.bytes, first.keyboard.count) == 0);
    }
    input_file_free(&file);
    input_file_free(&again);
    return 0;
}
