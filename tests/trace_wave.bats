#!/usr/bin/env bats
# --wave, read back by GTKWave's fst2vcd.
load support/kakel

setup() {
    enter_test_folder
    export XDG_CACHE_HOME="$OUT/tests/wave cache"
    printf '%s\n' 'Kakel trace, format 1' 'dac 888' '0 load 1000 120000' '0 write 40 1' \
        '1072000 write 1000 340000' '1100000 end' > t.trace
}

# changes NAME: "TIME VALUE" for each change of the first signal of that name in w.fst.
changes() {
    fst2vcd w.fst | awk -v name="$1" '
        $1 == "$var" && $5 == name && code == "" { code = $4 }
        /^#/ { time = substr($1, 2) }
        /^b/ && $2 == code { print time, substr($1, 2) }
        /^[01]/ && substr($1, 2) == code { print time, substr($1, 1, 1) }'
}

@test "a wave holds the chosen rows, at 20 ns a clock, and changes no result" {
    "$KAKEL" replay t.trace --headless --engine both --wave w.fst --wave-frame 1 --wave-rows 100,101
    start=$((20 * (840000 + 1600 * 145)))
    changes clk > edges
    [ "$(head -n 1 edges)" = "$start 1" ]
    [ "$(tail -n 1 edges)" = "$((start + 20 * 3200 - 10)) 0" ]
    [ "$(wc -l < edges)" -eq 6400 ]
    [ "$(changes bus_valid | xargs)" = "$start 1 $((start + 40)) 0" ]
    [ "$(changes vga_red | sed -n '2p;4p' | xargs)" = \
        "$((start + 20 * 64)) 00010010 $((start + 20 * 1664)) 00110100" ]
    [ "$(ls)" = "$(printf '%s\n' edges t.trace w.fst)" ]
}

@test "rows that the run does not reach are an error, and an earlier file stays" {
    "$KAKEL" replay t.trace --headless --wave w.fst --wave-rows -45
    cp w.fst earlier
    run --separate-stderr "$KAKEL" replay t.trace --headless --wave w.fst --wave-frame 2
    expect_complaint 2 'the run ended before those rows of frame 2'
    cmp w.fst earlier
    [ "$(ls)" = "$(printf '%s\n' earlier t.trace w.fst)" ]
}

@test "the wave of a run has the CPU too" {
    "$KAKEL" run "$HELLO" --headless --frames 1 --engine both --wave w.fst --wave-rows -45
    [ "$(changes pc | wc -l)" -gt 100 ]
}

@test "bad options are refused before anything is built" {
    refuses 'the model has no signals' replay t.trace --headless --engine model --wave w.fst
    refuses 'need --wave F.fst' replay t.trace --headless --wave-frame 0
    refuses 'cannot write no/w.fst' replay t.trace --headless --wave no/w.fst
    for rows in '' 480 -46 5,4 1,2,3 1-2; do
        refuses '--wave-rows takes a row' replay t.trace --headless --wave w.fst --wave-rows "$rows"
    done
}
