#!/bin/sh
# Usage: run.sh SUITE...
# Runs suites in the order given, $JOBS at a time, and adds up their TAP reports. A suite is a bats
# file, PROGRAM[:ARGUMENT...] that prints TAP, or make:GOAL, which counts as one test. A skip is a
# failure, and so is a suite that crashes, hangs, reports no test or stops short of its plan.
# $JUNIT, if set, names a file for the results as JUnit XML.
set -eu

export BUILD="${BUILD:-build}"
time_limit=${TIME_LIMIT:-600} # seconds for one suite
logs=${LOGS:-$BUILD/tests/logs}

name_of() {
    case $1 in
    make:*) echo "${1#make:}" ;;
    *) echo "${1##*/}" ;;
    esac | tr ':/' '--'
}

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

run_goal() {
    echo 1..1
    verdict=ok
    report=$(make JOBS=1 "$1" 2>&1) || verdict='not ok'
    echo "$verdict 1 make $1"
    printf '%s\n' "$report" | sed 's/^/# /'
}

# run_suite PLACE SUITE leaves NAME.log, and "SECONDS PASSED FAILED [problem]" in NAME.result.
run_suite() {
    place=$1
    name=$(name_of "$2")
    case $2 in
    *.bats) set -- bats --tap --print-output-on-failure "$2" ;;
    make:*) set -- "$0" --goal "${2#make:}" ;;
    *)
        set -f && IFS=:
        # shellcheck disable=SC2086 # split at the colons
        set -- $2
        unset IFS
        ;;
    esac
    started=$(date +%s)
    status=0
    env -u TIME_LIMIT -u LOGS -u JUNIT CMOCKA_MESSAGE_OUTPUT=TAP \
        timeout --foreground --kill-after 5 "$time_limit" "$@" \
        < /dev/null > "$logs/$name.log" 2>&1 || status=$?
    echo "$(($(date +%s) - started)) $(judge "$status" < "$logs/$name.log")" > "$logs/$name.result"
    read -r seconds passed failed problem < "$logs/$name.result"
    if [ "$failed" -eq 0 ]; then verdict=ok; else verdict=FAILED; fi
    printf '  %-9s %-7s %-36s %3d of %3d  %3d s%s\n' "$verdict" "$place" "$name" "$passed" \
        $((passed + failed)) "$seconds" "${problem:+  $problem}"
}

write_junit() {
    echo '<?xml version="1.0" encoding="UTF-8"?>'
    echo '<testsuites>'
    for suite; do
        name=$(name_of "$suite")
        read -r seconds passed failed problem < "$logs/$name.result"
        jq --raw-input --slurp --raw-output --from-file "$(dirname "$0")/junit.jq" \
            --arg name "$name" --arg seconds "$seconds" --arg problem "$problem" "$logs/$name.log"
    done
    echo '</testsuites>'
}

case ${1:-} in
--suite) run_suite "$2" "$3"; exit ;;
--goal) run_goal "$2"; exit ;;
'') echo "usage: $0 SUITE..." >&2 && exit 2 ;;
esac

# A test that calls make must get what a user would, not our caller's settings.
unset MAKEFLAGS MAKELEVEL MFLAGS T V BOARD SHARD
mkdir -p "$logs"
[ -z "${JUNIT:-}" ] || rm -f -- "$JUNIT"
number=0
for suite; do
    number=$((number + 1))
    printf '%s\0' "$number/$#" "$suite"
done | xargs -0 -n 2 -P "${JOBS:-1}" "$0" --suite
[ -z "${JUNIT:-}" ] || write_junit "$@" > "$JUNIT"

all_passed=0
all_failed=0
for suite; do
    name=$(name_of "$suite")
    read -r seconds passed failed problem < "$logs/$name.result"
    all_passed=$((all_passed + passed))
    all_failed=$((all_failed + failed))
    if [ "$failed" -ne 0 ]; then
        printf '\n--- %s%s\n' "$name" "${problem:+ $problem}"
        awk '!/^ok [0-9]+/ || tolower($0) ~ /# skip/' "$logs/$name.log"
    fi
done
echo "$all_passed passed, $all_failed failed"
[ "$all_failed" -eq 0 ]
