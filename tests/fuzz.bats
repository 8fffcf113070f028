#!/usr/bin/env bats
# kakel fuzz.

@test "200 random scenes agree" {
    run "$BUILD/kakel" fuzz --seed 1 --count 200
    [ "$status" -eq 0 ]
    [ "$output" = "200 scenes from seed 1: the RTL and the model agree" ]
}

@test "any 64-bit seed will do" {
    for seed in 0 18446744073709551615; do
        run "$BUILD/kakel" fuzz --seed "$seed" --count 11
        [ "$status" -eq 0 ]
        [ "$output" = "11 scenes from seed $seed: the RTL and the model agree" ]
    done
}

@test "a bad seed or count gets one line and status 2" {
    for option in --seed=18446744073709551616 --seed=-1 --seed=x --count=0; do
        run "$BUILD/kakel" fuzz "${option%=*}" "${option#*=}"
        [ "$status" -eq 2 ]
        [ "${#lines[@]}" -eq 1 ]
        [[ $output == *"${option%=*}"* ]]
    done
}

@test "a fault is caught, and the command printed replays it" {
    faulty=$(realpath "$BUILD/tests/kakel_fuzz_fault")
    cd "$BATS_TEST_TMPDIR"
    export FAULT=small
    run "$faulty" fuzz --seed 1 --brief # whose third GPU is the first small one
    [ "$status" -eq 1 ]
    [[ ${lines[0]} == "kakel: scene 2"?" failed (profile small, "* ]]
    [ -z "$(ls)" ]
    difference=${lines[1]}
    read -ra replay <<< "${lines[-1]#kakel: to play its scenes again: kakel }"

    run "$faulty" "${replay[@]}"
    [ "$status" -eq 1 ]
    [ -s fuzz-mask.png ]
    [[ ${lines[-1]} == *"kakel replay fuzz.trace"* ]]
    [[ ${lines[0]} == "kakel: scene "?" failed (profile small, "* ]]
    [ "${lines[1]}" = "$difference" ]
}

@test "the scenes reach every feature, and cut-down GPUs" {
    for fault in copper perspective warp matrices blending fade windows collisions blitter cut-down; do
        run env FAULT="$fault" "$BUILD/tests/kakel_fuzz_fault" fuzz --brief
        echo "$fault: $output"
        [ "$status" -eq 1 ]
        [[ ${lines[1]} == *" differ: "* ]]
    done
    [[ ${lines[0]} == *"variant THREE_LAYERS"* ]]
}

@test "--feature finds a fault in that feature on the first GPU, and is in the command printed" {
    for feature in perspective warp blending windows blitter; do
        run env FAULT="$feature" "$BUILD/tests/kakel_fuzz_fault" fuzz --feature "$feature" --count 10 --brief
        [ "$status" -eq 1 ]
        [[ ${lines[-1]} == *" --feature $feature" ]]
    done
}

@test "scenes aimed at each feature agree" {
    for feature in copper perspective warp sprite-kinds blending windows collisions blitter \
        layers sprites bus events reset; do
        "$BUILD/kakel" fuzz --feature "$feature" --count 4 --brief
    done
}

@test "--gpu plays that GPU's share of the scenes, and refuses an empty one" {
    run "$BUILD/kakel" fuzz --gpu medium --count 33
    [ "$output" = "13 scenes from seed 1: the RTL and the model agree" ]
    run "$BUILD/kakel" fuzz --gpu large --count 10
    [ "$status" -eq 2 ]
}

@test "200 scenes show every pair of features in one pixel, and one scene does not" {
    "$BUILD/tests/feature_pairs" --count 200
    run "$BUILD/tests/feature_pairs" --count 1
    [ "$status" -eq 1 ]
}

@test "the default scenes meet the largest memories allowed, whose halves are distinct" {
    "$BUILD/kakel" fuzz --gpu WIDEST --brief
    printf '%s\n' 'Kakel trace, format 1' {MAP,TILE,SPRITE}'_BYTES 262144' \
        '0 write 40000 1' '0 write 60000 2' \
        '0 write c0000 3' '0 write e0000 4' '0 read 40000 1' '0 read c0000 3' '999 end' \
        > "$BATS_TEST_TMPDIR/halves.trace"
    "$BUILD/kakel" replay "$BATS_TEST_TMPDIR/halves.trace" --engine both --headless
}
