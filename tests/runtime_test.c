// The C run-time: start-up, restarting, the standard streams, interrupts and crashes.
#include <string.h>

#include "tests/firmware/runtime_crashes.h"
#include "tests/support/machine.h"

static const char *printed(void) {
    static char text[MACHINE_LOG_LENGTH + 1];
    for (size_t i = 0; i < machine.uart.count; i++)
        text[i] = (char)machine.uart.values[i];
    text[machine.uart.count] = '\0';
    return text;
}

static void expect_exit(unsigned status, const char *text) {
    const Halt *halt = &machine_run_to_halt()->halt;
    assert_false(halt->trapped);
    assert_int_equal(halt->exit_status, status);
    assert_string_equal(printed(), text);
}

#define RUNTIME_OUTPUT(run)                                                                        \
    "data 1234 56\nbss 0, constructed 1\nthread 78 0, errno 0\nart 11 22 33\n"                     \
    "zeroed art 0 0 0\n" run " run\nheap 1 0\nA\ncopied 75\n"

TEST(a_program_starts_rightly_and_again_after_reset) {
    const char *names[] = {"runtime", "small/runtime"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        machine_open_elf(names[i]);
        expect_exit(42, RUNTIME_OUTPUT("first"));
        machine_reset();
        expect_exit(42, RUNTIME_OUTPUT("later"));
    }
}

TEST(an_interrupt_keeps_the_registers_and_stdin_is_the_uart) {
    machine_open_elf("runtime_interrupts");
    assert_true(engine_send_uart(machine.engine, 'k'));
    expect_exit(0, "cause 80000007, moved 0, read k\n");
}

static const Halt *expect_crash(unsigned crash, uint32_t cause, const char *function) {
    machine_reset();
    engine_set_buttons(machine.engine, crash);
    const Halt *halt = &machine_run_to_halt()->halt;
    assert_true(halt->trapped);
    assert_int_equal(halt->cause, cause);
    const char *name = program_function_at(machine.program, halt->pc);
    assert_non_null(name);
    assert_string_equal(name, function);
    return halt;
}

TEST(a_crash_halts_with_its_cause_and_function_and_harms_no_later_run) {
    machine_open_elf("runtime_crashes");
    assert_int_equal(expect_crash(CRASH_NULL_WRITE, CAUSE_STORE_FAULT, "write_null")->value, 8);
    assert_int_equal(expect_crash(CRASH_NULL_CALL, CAUSE_FETCH_FAULT, "call_null")->value, 0);
    assert_in_range(expect_crash(CRASH_STACK_OVERFLOW, CAUSE_STORE_FAULT, "overflow_stack")->value,
                    SYS_RAM - 64, SYS_RAM);
    expect_crash(CRASH_NO_STACK, CAUSE_ECALL, "trap_with_no_stack");
    expect_crash(CRASH_NO_HANDLER, CAUSE_EBREAK, "kakel_interrupt");
    expect_crash(CRASH_ASSERTION, CAUSE_EBREAK, "__assert_func");
    assert_non_null(strstr(printed(), "crash != CRASH_ASSERTION"));

    machine_reset();
    engine_set_buttons(machine.engine, CRASH_NONE);
    expect_exit(0, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_program_starts_rightly_and_again_after_reset),
        cmocka_unit_test(an_interrupt_keeps_the_registers_and_stdin_is_the_uart),
        cmocka_unit_test(a_crash_halts_with_its_cause_and_function_and_harms_no_later_run),
    };
    return cmocka_run_group_tests(tests, NULL, machine_close);
}
