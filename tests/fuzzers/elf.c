// An ELF file, through all that `kakel run` and `kakel load` take from one.
#include <stdlib.h>

#include "defs/kakel_defs.h"
#include "sim/postmortem.h"
#include "tests/fuzzers/fuzzer.h"
#include "tools/load/parcel.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autofree char *path = scratch_write("program.elf", data, size);
    Program *program = program_open(path);
    if (!program)
        return 0;
    free(parcel_of(program));
    report_trap(program, &(Halt){.trapped = true, .pc = SYS_RAM}, SYS_RAM + 8);
    program_close(program);
    return 0;
}
