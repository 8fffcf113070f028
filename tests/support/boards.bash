# For bats files that read the table in mk/boards.mk.

all_boards() {
    sed -n 's/^board\.\([^ ]*\) .*/\1/p' mk/boards.mk
}

# board_field BOARD COLUMN: by the column's heading.
board_field() {
    awk -v name="board.$1" -v column="$2" '
        $2 == "family" { for (i = 2; i <= NF; i++) if ($i == column) n = i + 1 }
        $1 == name { print $n }' mk/boards.mk
}

# draws_the_models_frame BOARD BENCH: the second frame of mode7, as mk/video_benches.mk builds it.
draws_the_models_frame() {
    local dac model=$BATS_TEST_TMPDIR/model.png pins=$BATS_TEST_TMPDIR/pins.png
    dac=$(board_field "$1" DAC)
    "$BUILD/kakel" run "$BUILD/demos/$(board_field "$1" profile)/mode7.elf" --engine model \
        --dac "$dac" --headless --frames 2 --screenshot "$model"
    [ "$(identify -format %k "$model")" -gt 20 ] # colours, so that it is no blank screen

    # Flip-flops with no reset start at random.
    "$BUILD/video/$2/bench" +verilator+rand+reset+2 +verilator+seed+1 |
        "$BUILD/tests/board_monitor" "${dac//-/}" "$pins"
    compare -metric AE "$model" "$pins" null:
}
