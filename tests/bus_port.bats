# kakel_simple_port between two clocks, under tests/bus/port_bench.v.

# compile WIDTH
compile() {
    iverilog -g2001 -s port_bench -Pport_bench.WIDTH="$1" -o "$BATS_TEST_TMPDIR/bench" \
        tests/bus/port_bench.v rtl/bus/*.v
}

# loses_nothing_unflagged WIDTH
loses_nothing_unflagged() {
    compile "$1"
    for khz in 1000 3580 7373 12500 25000 33333 49900 50000 50100 75000 100000; do
        echo "At $khz kHz"
        run vvp "$BATS_TEST_TMPDIR/bench" "+khz=$khz"
        [ "$output" = finished ]
    done
}

@test "8 bits: from 1 to 100 MHz, through stalls and resets, an access arrives or LOST is set" {
    loses_nothing_unflagged 8
}

@test "16 bits: the same" {
    loses_nothing_unflagged 16
}

@test "another width is refused by name" {
    run compile 32
    [ "$status" -ne 0 ]
    [[ $output == *WIDTH_must_be_8_or_16* ]]
}
