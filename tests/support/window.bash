# For bats files that drive the window, on an X server of their own. Load support/kakel first.

setup_file() {
    Xvfb -displayfd 4 -screen 0 1400x1050x24 -nolisten tcp -noreset \
        4> "$BATS_FILE_TMPDIR/display" > "$BATS_FILE_TMPDIR/log" 2>&1 3>&- &
    export SERVER=$!
    eventually grep -q . "$BATS_FILE_TMPDIR/display"
}

teardown_file() {
    kill "$SERVER"
}

setup() {
    enter_test_folder
    DISPLAY=:$(cat "$BATS_FILE_TMPDIR/display")
    export DISPLAY
}

teardown() {
    stop_running
}

title_matches() {
    window=$(xdotool search --name '^Kakel: ') && [[ $(xdotool getwindowname "$window") =~ $1 ]]
}

# start INPUT COMMAND...: runs it, and waits until its window has the keyboard.
start() {
    printf %s "$1" > input
    "${@:2}" < input > printed 2> complaints 3>&- &
    running=$!
    eventually title_matches " - ${TITLE:-[0-9]+\.[0-9] frames/s}\$"
    xdotool windowfocus --sync "$window"
}

# Sets $frame to the one on show.
pause() {
    xdotool key p
    eventually title_matches 'paused at frame ([0-9]+)$'
    frame=${BASH_REMATCH[1]}
}

step() {
    xdotool key --repeat "$1" n
    frame=$((frame + $1))
    eventually title_matches "paused at frame $frame\$"
}

window_shows() {
    xwd -silent -id "$window" | convert xwd:- seen.png && [ "$(differing_pixels seen.png "$1")" = 0 ]
}

has_printed() {
    [ "$(xargs < printed)" = "$1" ]
}

# expect_end [STATUS]
expect_end() {
    ended=0
    wait "$running" || ended=$?
    running=
    [ "$ended" -eq "${1:-0}" ]
}
