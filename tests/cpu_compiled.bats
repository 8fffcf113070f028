# Compiled C prints the same on the RTL, the model and QEMU.

same_as_qemu() {
    program=$BUILD/tests/firmware/cpu_workload$1.elf
    tests/support/qemu.sh "$program" | cat > "$BATS_TEST_TMPDIR/qemu"
    [ "$(tail -n 1 "$BATS_TEST_TMPDIR/qemu")" = "done" ]
    "$BUILD/kakel" run "$program" --engine both --headless --frames 10 > "$BATS_TEST_TMPDIR/kakel"
    diff "$BATS_TEST_TMPDIR/qemu" "$BATS_TEST_TMPDIR/kakel"
}

@test "C at -O0 gives QEMU's results" { same_as_qemu -O0; }
@test "C at -O1 gives QEMU's results" { same_as_qemu -O1; }
@test "C at -O2 gives QEMU's results" { same_as_qemu ""; }
@test "C at -O3 gives QEMU's results" { same_as_qemu -O3; }
@test "C at -Os gives QEMU's results" { same_as_qemu -Os; }
