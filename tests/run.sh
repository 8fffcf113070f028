#!/bin/sh
# Usage: run.sh SUITE...
# Runs bats files and cmocka programs, $JOBS at a time, and adds up their TAP reports. A skip is a
# failure, and so is a suite that crashes, hangs, reports no test or stops short of its plan.
set -eu

export BUILD="${BUILD:-build}"
TIME_LIMIT=${TIME_LIMIT:-600} # seconds for one suite
logs=$BUILD/tests/logs

# Reads a suite's output and prints "PASSED FAILED [what is wrong with the suite as a whole]".
judge() {
    awk -v status="$1" '
        /^1\.\.[0-9]+$/ { planned += substr($0, 4) }
        /^(not )?ok [0-9]+/ { if ($1 == "ok" && tolower($0) !~ /# skip/) passed++; else failed++ }
        END {
            ran = passed + failed
            if (status == 124) problem = "ran out of time"
            else if (status > 128) problem = "was killed by signal " (status - 128)
            else if (status != 0 && !failed) problem = "ended with status " status
            else if (!ran) problem = "reported no test"
            else if (ran != planned) problem = "reported " ran " of " (planned + 0) " tests"
            print passed + 0, failed + (problem != ""), problem
        }'
}

run_suite() {
    name=$(basename "$1")
    case $1 in
    *.bats) set -- bats --tap --print-output-on-failure "$1" ;;
    esac
    started=$(date +%s)
    status=0
    CMOCKA_MESSAGE_OUTPUT=TAP timeout --foreground --kill-after 5 "$TIME_LIMIT" "$@" \
        < /dev/null > "$logs/$name.log" 2>&1 || status=$?
    judge "$status" < "$logs/$name.log" > "$logs/$name.result"
    read -r passed failed problem < "$logs/$name.result"
    if [ "$failed" -eq 0 ]; then verdict=ok; else verdict=FAILED; fi
    printf '  %-9s %-28s %3d of %3d  %3d s%s\n' "$verdict" "$name" "$passed" \
        $((passed + failed)) $(($(date +%s) - started)) "${problem:+  $problem}"
}

if [ "${1:-}" = --suite ]; then
    run_suite "$2"
    exit
fi
if [ $# -eq 0 ]; then
    echo "usage: $0 SUITE..." >&2
    exit 2
fi

# A test that calls make must get what a user would, not our caller's settings.
unset MAKEFLAGS MAKELEVEL MFLAGS T V BOARD
mkdir -p "$logs"
printf '%s\0' "$@" | xargs -0 -n 1 -P "${JOBS:-1}" "$0" --suite

all_passed=0
all_failed=0
for suite; do
    name=$(basename "$suite")
    read -r passed failed problem < "$logs/$name.result"
    all_passed=$((all_passed + passed))
    all_failed=$((all_failed + failed))
    if [ "$failed" -ne 0 ]; then
        printf '\n--- %s%s\n' "$name" "${problem:+ $problem}"
        awk '!/^ok [0-9]+/ || tolower($0) ~ /# skip/' "$logs/$name.log"
    fi
done
echo "$all_passed passed, $all_failed failed"
[ "$all_failed" -eq 0 ]
