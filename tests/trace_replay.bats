#!/usr/bin/env bats
# kakel run --trace, and kakel replay.
load support/kakel

setup() {
    enter_test_folder
}

teardown() {
    stop_running
}

# trace LINE...
trace() {
    printf '%s\n' 'Kakel trace, format 1' "$@" > t.trace
}

# Replays t.trace in lockstep, which also checks every read, and expects run.png.
replays_alike() {
    "$KAKEL" replay t.trace --engine both --headless --screenshot replay.png
    cmp run.png replay.png
}

@test "a run's trace is the same from either engine, and replays to the same picture" {
    "$KAKEL" run "$MODE7" --headless --frames 4 --engine rtl --dac 343 --trace rtl.trace
    "$KAKEL" run "$MODE7" --headless --frames 4 --engine model --dac 343 --trace t.trace \
        --screenshot run.png
    cmp rtl.trace t.trace
    [ "$(tail -n 1 t.trace)" = "3360000 end" ]
    replays_alike
}

@test "so do a game with the copper, one with the blitter, and one that is driven by interrupts" {
    for demo in small/kart medium/raycaster small/pong; do
        "$KAKEL" run "$OUT/demos/$demo.elf" --headless --frames 12 --engine model --trace t.trace \
            --screenshot run.png
        [ "$(colours_of run.png | wc -w)" -gt 4 ]
        replays_alike
    done
}

@test "a restart is a reset in the trace" {
    "$KAKEL" run "$HELLO" --headless --engine model --serial port --trace t.trace \
        --screenshot run.png > /dev/null 3>&- &
    # shellcheck disable=SC2034 # stop_running uses it
    running=$!
    eventually test -c port
    "$KAKEL" load "$MODE7" --port port --no-terminal
    stop_running
    [ "$(grep -c ' reset$' t.trace)" -ge 2 ]
    "$KAKEL" replay t.trace --engine model --headless --screenshot replay.png
    cmp run.png replay.png
}

@test "memory that is not loaded has the noise of the trace's seed, or of --seed" {
    trace 'seed 5' '0 write 40 1'
    for option in '' --seed=5 --seed=1; do
        "$KAKEL" replay t.trace --engine model --headless --hashes $option > "hashes$option"
    done
    cmp hashes hashes--seed=5
    run ! cmp hashes hashes--seed=1
}

@test "it ends at the end, after a whole frame if there is none, or when --frames says" {
    last_frame() {
        "$KAKEL" replay t.trace --engine model --headless --hashes "$@" | tail -n 1 | cut -d ' ' -f 2
    }
    trace '840000 end'
    [ "$(last_frame)" = 0 ]
    [ "$(last_frame --frames 3)" = 2 ]
    trace '900000 write 40 1'
    [ "$(last_frame)" = 2 ]
    [ "$(last_frame --frames 1)" = 0 ]
}

@test "a read that gives something else fails, with its line" {
    trace '0 write 1000 123456' '0 read 1000 123457'
    for engine in rtl model; do
        run --separate-stderr "$KAKEL" replay t.trace --headless --engine $engine
        expect_complaint 1 't.trace:3: the read of 01000 gives 00123456, but the trace has 00123457'
    done
}

@test "so does a write that waits a frame for the blitter" {
    trace '0 write 230 ff0fff'
    printf '0 write 218 0\n%.0s' {1..40} >> t.trace
    for engine in rtl model; do
        run --separate-stderr "$KAKEL" replay t.trace --headless --engine $engine
        expect_complaint 1 'not done after a whole frame'
    done
}

@test "the model takes any parameters, and the RTL says that it does not" {
    trace 'SPRITE_BYTES 262144' 'LAYERS 3' 'SPRITES 7' 'HAS_COPPER 0' '0 load ffffc 1234' \
        '0 read 4 49cd' '0 read 20 703fa' '0 read ffffc 1234'
    "$KAKEL" replay t.trace --headless --engine model
    refuses '--engine model takes any' replay t.trace --headless
}

@test "a trace can come through a pipe" {
    trace '0 read 4 31cd' '9 end'
    gzip < t.trace | gunzip | "$KAKEL" replay /dev/stdin --headless
}

@test "bad files and paths are refused before anything runs" {
    refuses 'cannot read missing' replay missing --headless
    refuses 'not plain text' replay /dev/zero --headless
    truncate -s 1025M huge
    refuses 'over the limit of 1024 MiB' replay huge --headless
    trace '0 write 40'
    refuses 't.trace:2: the data is missing' replay t.trace --headless
    refuses 'cannot write no/t.trace' run "$HELLO" --headless --trace no/t.trace
}
