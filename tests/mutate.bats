#!/usr/bin/env bats
# The tool that plants faults for `make mutate`.

setup() {
    mutate=$(realpath "$BUILD/mutate")
    cd "$BATS_TEST_TMPDIR" || return
    cat > sound.v <<'END'
`include "a+b.vh"
// if (a && b) c <= 1;
always @(posedge clk)
    if (rst) count <= 4'd0;
    else     count <= count + step[3:0];
`ifdef FORMAL
    if (a) assert(count != 4'd9);
`endif
END
}

# Prints each fault that a seed gives, until there are no more.
all_faults() {
    for ((number = 0; number < 100; number++)); do
        cp sound.v faulty.v
        "$mutate" "$1" "$number" faulty.v 2> /dev/null || return 0
        ! cmp -s sound.v faulty.v || echo unchanged
    done
}

@test "every site in the logic comes once, and no other" {
    run all_faults 1
    [ "$(cut -d: -f2,3 <<< "$output" | LC_ALL=C sort | tr '\n' ,)" = \
        "4: condition,4: constant,4: dropped,5: bit range,5: dropped,5: operator,5: stuck," ]
    [[ $output == *"if (rst) [-count <= 4'd0-]{++};"* ]]
    [[ $output == *"count [-+-]{+-+} step"* ]]
}

@test "the seed alone decides the order" {
    [ "$(all_faults 7)" = "$(all_faults 7)" ]
    [ "$(all_faults 7)" != "$(all_faults 8)" ]
}

@test "a bad number or file gets one line and status 2" {
    for arguments in "x 0 sound.v" "1 99 sound.v" "1 0 missing.v" "1 0"; do
        read -ra words <<< "$arguments"
        run "$mutate" "${words[@]}"
        [ "$status" -eq 2 ]
        [ "${#lines[@]}" -eq 1 ]
    done
}
