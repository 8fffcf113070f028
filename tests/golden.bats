#!/usr/bin/env bats
# Known-good results. Lockstep is blind to a change that is made to the RTL and the model alike.
load support/kakel

setup() {
    enter_test_folder
}

# check TRACE HASHES: says what has moved, and leaves the last frame in $OUT/golden.
check() {
    local picture
    picture=$OUT/golden/$(basename "$1" .trace).png
    mkdir -p "$OUT/golden"
    "$KAKEL" replay "$1" --engine both --headless --hashes --screenshot "$picture" > now || return
    diff -U0 --label "$2" --label now "$2" now && return
    echo "Look at $picture. If the change is meant, \`make bless\` accepts it."
    return 1
}

@test "each fixed trace gives its committed frames, interrupts and accesses" {
    failed=0
    for trace in "$ROOT"/tests/golden/*.trace; do
        check "$trace" "${trace%.trace}.hashes" || failed=1
    done
    [ "$failed" -eq 0 ]
}

@test "a change is reported by its frame and its rows, or as one of interrupts" {
    golden=$ROOT/tests/golden
    sed 's/ write 00160 00040000/ write 00160 00050000/' "$golden/layers.trace" > scrolled.trace
    run ! check scrolled.trace "$golden/layers.hashes"
    [[ $output == *"+frame 0 rows 300-359"*"make bless"* ]]
    [[ $output != *"+frame 0 rows 240-299"* && $output != *"+frame 0 interrupt"* ]]

    sed 's/ write 00010 0000012c/ write 00010 0000012b/' "$golden/layers.trace" > early.trace
    run ! check early.trace "$golden/layers.hashes"
    [[ $output == *"+frame 0 interrupt edges: 2 from clock 548664"* && $output != *" rows "* ]]
}

@test "the fixed traces depend on every optional feature" {
    for pair in COPPER:mixer PERSPECTIVE:perspective WARP:perspective SPRITE_KINDS:sprites \
        BLENDING:mixer WINDOWS:mixer COLLISIONS:sprites BLITTER:blitter; do
        golden=$ROOT/tests/golden/${pair#*:}
        sed "1a HAS_${pair%:*} 0" "$golden.trace" > without.trace
        "$KAKEL" replay without.trace --engine model --headless --hashes > now
        run ! cmp now "$golden.hashes"
    done
}
