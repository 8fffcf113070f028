# The bridges of rtl/bus/ in front of the real GPU, under tests/bus/bridges.py.

WISHBONE=0 AXI=1 PORT_8=2 PORT_16=3

# run_cocotb BRIDGE TEST
run_cocotb() {
    local built
    built=$(realpath "$BUILD/tests/bus")
    export PYTHONPATH=$PWD/tests/bus PYTHONDONTWRITEBYTECODE=1 VIRTUAL_ENV=$built/venv
    cd "$BATS_TEST_TMPDIR" || return
    "$built/scene" script.txt model.txt
    LIBPYTHON_LOC=$("$VIRTUAL_ENV/bin/cocotb-config" --libpython) RANDOM_SEED=1 MODULE=bridges \
        TOPLEVEL=bridges_bench TESTCASE=$2 run "$built/bridges/Vtop" "+bridge=$1"
    [[ $output == *"TESTS=1 PASS=1 FAIL=0 SKIP=0"* ]]
}

# draws_the_models_frame BRIDGE TEST
draws_the_models_frame() {
    run_cocotb "$@"
    [ "$(head -n 6400 model.txt | sort -u | wc -l)" -ge 16 ]
    cmp model.txt frame.txt
}

@test "Wishbone: a classic master with random gaps reads and draws what the model does" {
    draws_the_models_frame $WISHBONE wishbone_classic
}

@test "Wishbone: so does a pipelined one" {
    draws_the_models_frame $WISHBONE wishbone_pipelined
}

@test "Wishbone: requests made back to back are each answered once, in order" {
    run_cocotb $WISHBONE wishbone_back_to_back
}

@test "Wishbone: the answer to a dropped cycle does not reach the next one" {
    run_cocotb $WISHBONE wishbone_abandoned
}

@test "AXI4-Lite: a master that stalls all five channels reads and draws what the model does" {
    draws_the_models_frame $AXI axi
}

@test "AXI4-Lite: reads and writes can be under way together" {
    run_cocotb $AXI axi_reads_among_writes
}

@test "simple port: 8 bits read and draw what the model does, and take an interrupt" {
    draws_the_models_frame $PORT_8 port_8
}

@test "simple port: so do 16" {
    draws_the_models_frame $PORT_16 port_16
}
