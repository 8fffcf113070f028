# The committed files that `make defs` writes must match defs/*.def.

is_fresh() {
    "$BUILD/generate_defs" ".${1##*.}" > "$BATS_TEST_TMPDIR/fresh"
    diff -u "$1" "$BATS_TEST_TMPDIR/fresh" || {
        echo "$1 is stale: run 'make defs'"
        false
    }
}

@test "the C constants are up to date" {
    is_fresh defs/kakel_defs.h
}

@test "the Verilog constants are up to date" {
    is_fresh rtl/kakel_defs.vh
}

@test "the VHDL constants are up to date" {
    is_fresh rtl/vhdl/kakel_defs.vhd
}

@test "the manual's register table is up to date" {
    is_fresh docs/reference/registers.md
}
