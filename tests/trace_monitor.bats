#!/usr/bin/env bats
# rtl/monitor/kakel_trace_monitor.v, under Icarus.
load support/kakel

@test "the model draws from the monitor's trace what Icarus drew, and reads what it read" {
    enter_test_folder
    printf '%s\n' 1b1be4e4 0055aaff 12345678 9abcdef0 > tile.mem
    iverilog -g2001 -I "$ROOT/rtl" -o bench "$ROOT/tests/trace_monitor_bench.v" \
        "$ROOT"/rtl/*.v "$ROOT"/rtl/gpu/*.v "$ROOT"/rtl/monitor/*.v
    vvp -n bench | grep -xE '[0-9a-fxXzZ]{6}' > icarus
    [ "$(wc -l < icarus)" -eq 1920 ]
    [ "$(sort -u icarus | wc -l)" -eq 4 ]
    [ "$(grep -c ' reset$' bench.trace)" -eq 1 ]
    grep -q ' read c0000$' bench.trace
    grep -q ' read 01004 0060ff88$' bench.trace

    "$KAKEL" replay bench.trace --engine model --headless --frames 2 --screenshot model.png
    convert model.png -crop 640x3+0+0 -depth 8 rgb:- | od -An -v -w3 -tx1 | tr -d ' ' > model
    cmp icarus model
}
