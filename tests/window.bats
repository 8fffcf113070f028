# The window, on an X server of this file's own, driven by real key presses.
# shellcheck disable=SC2154 # support/window sets $frame and $window
load support/kakel
load support/window

# The frame on show as it is with no keys pressed.
save_untouched() {
    "$KAKEL" run "$MODE7" --engine model --headless --frames $((frame + 1)) \
        --screenshot untouched.png < /dev/null
}

@test "make run shows a demo from the RTL; it pauses, steps, steers and quits" {
    start '' make -C "$ROOT" BUILD="$BUILD" run DEMO=mode7
    title_matches 'mode7.elf on rtl'
    pause
    step 8
    save_untouched
    convert untouched.png -scale 200% expected.png
    eventually window_shows expected.png

    xdotool keydown Left
    step 8
    xdotool keyup Left
    save_untouched
    xwd -silent -id "$window" | convert xwd:- -scale 50% steered.png
    [ "$(differing_pixels steered.png untouched.png)" -gt 10000 ]

    xdotool key p
    eventually title_matches 'frames/s$'
    xdotool key Escape
    expect_end
}

@test "a resized window centres the picture at a whole scale" {
    start '' "$KAKEL" run "$MODE7" --engine model
    pause
    save_untouched
    xdotool windowmove "$window" 0 0
    while read -r width height scale; do
        xdotool windowsize "$window" "$width" "$height"
        convert untouched.png -scale "$scale" -background black -gravity center \
            -extent "${width}x$height" expected.png
        eventually window_shows expected.png
    done << EOF
1278 1000 100%
1380 980 200%
640 480 100%
EOF
}

@test "F12 saves the frame on show, under a name that is free" {
    echo precious > kakel-001.png
    start '' "$KAKEL" run "$MODE7" --engine model
    pause
    xdotool key F12
    eventually grep -q 'saved kakel-002.png' complaints
    save_untouched
    cmp kakel-002.png untouched.png
    [ "$(cat kakel-001.png)" = precious ]
}

@test "each key is its button on both engines, however short the tap" {
    start k "$KAKEL" run "$OBEY" --engine both
    expected=0000
    button=1
    for key in Up Down Left Right z x Return BackSpace w s a d f g e q; do
        xdotool key --delay 0 $key
        expected+=$(printf ' %04x 0000' $button)
        button=$((2 * button))
        eventually has_printed "$expected"
    done
    xdotool key Escape
    expect_end
}

@test "a program that reads the keyboard gets text, P and N included, and Ctrl+P pauses" {
    start '' "$KAKEL" run "$OUT/tests/firmware/sdk_keyboard.elf" --engine both
    eventually has_printed ready
    xdotool type 'Pun 42, {ok}?'
    xdotool key Home
    eventually has_printed 'ready Pun 42, {ok}?<+home><-home>'
    xdotool key ctrl+p
    eventually title_matches 'paused at frame'
    xdotool key Escape
    expect_end
}

@test "what is played in the window replays to the same frame" {
    start '' "$KAKEL" run "$MODE7" --engine model --save-input my.input --screenshot played.png
    pause
    xdotool keydown Left keydown Up
    step 8
    xdotool keyup Left key Right
    step 8
    xdotool key Escape
    expect_end
    xdotool keyup Up
    grep "^# It ends with --frames $((frame + 1))\$" my.input
    "$KAKEL" run "$MODE7" --engine model --headless --frames $((frame + 1)) --input my.input \
        --screenshot replayed.png < /dev/null
    cmp played.png replayed.png
    save_untouched
    run ! cmp played.png untouched.png
}

@test "the window is never faster than the board" {
    before=$(date +%s%N)
    "$KAKEL" run "$HELLO" --engine model --frames 61
    [ $(($(date +%s%N) - before)) -ge $((60 * 16800000)) ]
}

@test "the picture that a program leaves stays until Esc" {
    TITLE='exited 0' start p "$KAKEL" run "$OBEY"
    convert -size 1280x960 'xc:#ff9050' expected.png
    xdotool key p n
    eventually window_shows expected.png
    xdotool key Escape
    expect_end
}

@test "an exit or a trap is reported at once, and gives its status after Esc" {
    TITLE='exited 42' start 'x*' "$KAKEL" run "$OBEY"
    grep 'exited 42' complaints
    xdotool key Escape
    expect_end 42
    TITLE=trapped start i "$KAKEL" run "$OBEY"
    grep 'illegal instruction' complaints
    xdotool key Escape
    expect_end 1
}

@test "with --frames, an exit or a trap closes the window" {
    run -42 "$KAKEL" run "$OBEY" --frames 99 <<< 'x*'
    run -1 "$KAKEL" run "$OBEY" --frames 99 <<< i
    [[ $output == *"illegal instruction"* ]]
}

@test "Ctrl-C ends a run that waits for a full pipe, and saves the screenshot" {
    mkfifo pipe
    exec 5<> pipe
    run ! dd if=/dev/zero of=pipe oflag=nonblock
    env --default-signal=INT "$KAKEL" run "$HELLO" --screenshot shot.png > pipe 3>&- &
    running=$!
    eventually grep -qs pipe_w /proc/$running/task/*/wchan
    kill -INT $running
    eventually test -e shot.png
    expect_end 130
}

@test "the viewer scrolls by the arrow keys, and Enter goes back" {
    convert -seed 1 -size 150x100 xc: +noise Random -threshold 50% -scale 800% picture.png
    start '' "$KAKEL" view picture.png --engine both --scroll 400,100
    pause
    xdotool keydown Right keydown z
    step 2
    xdotool keyup Right keyup z keydown Up
    step 3
    xdotool keyup Up
    title_matches 'picture.png at 528,76 on both'
    convert picture.png -crop 640x480+528+76 +repage -scale 200% expected.png
    eventually window_shows expected.png
    xdotool key Return
    step 1
    title_matches 'at 400,100 '
    xdotool key Escape
    expect_end
}
