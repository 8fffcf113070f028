# For bats files that run the kakel program. Each test works in an empty folder of its own.
# shellcheck disable=SC2034,SC2154 # bats sets $status and the like; the tests use these variables
bats_require_minimum_version 1.5.0

ROOT=$(realpath "$BATS_TEST_DIRNAME/..")
OUT=$(cd "$ROOT" && realpath "$BUILD")
KAKEL=$OUT/kakel
OBEY=$OUT/tests/firmware/obey.elf
HELLO=$OUT/demos/large/hello.elf
MODE7=$OUT/demos/large/mode7.elf

enter_test_folder() {
    mkdir "$BATS_TEST_TMPDIR/work"
    cd "$BATS_TEST_TMPDIR/work" || return
    unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
    export XDG_RUNTIME_DIR=$BATS_TEST_TMPDIR # where SDL would find a Wayland desktop
}

# Ends the background job in $running, if a test has left one.
stop_running() {
    if [ -n "${running:-}" ] && kill "$running" 2> /dev/null; then
        wait "$running" || true
    fi
}

# obey INPUT OPTIONS...: runs tests/firmware/obey.c headless.
obey() {
    printf '%b' "$1" > "$BATS_TEST_TMPDIR/input"
    run --separate-stderr "$KAKEL" run "$OBEY" --headless "${@:2}" < "$BATS_TEST_TMPDIR/input"
}

# expect_complaint STATUS WORDS: the last run ended so, with one line on stderr that holds them.
expect_complaint() {
    echo "status $status: $stderr"
    [ "$status" -eq "$1" ]
    [ "${#stderr_lines[@]}" -eq 1 ]
    [[ $stderr == "kakel: "*"$2"* ]]
}

# refuses WORDS ARGUMENTS...
refuses() {
    run --separate-stderr "$KAKEL" "${@:2}"
    expect_complaint 2 "$1"
    [ -z "$output" ]
}

# Repeats a command until it succeeds, for a minute or more.
eventually() {
    for _ in $(seq 1200); do
        "$@" && return
        sleep 0.05
    done
    echo "never came true: $*"
    return 1
}

differing_pixels() {
    compare -metric AE "$1" "$2" null: 2>&1 || true
}

# The colours in a picture, as RRGGBB on one line.
colours_of() {
    convert "$1" -depth 8 -unique-colors txt:- | sed -n 's/.*#\([0-9A-F]\{6\}\) .*/\1/p' | xargs
}
