// For programs that check themselves: the first failure is printed, and the exit status is 1.
#ifndef TESTS_FIRMWARE_SDK_CHECK_H
#define TESTS_FIRMWARE_SDK_CHECK_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(condition) check(condition, #condition, __LINE__)

static inline void check(bool holds, const char *condition, int line) {
    if (holds)
        return;
    printf("line %d: %s\n", line, condition);
    exit(1);
}

#endif
