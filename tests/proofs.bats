# The quick part of `make proofs`.

prove() {
    tests/formal/prove.sh prove "$1" "$BATS_TEST_TMPDIR"
}

@test "the Wishbone bridge keeps both protocols and answers, and planted faults are found" {
    tests/formal/check.sh wishbone "$BATS_TEST_TMPDIR"
}

@test "the AXI4-Lite bridge keeps both protocols and answers, and planted faults are found" {
    tests/formal/check.sh axi4_lite "$BATS_TEST_TMPDIR"
}

@test "the write queue loses and reorders nothing" {
    prove queue
}

@test "sync timing holds whatever is written" {
    prove sync
}

@test "the pipelines leave the RAMs before a draw span ends" {
    prove span
}
