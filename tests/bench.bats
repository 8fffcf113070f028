# The benchmark program's report. No figure is checked, only that there is one.

setup() {
    bench=$BUILD/bench/bench
    json=$BATS_TEST_TMPDIR/bench.json
}

@test "one benchmark gives one line of the table and one member of bench.json" {
    run "$bench" "$BATS_TEST_TMPDIR" --only model/mode7-320
    [ "$status" -eq 0 ]
    [[ $output =~ ^model/mode7-320\ +[0-9]+\.[0-9]\ +frames\ per\ CPU-second$ ]]
    jq -e 'keys == ["model/mode7-320"] and .[] > 0' "$json"
}

@test "a name that matches nothing is refused, and the last results stay" {
    echo last > "$json"
    run "$bench" "$BATS_TEST_TMPDIR" --only mode
    [ "$status" -eq 2 ]
    [[ $output == *"no benchmark or group is named mode;"* ]]
    [ "$(cat "$json")" = last ]
}

@test "a benchmark that cannot run fails, and gives no figure" {
    run "$bench" "$BATS_TEST_TMPDIR" --demos missing --only model/missing
    [ "$status" -eq 1 ]
    [[ $output == *"model/missing could not be measured"* ]]
    [ ! -e "$json" ]
}

@test "the generated map is packed and viewed, and seconds keep their digits" {
    ln -s "$(realpath "$BUILD/kakel")" "$BATS_TEST_TMPDIR/kakel"
    for name in pack/small view/small; do
        run "$bench" "$BATS_TEST_TMPDIR" --only $name
        [ "$status" -eq 0 ]
        [[ $output =~ ^$name\ +[0-9.]{4,}\ +seconds$ ]]
        jq -e '.[] > 0' "$json"
    done
}

@test "a demo's trace is recorded and replayed" {
    ln -s "$(realpath "$BUILD/kakel")" "$(realpath "$BUILD/demos")" "$BATS_TEST_TMPDIR"
    "$bench" "$BATS_TEST_TMPDIR" --only replay/small
    jq -e '.["replay/small"] > 0' "$json"
}

@test "a demo is timed on the one engine that is asked for" {
    ln -s "$(realpath "$BUILD/demos")" "$BATS_TEST_TMPDIR"
    "$bench" "$BATS_TEST_TMPDIR" --demos 'qix road' --only model/qix
    jq -e 'keys == ["model/qix"] and .[] > 0' "$json"
}
