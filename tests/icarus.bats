# A second simulator, with four states: every flip-flop and memory starts at x.

# simulate WIDTH RTL: leaves what the model and Icarus put out in the files `model` and `icarus`.
simulate() {
    local out=$BATS_TEST_TMPDIR
    "$BUILD/tests/icarus/scene" "$1" "$out/script" > "$out/model"
    iverilog -g2001 -I"$2" -s bench -o "$out/bench" tests/icarus/bench.v "$2"/*.v "$2"/gpu/*.v
    cd "$out" || return
    vvp bench +script=script > icarus
}

# The model gives a whole line at once, so each kind of output is compared in its own order.
agree() {
    grep -q '^pixel 639 15 ' model
    grep -q '^irq ' model
    diff <(sort -s -k1,1 model) <(sort -s -k1,1 icarus) > differences || ! head differences
}

@test "Icarus draws the model's rows at 640x480, with no x at an output" {
    simulate 640 rtl
    agree
}

@test "Icarus draws the model's rows at 320x240, with no x at an output" {
    simulate 320 rtl
    agree
}

# simulate_without LINES FILE: the same, with what matches LINES deleted from a file in rtl/gpu/.
simulate_without() {
    cp -RL rtl "$BATS_TEST_TMPDIR/rtl"
    sed -i "/$1/d" "$BATS_TEST_TMPDIR/rtl/gpu/$2"
    simulate 640 "$BATS_TEST_TMPDIR/rtl"
}

@test "a flip-flop that has lost its reset is noticed" {
    simulate_without '^ *vga_vsync_n *<= ' gpu_timing.v
    grep -x 'x at an output in clock 0' icarus
}

@test "a leak of the host port's x defaults is noticed" {
    simulate_without 'word *= host_read_data' gpu_host.v
    grep 'x at an output' icarus
}
