# What takes too long for `make test`. `make check-boards` builds what these need, and runs them.
load ../support/boards

@test "the system fits every board" {
    for board in $(all_boards); do
        make synth BOARD="$board" BUILD="$BUILD"
    done
}

@test "every board's top boots from its memory files, and draws the model's frame at its pins" {
    for board in $(all_boards); do
        echo "$board"
        draws_the_models_frame "$board" "$board"
    done
}

@test "the ULX3S has a bitstream for its part, and the system's clock reaches 60 MHz" {
    grep -aq 'Part: LFE5U-85F-6CABGA381' "$BUILD/bitstream/ulx3s/kakel.bit"
    jq -e '.fmax_mhz >= 60' "$BUILD/synth/ulx3s/report.json"
}
