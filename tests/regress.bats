# `make regress`: its shards, and its JUnit XML.

list_jobs() {
    make BUILD="$BATS_TEST_TMPDIR/build" regress-list "$@"
}

# report_on TAP [STATUS]: prints what an XML parser finds in the report of a suite that says that.
report_on() {
    printf '%b' "$1" > "$BATS_TEST_TMPDIR/tap"
    printf '#!/bin/sh\ncat %s; exit %s\n' "$BATS_TEST_TMPDIR/tap" "${2:-0}" > "$BATS_TEST_TMPDIR/<a&b>"
    chmod +x "$BATS_TEST_TMPDIR/<a&b>"
    BUILD=$BATS_TEST_TMPDIR JUNIT=$BATS_TEST_TMPDIR/junit.xml tests/run.sh "$BATS_TEST_TMPDIR/<a&b>" \
        > /dev/null || true
    python3 -X utf8 - "$BATS_TEST_TMPDIR/junit.xml" << 'END'
import sys, xml.etree.ElementTree as xml
for suite in xml.parse(sys.argv[1]).getroot():
    print(suite.get("name"), suite.get("tests"), suite.get("failures"))
    for case in suite:
        print(case.get("name"), *(failure.text.strip() for failure in case), sep="|")
END
}

@test "every job is in exactly one shard" {
    all=$(list_jobs | sort)
    [ -z "$(uniq -d <<< "$all")" ]
    for count in 2 5; do
        [ "$(for i in $(seq "$count"); do list_jobs SHARD="$i/$count"; done | sort)" = "$all" ]
    done
}

@test "the jobs hold every demo in lockstep, ten seeds, coverage and the long suites" {
    jobs=$(list_jobs)
    for demo in firmware/demos/*/; do
        grep -q ":lockstep:$(basename "$demo")$" <<< "$jobs"
    done
    [ "$(grep -c '^make:scenes/' <<< "$jobs")" -eq 10 ]
    grep -qx make:coverage <<< "$jobs"
    grep -qx make:test-long <<< "$jobs"
}

@test "a shard that does not exist is refused" {
    for shard in 0/2 3/2 1/0 2 1/2/3 01/2 a/b '' 1/4 '1/2 ' 1/99999999999999999999; do
        run tools/regress_shard.sh "$shard" one two three
        [ "$status" -eq 2 ]
        [[ $output == "SHARD must be i/n"*"'$shard'" ]]
    done
    run list_jobs SHARD=3/2
    [ "$status" -eq 2 ]
}

@test "the XML is well formed whatever a test prints, and keeps its text" {
    run report_on '1..3\nok 1 - <"a"> & \\n é\nnot ok 2 b\n# ]]> \x01\x00\xff end\nok 3 c # SKIP\n' 1
    [ "${lines[0]}" = '<a&b> 3 2' ]
    [ "${lines[1]}" = '<"a"> & \n é' ]
    [ "${lines[2]}" = 'b|not ok 2 b' ]
    [ "${lines[3]}" = '# ]]> ��� end' ]
    [ "${lines[4]}" = 'c # SKIP|ok 3 c # SKIP' ]
}

@test "a suite that dies is a failure in the XML, with its last words" {
    run report_on 'no such file\n' 3
    [ "$output" = $'<a&b> 1 1\nthe suite as a whole|ended with status 3\nno such file' ]
}

@test "one suite alone waits for no synthesis, and a GPU's suite for no firmware" {
    run make -n BUILD="$BATS_TEST_TMPDIR/build" test T='gpu_window fuzz'
    [[ $output == *fuzz.bats* && $output != *synth.sh* && $output != *venv* ]]
    run make -n BUILD="$BATS_TEST_TMPDIR/build" test T=gpu_window
    [[ $output == *gpu_window_test* && $output != *riscv64* ]]
}
