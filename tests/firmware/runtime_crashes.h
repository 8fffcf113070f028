// The values of the buttons that runtime_crashes.c knows.
#ifndef TESTS_FIRMWARE_RUNTIME_CRASHES_H
#define TESTS_FIRMWARE_RUNTIME_CRASHES_H

enum {
    CRASH_NONE,
    CRASH_ASSERTION,
    CRASH_STACK_OVERFLOW,
    CRASH_NULL_CALL,
    CRASH_NULL_WRITE,
    CRASH_NO_STACK,
    CRASH_NO_HANDLER,
};

#endif
