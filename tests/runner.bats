# tests/run.sh must never count a broken suite as a pass.

# run_script COMMANDS: runs them as a suite, beside a healthy suite of one test.
run_script() {
    printf '#!/bin/sh\n%s\n' "$1" > "$BATS_TEST_TMPDIR/subject"
    printf '#!/bin/sh\necho 1..1; echo ok 1\n' > "$BATS_TEST_TMPDIR/healthy"
    chmod +x "$BATS_TEST_TMPDIR"/{subject,healthy}
    run env BUILD="$BATS_TEST_TMPDIR" tests/run.sh "$BATS_TEST_TMPDIR"/{subject,healthy}
}

fails_with() {
    [ "$status" -eq 1 ]
    [ "${lines[-1]}" = "$1" ]
    [[ $output == *"$2"* ]]
}

@test "passes are added up over suites and groups" {
    run_script 'echo 1..2; echo ok 1; echo ok 2; echo 1..1; echo ok 1'
    [ "$status" -eq 0 ]
    [ "${lines[-1]}" = "4 passed, 0 failed" ]
}

@test "a failure is counted once, and its output is shown" {
    run_script 'echo 1..1; echo not ok 1; echo "# 3 is not 4"; exit 1'
    fails_with "1 passed, 1 failed" "3 is not 4"
}

@test "a skip is a failure" {
    run_script 'echo 1..1; echo "ok 1 lazy # skip"'
    fails_with "1 passed, 1 failed" "lazy"
}

@test "a crash after the last test is a failure" {
    run_script "echo 1..1; echo ok 1; kill -TERM \$\$"
    fails_with "2 passed, 1 failed" "killed by signal 15"
}

@test "a missing tool is a failure" {
    run_script 'no-such-tool'
    fails_with "1 passed, 1 failed" "status 127"
}

@test "a suite that reports no test is a failure" {
    run_script 'echo 1..0'
    fails_with "1 passed, 1 failed" "reported no test"
}

@test "a suite that stops short of its plan is a failure" {
    run_script 'echo 1..3; echo ok 1'
    fails_with "2 passed, 1 failed" "reported 1 of 3 tests"
}

@test "a suite that hangs is stopped, and is a failure" {
    TIME_LIMIT=2 run_script 'exec sleep 60'
    fails_with "1 passed, 1 failed" "ran out of time"
}

@test "a program gets the arguments after its colons, as they stand" {
    # shellcheck disable=SC2016 # for the script to expand
    printf '#!/bin/sh\necho 1..1; [ "$#$1$2" = "2a b*" ] && echo ok 1\n' > "$BATS_TEST_TMPDIR/subject"
    chmod +x "$BATS_TEST_TMPDIR/subject"
    run env BUILD="$BATS_TEST_TMPDIR" tests/run.sh "$BATS_TEST_TMPDIR/subject:a b:*"
    [ "${lines[-1]}" = "1 passed, 0 failed" ]
}

@test "a goal of make is one test, judged by its status and not by what it prints" {
    runner=$(realpath tests/run.sh)
    cd "$BATS_TEST_TMPDIR"
    printf 'good:\n\t@echo not ok 1\nbad/one:\n\t@echo ok 1; echo the cause; false\n' > Makefile
    run env BUILD=. JOBS=1 "$runner" make:good make:bad/one
    fails_with "1 passed, 1 failed" "the cause"
    [[ ${lines[1]} == *FAILED*2/2*bad-one* ]]
}
