#!/usr/bin/env bats
# A failure of kakel fuzz becomes a short trace. tests/fuzz_fault.c plants the faults.
load support/kakel

setup() {
    enter_test_folder
}

# shrinks FAULT ADDRESS: to a few accesses, with a write to that address, which fail only with it.
shrinks() {
    local faulty=$OUT/tests/kakel_fuzz_fault
    export FAULT=$1
    run -1 "$faulty" fuzz --seed 1
    echo "$output"
    difference=${lines[-2]#*loaded words: }
    read -ra replay <<< "${lines[-1]#kakel: to replay it: kakel }"
    cat fuzz.trace
    [ "$(grep -c '^[0-9]' fuzz.trace)" -le 20 ]
    grep -q " write $2 " fuzz.trace

    run -1 "$faulty" "${replay[@]}"
    [ "${lines[0]}" = "kakel: $difference" ]
    "$KAKEL" "${replay[@]}"
}

@test "a fault in a picture" {
    shrinks windows 00068
}

@test "a fault that only a cut-down GPU has" {
    shrinks cut-down 00010
    grep -qx 'LAYERS 3' fuzz.trace
}
