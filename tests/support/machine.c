#include "tests/support/machine.h"

#include <stdio.h>
#include <stdlib.h>

struct machine machine;

static void record(MachineLog *log, uint64_t clock, uint32_t value) {
    assert_true(log->count < MACHINE_LOG_LENGTH);
    log->clocks[log->count] = clock;
    log->values[log->count++] = value;
}

static void on_event(void *context, const Event *event) {
    (void)context;
    if (event->kind == EVENT_ACCESS && event->access.address == SYS_IO + REPORT_OFFSET)
        record(&machine.reports, event->clock - 3, event->access.data);
    else if (event->kind == EVENT_TIMER_IRQ)
        record(&machine.timer_edges, event->clock, event->value);
    else if (event->kind == EVENT_IRQ)
        record(&machine.gpu_edges, event->clock, event->value);
    else if (event->kind == EVENT_UART)
        record(&machine.uart, event->clock + 1 - SYS_UART_BYTE_CLOCKS, event->value);
}

static void empty_logs(void) {
    machine.reports.count = machine.uart.count = 0;
    machine.timer_edges.count = machine.gpu_edges.count = 0;
}

static void power_up(unsigned profile, Program *program) {
    static uint64_t seed;
    machine_close(NULL);
    empty_logs();
    machine.program = program;
    machine.engine =
        engine_open(&(EngineConfig){ENGINE_BOTH, program, .has_cpu = true, .profile = profile,
                                    .seed = ++seed, .on_event = on_event});
    assert_non_null(machine.engine);
}

void machine_open(unsigned profile) {
    power_up(profile, NULL);
}

void machine_open_elf(const char *name) {
    char path[4096];
    const char *build = getenv("BUILD");
    snprintf(path, sizeof path, "%s/tests/firmware/%s.elf", build ? build : "build", name);
    Program *program = program_open(path);
    assert_non_null(program);
    power_up(program_profile(program), program);
}

int machine_set_up(void **state) {
    (void)state;
    machine_open(PROFILE_LARGE);
    return 0;
}

int machine_close(void **state) {
    (void)state;
    if (machine.engine)
        engine_close(machine.engine);
    if (machine.program)
        program_close(machine.program);
    machine.engine = NULL;
    machine.program = NULL;
    return 0;
}

void machine_begin(void) {
    code.count = 0;
    emit(upper(OPCODE_LUI, X_IO, SYS_IO));
    emit(upper(OPCODE_LUI, X_GPU, SYS_GPU));
}

void emit_report(unsigned source) {
    emit(store(SIZE_WORD, source, X_IO, REPORT_OFFSET));
}

void emit_report_csr(unsigned number) {
    emit(csr(CSR_SET, X_SCRATCH, number, 0));
    emit_report(X_SCRATCH);
}

void emit_report_load(unsigned base, int32_t offset) {
    emit(load(SIZE_WORD, X_SCRATCH, base, offset));
    emit_report(X_SCRATCH);
}

void emit_store_value(unsigned base, int32_t offset, uint32_t value) {
    emit_constant(X_SCRATCH, value);
    emit(store(SIZE_WORD, X_SCRATCH, base, offset));
}

void emit_csr_value(unsigned number, uint32_t value) {
    emit_constant(X_SCRATCH, value);
    emit(csr(CSR_WRITE, 0, number, X_SCRATCH));
}

static void expect_in_step(bool in_step) {
    if (!in_step)
        fail_msg("%s", engine_failure(machine.engine));
}

void machine_reset(void) {
    expect_in_step(engine_reset(machine.engine));
    empty_logs();
}

void machine_start(void) {
    emit(store(SIZE_WORD, 0, X_IO, SYS_EXIT));
    machine_reset();
    engine_load(machine.engine, SYS_RAM, code.words, code.count);
}

void machine_run_until(uint64_t clock) {
    expect_in_step(engine_run_until(machine.engine, clock));
}

const Event *machine_run_to_halt(void) {
    while (!engine_halt(machine.engine)) {
        assert_true(engine_clock(machine.engine) < 4 * GPU_FRAME_CLOCKS);
        machine_run_until(engine_clock(machine.engine) + 500);
    }
    return engine_halt(machine.engine);
}

void machine_run(void) {
    machine_start();
    const Halt *halt = &machine_run_to_halt()->halt;
    if (halt->trapped)
        fail_msg("trap %#x at %#x, with value %#x", halt->cause, halt->pc, halt->value);
}

void expect_log(const MachineLog *log, const uint32_t *values, size_t count) {
    for (size_t i = 0; i < count && i < log->count; i++)
        if (log->values[i] != values[i])
            fail_msg("value %zu is %#x, not %#x", i, log->values[i], values[i]);
    assert_int_equal(log->count, count);
}
