# The inspector in the window, driven by real clicks and keys, and its options.
# shellcheck disable=SC2154 # support/window sets $frame and $window
load support/kakel
load support/window

VIEWS=(palette tiles layer0 layer1 layer2 layer3 sprites registers copper timeline tile_memory
    sprite_memory)
# Parts of a window of 1280x960.
PICTURE=640x480+0+0
NOTES=640x432+0+528
VIEW=636x844+640+24
HOVER=640x92+640+868
ORANGE=FF9A4A

# Opens the inspector on a paused frame.
start_inspecting() {
    start '' "$KAKEL" run "$MODE7" --engine "$1"
    xdotool windowmove "$window" 0 0
    pause
    step 3
    xdotool key F1
}

# inspect_headless OPTIONS...: saves the views of the frame on show in views/.
inspect_headless() {
    "$KAKEL" run "$MODE7" --engine model --headless --frames $((frame + 1)) --inspect views "$@" \
        < /dev/null
}

# grab PART FILE
grab() {
    xwd -silent -id "$window" | convert xwd:- -crop "$1" +repage "$2"
}

# part_shows PART FILE [TOP]: as far as the file reaches, from its line TOP.
part_shows() {
    convert "$2" -crop "${1%%+*}+0+${3:-0}" +repage wanted.ppm
    grab "$(identify -format %wx%h wanted.ppm)+${1#*+}" seen.ppm
    [ "$(differing_pixels seen.ppm wanted.ppm)" = 0 ]
}

part_differs() {
    ! part_shows "$@"
}

click() {
    xdotool mousemove --window "$window" "$1" "$2" click "${3:-1}"
}

# The help is the one dim text on plain paper.
part_is_help() {
    grab $NOTES help.ppm && [ "$(colours_of help.ppm)" = '14171F 8791AB' ]
}

part_has() {
    grab "$1" part.ppm && [[ $(colours_of part.ppm) == *$2* ]]
}

part_is_blank() {
    grab "$1" part.ppm && [ "$(colours_of part.ppm)" = 1F2430 ]
}

has_size() {
    xdotool getwindowgeometry "$window" | grep -q " $1\$"
}

@test "F1 opens the inspector beside the RTL's picture, and Tab and clicks reach every view" {
    start_inspecting rtl
    inspect_headless --screenshot frame.png
    eventually part_shows $PICTURE frame.png
    for view in "${VIEWS[@]}"; do
        eventually part_shows $VIEW "views/$view.png"
        xdotool key Tab
    done
    xdotool key shift+Tab
    eventually part_shows $VIEW views/sprite_memory.png
    click 735 10
    eventually part_shows $VIEW views/tiles.png

    xdotool key F1
    convert frame.png -scale 200% expected.png
    eventually window_shows expected.png
    xdotool key Escape
    expect_end
}

@test "keys and clicks hide layers and stop at a row, as --hide and --row do" {
    start_inspecting model
    inspect_headless --hide 0,sprites --screenshot frame.png
    [ "$(differing_pixels views/picture.png frame.png)" -gt 1000 ]
    xdotool key 0
    click 570 492
    eventually part_shows $PICTURE views/picture.png
    xdotool key 4
    click 60 492
    eventually part_shows $PICTURE frame.png

    xdotool key --repeat 5 shift+Tab
    eventually part_shows $VIEW views/registers.png
    mv views/registers.png last.png
    inspect_headless --row 15
    [ "$(differing_pixels views/registers.png last.png)" -gt 0 ]
    # A drag that leaves the slider still moves it, and chooses no pixel.
    xdotool mousemove --window "$window" 400 516 mousedown 1 mousemove --window "$window" 20 300 \
        mouseup 1
    xdotool key shift+bracketright bracketleft
    eventually part_shows $VIEW views/registers.png
    part_is_help
}

@test "buttons set how a memory is read, as --texels does" {
    program=$OUT/tests/firmware/bug_palette.elf
    "$KAKEL" run "$program" --headless --frames 3 --inspect views --texels 1,16 < /dev/null
    start '' "$KAKEL" run "$program" --engine model
    xdotool windowmove "$window" 0 0 key F1 shift+Tab shift+Tab
    click 686 56 # 1 bpp
    click 950 56 # x2
    click 1090 56 # greys
    eventually part_shows $VIEW views/tile_memory.png
}

@test "--texels sets how the window starts" {
    start '' "$KAKEL" run "$OUT/tests/firmware/bug_palette.elf" --engine model --texels 1,16
    "$KAKEL" run "$OUT/tests/firmware/bug_palette.elf" --engine model --headless --frames 3 \
        --inspect views --texels 1,16 < /dev/null
    xdotool windowmove "$window" 0 0 key F1 shift+Tab shift+Tab
    eventually part_shows $VIEW views/tile_memory.png
}

@test "a warning shows in the window too" {
    start '' "$KAKEL" run "$OUT/tests/firmware/bug_sprites.elf" --engine model
    xdotool windowmove "$window" 0 0 key F1
    eventually part_has $NOTES $ORANGE
}

@test "after a long run, older writers are filled in while the window is paused" {
    start '' "$KAKEL" run "$OUT/demos/large/polygons.elf" --engine model
    xdotool windowmove "$window" 0 0 mousemove 0 1000
    pause
    step 200
    xdotool key F1
    eventually part_is_help
    eventually part_is_blank $HOVER
}

@test "a click on the picture pauses and explains it, and the pointer describes what is under it" {
    start '' "$KAKEL" run "$MODE7" --engine both
    xdotool windowmove "$window" 0 0 mousemove 0 1000 key F1
    eventually part_is_help
    click 320 400
    eventually title_matches 'paused at frame'
    eventually part_differs $NOTES help.ppm
    grab $NOTES first.ppm
    click 10 10
    eventually part_differs $NOTES first.ppm
    click 320 400
    eventually part_shows $NOTES first.ppm

    grab $HOVER before.ppm
    xdotool mousemove --window "$window" 900 200
    eventually part_differs $HOVER before.ppm
}

@test "a small window grows for the inspector, whose view scrolls, and shrinks again" {
    start '' "$KAKEL" run "$MODE7" --engine model
    pause
    xdotool windowmove "$window" 0 0 windowsize --sync "$window" 640 480
    xdotool key F1
    xdotool key --repeat 5 shift+Tab
    eventually has_size 1280x720
    inspect_headless
    eventually part_shows 636x604+640+24 views/registers.png
    click 900 300 5
    eventually part_shows 636x604+640+24 views/registers.png 48
    xdotool key Prior
    eventually part_shows 636x604+640+24 views/registers.png
    xdotool key F1
    eventually has_size 640x480
}

@test "every engine, and a replay, gives the same views with no window" {
    for engine in model rtl; do
        "$KAKEL" run "$MODE7" --engine $engine --headless --frames 4 --inspect "my $engine" \
            --print registers --explain '320, 400' --screenshot frame.png --trace run.trace \
            < /dev/null > $engine.txt
    done
    diff -r 'my model' 'my rtl'
    cmp model.txt rtl.txt
    [ "$(differing_pixels 'my rtl/picture.png' frame.png)" = 0 ]
    [[ $(< rtl.txt) == "$(< 'my rtl/registers.txt')"*320*400* ]]
    "$KAKEL" replay run.trace --headless --frames 4 --inspect replayed
    cmp replayed/picture.png 'my rtl/picture.png'
    "$KAKEL" view frame.png --engine model --headless --frames 2 --inspect viewed \
        --screenshot viewed.png
    [ "$(differing_pixels viewed/picture.png viewed.png)" = 0 ]
}

@test "what a program leaves when it exits can be inspected" {
    obey p --inspect views
    [ "$status" -eq 0 ]
    [ "$(colours_of views/picture.png)" = FF9050 ]
}

@test "a program with no debugging information has its writers named by function, or by address" {
    for part in debug all; do
        riscv64-unknown-elf-objcopy --strip-$part "$OUT/tests/firmware/bug_palette.elf" $part.elf
        "$KAKEL" run $part.elf --engine model --headless --frames 4 --explain 328,248 > $part.txt \
            < /dev/null
    done
    grep -F 'written by remove_boat (from main) in frame 0' debug.txt
    grep 'written by the code at 0x8000.... in frame 0' all.txt
}

@test "the inspector's options are checked before the run" {
    for point in 640,0 0,480 -1,0 5 1,2,3 1,x ''; do
        refuses '--explain takes X,Y from 0,0 to 639,479' run "$HELLO" --headless --explain="$point"
    done
    refuses "--hide takes a list of 0, 1, 2, 3 and sprites, not '4'" run "$HELLO" --hide 0,4
    for texels in 4 3,8 0,8 4,0 4,641 4,8,512 4,8,0,0; do
        refuses '--texels takes 1, 2, 4 or 8 bits' run "$HELLO" --texels $texels
    done
    refuses --row run "$HELLO" --row 480
    refuses "no view 'pallet'; the views are picture, palette," run "$HELLO" --print pallet
    touch file
    refuses "cannot make the folder 'file/views'" run "$HELLO" --headless --inspect file/views
}
