# --input, --save-input and --record. ImageMagick reads the GIFs.
load support/kakel

setup() {
    enter_test_folder
}

play() {
    "$KAKEL" run "$1" --engine model --headless "${@:2}" < /dev/null
}

delays() {
    identify -format '%T\n' "$1" | xargs
}

@test "--input reaches the buttons and the keyboard on every engine" {
    printf 'Kakel input, format 1\n1 up b2\n2 +Z\n3 -Z\n' > some.input
    for engine in rtl model both; do
        obey k --engine $engine --frames 5 --input some.input
        [ "$(xargs <<< "$output")" = '0000 2001 0000 0010 0000' ]
    done
}

@test "--save-input writes what was played, and can replace the file played" {
    printf 'Kakel input, format 1\n1 B2 up\n2 up b2\n3 +z\n9 a\n' > some.input
    play "$HELLO" --frames 5 --input some.input --save-input some.input
    [ "$(grep -v '^#' some.input | paste -s -d /)" = 'Kakel input, format 1/1 up b2/3 +Z' ]
}

@test "a bad file or option is refused before the run, and leaves nothing" {
    refuses 'cannot read none: No such file' run "$HELLO" --headless --input none
    refuses 'cannot read .: Is a directory' run "$HELLO" --headless --input .
    refuses 'over the limit of 64 MiB' run "$HELLO" --headless --input /dev/zero
    refuses 'cannot write no/a' run "$HELLO" --headless --save-input no/a
    refuses 'cannot write no/a.gif' run "$HELLO" --headless --record no/a.gif
    refuses 'need --record' run "$HELLO" --headless --record-small
    refuses 'less than --frames' run "$HELLO" --record a.gif --record-from 5 --frames 5
    refuses 'from 2 to' run "$HELLO" --record a.gif --record-every 1
    refuses 'cannot open a window' run "$HELLO" --record a.gif
    [ -z "$(ls)" ]
}

@test "a GIF's pictures are the frames, exactly while they have few colours" {
    play "$MODE7" --dac 222 --frames 10 --record-from 3 --record-every 3 --record a.gif
    convert a.gif -coalesce picture-%d.png
    for picture in 0 1 2; do
        play "$MODE7" --dac 222 --frames $((4 + 3 * picture)) --screenshot frame.png
        [ "$(differing_pixels picture-$picture.png frame.png)" = 0 ]
    done
    [ ! -e picture-3.png ]
}

@test "a GIF with too many colours stays close, and --record-small halves it" {
    play "$MODE7" --frames 21 --record a.gif --record-small --screenshot frame.png
    [ "$(identify -format %k frame.png)" -gt 256 ]
    convert a.gif -coalesce -delete 0--2 last.png
    convert frame.png -scale 50% frame.png
    [ "$(identify -format %wx%h last.png)" = 320x240 ]
    decibels=$(compare -metric PSNR last.png frame.png null: 2>&1) || true
    [ "${decibels%.*}" -ge 40 ]
}

@test "a GIF loops, and lasts as long as its frames do on a board" {
    play "$MODE7" --frames 100 --record a.gif --record-small
    [ $(($(delays a.gif | tr ' ' +))) -eq 168 ]
    [[ $(delays a.gif) =~ ^([34]\ ){49}[34]$ ]]
    identify -verbose 'a.gif[0]' | grep 'Iterations: 0'
}

@test "a GIF holds only what changes" {
    play "$HELLO" --frames 200 --record-from 4 --record still.gif
    [ "$(delays still.gif)" = 330 ]
    play "$MODE7" --frames 7 --record-from 4 --record moving.gif
    [ "$(identify -format '%[opaque] ' moving.gif | tr TF tf)" = 'true false ' ]
}

@test "a GIF ends with the picture that the program left" {
    obey p --engine model --record a.gif
    convert a.gif -coalesce -delete 0--2 last.png
    [ "$(colours_of last.png)" = FF9050 ]
}

@test "a GIF that cannot be written in full leaves the earlier file" {
    echo precious > a.gif
    limited() (trap '' XFSZ && ulimit -f 8 && play "$MODE7" --frames 9 --record a.gif)
    run --separate-stderr limited
    expect_complaint 2 'cannot write a.gif: File too large'
    [ "$(cat a.gif*)" = precious ]
}
