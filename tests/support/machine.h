// A test rig for the whole system. It runs the RTL and the model in lockstep, so every expectation
// holds for both, and any call fails the test if they differ. There is one machine at a time.
//
// A program shows a value by *reporting* it: a store to an unused system register.
#ifndef TESTS_SUPPORT_MACHINE_H
#define TESTS_SUPPORT_MACHINE_H

#include "tests/support/assembler.h"
#include "tests/support/rig.h"

// machine_begin leaves SYS_IO and SYS_GPU in two registers. The emit_ functions use a third.
enum { X_SCRATCH = 29, X_GPU = 30, X_IO = 31 };
enum { REPORT_OFFSET = SYS_IO_SPAN - 4, MACHINE_LOG_LENGTH = 65536 };

typedef struct {
    size_t count;
    uint64_t clocks[MACHINE_LOG_LENGTH];
    uint32_t values[MACHINE_LOG_LENGTH];
} MachineLog;

// Each log is emptied at reset. A report's clock is the first of its instruction.
extern struct machine {
    Engine *engine;
    Program *program;  // NULL unless opened with an ELF file
    MachineLog reports, timer_edges, gpu_edges, uart;
} machine;

// Powers up, with noise in all memories or with an ELF file from $BUILD/tests/firmware/.
void machine_open(unsigned profile);
void machine_open_elf(const char *name);
// A cmocka set-up for the large profile, and a teardown.
int machine_set_up(void **state);
int machine_close(void **state);
#define MACHINE_TEST(name) cmocka_unit_test_setup_teardown(name, machine_set_up, machine_close)

// Starts a new program, whose next instruction will start at MACHINE_FIRST_CLOCK.
enum { MACHINE_FIRST_CLOCK = 37 };
void machine_begin(void);
void emit_report(unsigned source);
void emit_report_csr(unsigned number);
void emit_report_load(unsigned base, int32_t offset);
// These take 4 clocks to set up their value, and then store it or write it.
void emit_store_value(unsigned base, int32_t offset, uint32_t value);
void emit_csr_value(unsigned number, uint32_t value);

void machine_reset(void);
// Ends the program with an exit, resets, and loads it.
void machine_start(void);
void machine_run_until(uint64_t clock);
// Fails if the CPU has not halted after a few frames.
const Event *machine_run_to_halt(void);
// Starts the program and runs it to its exit.
void machine_run(void);

void expect_log(const MachineLog *log, const uint32_t *values, size_t count);
#define EXPECT_REPORTS(...)                                                                        \
    expect_log(&machine.reports, (const uint32_t[]){__VA_ARGS__},                                  \
               COUNT_OF(((const uint32_t[]){__VA_ARGS__})))

#endif
