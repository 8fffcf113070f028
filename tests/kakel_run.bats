# `kakel run` with no window.
# shellcheck disable=SC2154 # bats sets $stderr
load support/kakel

setup() {
    enter_test_folder
}

teardown() {
    stop_running
}

@test "help lists the commands and the options" {
    run -0 "$KAKEL" --help
    [[ $output == *run*fuzz* ]]
    run -0 "$KAKEL" run --help
    [[ $output == *"--engine rtl|model|both"*--headless*--frames*--screenshot* ]]
}

@test "each mistake in usage gets one line and status 2" {
    refuses "the command is missing"
    refuses "unknown command 'walk'" walk
    refuses "PROG.elf is missing" run
    refuses "unexpected argument 'b'" run a b
    refuses "unknown option '--fast'" run "$HELLO" --fast
    refuses "unknown option '-x'" run "$HELLO" -xy
    refuses "--frames needs a value" run "$HELLO" --frames
    refuses "--screenshot needs a value" run "$HELLO" --screenshot --engine
    refuses "--help takes no value" run --help=1
    refuses "--headless takes no value" run "$HELLO" --headless=1
    refuses "--engine takes rtl|model|both, not 'fpga'" run "$HELLO" --engine fpga
    for frames in 0 -1 1x '' 1.5 0x 4294967296 99999999999999999999999; do
        refuses "--frames takes a whole number" run "$HELLO" --frames "$frames"
    done
    for dac in '' 44 4444 409 4-4+4; do
        refuses "--dac takes three digits" run "$HELLO" --dac "$dac"
    done
}

@test "both demos run in lockstep" {
    run -0 "$KAKEL" run "$HELLO" --engine both --headless --frames 5
    [[ $output == *"Hello from Kakel!"* ]]
    "$KAKEL" run "$MODE7" --engine both --headless --frames 120
}

@test "the RTL and the model save the same screenshot" {
    for engine in rtl model; do
        "$KAKEL" run "$MODE7" --engine $engine --headless --frames 8 --dac 3-3-2 --screenshot $engine.png
    done
    cmp rtl.png model.png
    [ "$(identify -format %wx%h rtl.png)" = 640x480 ]
    [ "$(identify -format %k rtl.png)" -gt 20 ]
}

@test "a mismatch is named, saved as three pictures, and gives status 1" {
    run -1 --separate-stderr "$OUT/tests/broken_kakel" run "$HELLO" --engine both --headless --frames 9
    [[ ${stderr_lines[0]} =~ frame\ ([0-9]),\ row\ ([0-9]+),\ x\ ([0-9]+):\ pixels\ differ:\ RTL\ #(.{6}),\ model\ #(.{6}) ]]
    place="1x1+${BASH_REMATCH[3]}+${BASH_REMATCH[2]}"
    [ "$(colours_of "kakel-mismatch-rtl.png[$place]")" = "${BASH_REMATCH[4]^^}" ]
    [ "$(colours_of "kakel-mismatch-model.png[$place]")" = "${BASH_REMATCH[5]^^}" ]
    [ "$(colours_of "kakel-mismatch-mask.png[$place]")" = FFFFFF ]

    differing=$(differing_pixels kakel-mismatch-rtl.png kakel-mismatch-model.png)
    [[ ${stderr_lines[1]} == *"kakel-mismatch-mask.png; pixels that differ: $differing" ]]
    convert -size 640x480 xc:black black.png
    [ "$(differing_pixels kakel-mismatch-mask.png black.png)" = "$differing" ]
}

@test "a bad VGA signal is named, and gives status 1" {
    run --separate-stderr "$OUT/tests/broken_kakel" run "$HELLO" --headless --frames 9
    expect_complaint 1 "frame 5, line 10 of vertical blank: bad VGA signal: vsync is late or lost"
}

@test "the program's exit status is kakel's" {
    for engine in rtl model both; do
        for code in 0 42 255; do
            obey "x\\x$(printf %02x $code)" --engine $engine
            [ "$status" -eq $code ]
            [ -z "$stderr" ]
        done
    done
}

@test "every byte goes from stdin through the UART to stdout" {
    for byte in $(seq 0 45) $(seq 47 255); do printf '%b' "\\x$(printf %02x "$byte")"; done > bytes
    for engine in rtl model both; do
        { printf e && cat bytes && printf .; } | "$KAKEL" run "$OBEY" --headless --engine $engine > echoed
        cmp bytes echoed
    done
}

@test "a byte still on the wire at the exit is printed" {
    obey q --engine both
    [ "$status $output" = "0 !" ]
}

@test "each trap is reported with its cause, address and function" {
    while read -r letter name cause; do
        obey "$letter" --engine both
        expect_complaint 1 "the program trapped: $cause"
        [[ $stderr =~ ,\ at\ (0x[0-9a-f]{8})\ in\ $name ]]
        [ "$(riscv64-unknown-elf-addr2line -fe "$OBEY" "${BASH_REMATCH[1]}" | head -1)" = "$name" ]
    done << EOF
l load_from load access fault reading 0x20000000
L load_from misaligned load from 0x80000102
s store_to store access fault writing 0x00000000
S store_to misaligned store to 0x80000101
j call instruction access fault on a jump to 0x00000000
J call misaligned jump to 0x80000002
i run_nonsense illegal instruction 0xffffffff
c call_environment environment call
b hit_breakpoint breakpoint
r recurse store access fault
EOF
    [[ $stderr == *"probably a stack overflow" ]]
}

@test "a crash in the library names its caller" {
    for engine in rtl model; do
        for case in 1:abort 2:__assert_func 3:memset; do
            obey "m${case%:*}" --engine $engine
            expect_complaint 1 "in ${case#*:}, called from 0x"
            [[ $stderr =~ (0x[0-9a-f]{8})\ in\ misuse_library$ ]]
            [[ $(riscv64-unknown-elf-addr2line -e "$OBEY" "${BASH_REMATCH[1]}") == *obey.c:* ]]
        done
    done
}

@test "a function's name stays text, and may be missing" {
    original=$OBEY
    OBEY=changed.elf
    riscv64-unknown-elf-objcopy --redefine-sym $'load_from=a\e[2J\n%s' "$original" $OBEY
    obey l
    expect_complaint 1 'in a\x1b[2J\x0a%s'
    riscv64-unknown-elf-strip "$original" -o $OBEY
    obey l
    expect_complaint 1 "in no known function"
}

@test "sleep that nothing can end is reported, unless --frames ends it" {
    for letter in w W; do
        obey $letter --engine model
        expect_complaint 1 "sleeps for ever"
        from_model=$stderr
        obey $letter --engine rtl
        expect_complaint 1 "in sleep_on"
        [ "$stderr" = "$from_model" ]
    done
    obey w --engine model --frames 9
    [ "$status" -eq 0 ]
}

@test "a long sleep until the alarm is not" {
    obey a --engine both
    [ "$status" -eq 7 ]
}

@test "unloaded memory holds noise that follows the seed" {
    obey n --engine rtl --seed 5
    [[ $output =~ ^[0-9a-f]{8}$ ]]
    noise=$output
    obey n --engine model --seed 5
    [ "$output" = "$noise" ]
    obey n --engine rtl --seed 6
    [ "$output" != "$noise" ]
}

# The program sets a backdrop of FF9050 in mid-frame, and exits.
@test "a screenshot is a whole frame after the exit, through the profile's DAC or the one given" {
    obey p --engine both --screenshot large.png
    [ "$(colours_of large.png)" = FF9050 ]
    obey p --engine both --screenshot given.png --dac 111
    [ "$(colours_of given.png)" = FFFF00 ]
    OBEY=$OUT/tests/firmware/medium/obey.elf obey p --engine both --screenshot medium.png
    [ "$(colours_of medium.png)" = FF9955 ]
    OBEY=$OUT/tests/firmware/small/obey.elf obey p --engine both --screenshot small.png
    [ "$(colours_of small.png)" = FF9255 ]
}

@test "a screenshot that cannot be written is refused before the run" {
    refuses "cannot write no/such.png: No such file" run "$HELLO" --headless --screenshot no/such.png
    refuses "cannot write .: it is not a regular file" run "$HELLO" --headless --screenshot .
    refuses "the name is empty" run "$HELLO" --headless --screenshot ''
}

@test "a failed write leaves the earlier file whole, and nothing else" {
    echo earlier > shot.png
    with_a_full_disk() (
        trap '' XFSZ
        ulimit -f 1
        "$KAKEL" run "$MODE7" --engine model --headless --frames 8 --screenshot shot.png
    )
    run --separate-stderr with_a_full_disk
    expect_complaint 2 "cannot write shot.png: File too large"
    [ "$(cat shot.png)" = earlier ]
    [ "$(ls -A)" = shot.png ]
}

@test "Ctrl-C ends the run and saves the screenshot" {
    env --default-signal=INT "$KAKEL" run "$HELLO" --headless --screenshot shot.png > printed 3>&- &
    running=$!
    eventually grep -q Hello printed
    kill -INT $running
    ended=0
    wait $running || ended=$?
    running=
    [ $ended -eq 130 ]
    [ "$(identify -format %wx%h shot.png)" = 640x480 ]
}

@test "with no display, kakel points to --headless" {
    refuses "cannot open a window" run "$HELLO"
    [[ $stderr == *--headless* ]]
}

@test "with no display, make run saves a picture, says where, and ends" {
    rm -f "$OUT/hello.png"
    run -0 make -C "$ROOT" BUILD="$BUILD" run DEMO=hello FRAMES=5
    [[ $output == *"Hello from Kakel"*"saved the last frame as $BUILD/hello.png"* ]]
    [ "$(colours_of "$OUT/hello.png")" = "000055 FFFFFF" ]
}

@test "make run for a board leaves the default build of the demo alone" {
    cp "$OUT/demos/kart.elf" before.elf
    run -0 make -C "$ROOT" BUILD="$BUILD" run BOARD=nexys3 ENGINE=model FRAMES=1
    [[ $output == *"running 1 frame without"*"$BUILD/kart.png"* ]]
    cmp before.elf "$OUT/demos/kart.elf"
}

@test "make run refuses an unknown demo or engine" {
    run -2 make -C "$ROOT" BUILD="$BUILD" run DEMO=nonesuch
    [[ $output == *"there is no demo 'nonesuch'; the demos are "*mode7* ]]
    run -2 make -C "$ROOT" BUILD="$BUILD" run ENGINE='a; b'
    [[ $output == *"--engine takes rtl|model|both, not 'a; b'"* ]]
}
