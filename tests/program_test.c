// No truncation or damage gets past the ELF reader without one line of complaint.
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "sim/random.h"
#include "tests/support/rig.h"

enum { EDGE_BYTES = 1024, SEED = 1 };  // the headers and tables lie at the two ends

static uint8_t elf[1 << 20];
static size_t elf_size;
static char path[4096];

static int read_hello(void **state) {
    (void)state;
    const char *build = getenv("BUILD");
    snprintf(path, sizeof path, "%s/demos/hello.elf", build ? build : "build");
    FILE *file = fopen(path, "rb");
    if (!file)
        return -1;
    elf_size = fread(elf, 1, sizeof elf, file);
    snprintf(path, sizeof path, "%s/tests/damaged.elf", build ? build : "build");
    return fclose(file);
}

static void write_elf(void) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(elf, 1, elf_size, file), elf_size);
    assert_int_equal(fclose(file), 0);
}

// Opens the file and, if it is taken, uses all of it. Checks the number of lines on stderr.
static bool is_accepted(void) {
    static uint32_t words[GPU_MEMORY_SPAN / 4];
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    int saved = dup(STDERR_FILENO);
    dup2(ends[1], STDERR_FILENO);
    Program *program = program_open(path);
    dup2(saved, STDERR_FILENO);
    close(saved);
    close(ends[1]);

    char text[4096];
    int lines = 0;
    for (ssize_t i = read(ends[0], text, sizeof text); i > 0; i--)
        lines += text[i - 1] == '\n';
    close(ends[0]);
    assert_int_equal(lines, program == NULL);
    if (!program)
        return false;
    for (Memory memory = 0; memory < MEMORY_COUNT; memory++)
        program_fill(program, memory, words);
    program_function_at(program, SYS_RAM);
    program_close(program);
    return true;
}

TEST(every_truncation_is_refused) {
    write_elf();
    assert_true(is_accepted());
    for (size_t length = elf_size; length-- > 0;) {
        if (length > EDGE_BYTES && length < elf_size - EDGE_BYTES && length % 251)
            continue;
        assert_int_equal(truncate(path, (off_t)length), 0);
        assert_false(is_accepted());
    }
}

TEST(damaged_headers_are_refused_or_harmless) {
    print_message("seed %d\n", SEED);
    Random random = {SEED};
    int refused = 0;
    for (int round = 0; round < 600; round++) {
        size_t at = round % 2 ? random_below(&random, 320)
                              : elf_size - 1 - random_below(&random, EDGE_BYTES);
        uint8_t sound = elf[at];
        elf[at] = random_below(&random, 2) ? 0xff : random_word(&random);
        write_elf();
        refused += !is_accepted();
        elf[at] = sound;
    }
    assert_in_range(refused, 30, 570);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_truncation_is_refused),
        cmocka_unit_test(damaged_headers_are_refused_or_harmless),
    };
    return cmocka_run_group_tests(tests, read_hello, NULL);
}
