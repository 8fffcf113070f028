# The VHDL packages: each component against its Verilog module, and both VHDL-93 and VHDL-2008.

PACKAGE=rtl/vhdl/kakel.vhd

# matches MODULE PACKAGE [PARAMETER VALUE]
matches() {
    local mirror=$BATS_TEST_TMPDIR/mirror.vhd report
    yosys -q -f 'verilog -Irtl' -p "${3:+chparam -set $3 $4 $1;} proc; write_json" rtl/*/"$1".v |
        jq -r --arg top "$1" --arg generics "${3:+generic map ($3 => $4)}" \
            -f tests/embed/mirror.jq > "$mirror"
    report=$(ghdl -c --std=93 rtl/vhdl/kakel_defs.vhd "$2" "$mirror" -r top 2>&1) &&
        [[ $report == *"note): bound" ]] && return
    echo "$1: $report"
    false
}

@test "the GPU and every bridge have a component with the same ports, generics and defaults" {
    for file in rtl/gpu/kakel_gpu.v rtl/bus/kakel_*.v; do
        matches "$(basename "$file" .v)" "$PACKAGE"
    done
}

@test "the simple port's component follows its WIDTH" {
    matches kakel_simple_port "$PACKAGE" WIDTH 16
}

@test "a wrong width, direction, name or default is noticed, and so is one too many or too few" {
    local wrong=$BATS_TEST_TMPDIR/wrong.vhd
    matches kakel_gpu "$PACKAGE"
    for change in '/dac_bits/s/11/12/' '/ irq /s/out/in/' 's/vga_visible/vga_seen/' \
        's/, vga_visible//' 's/vga_visible/&, extra/' 's/HAS_WARP, //' 's/HAS_WARP/&, EXTRA/' \
        's/GPU_LAYER_COUNT/3/' 's/:= ""/:= "x"/'; do
        sed "$change" "$PACKAGE" > "$wrong"
        run matches kakel_gpu "$wrong"
        [ "$status" -ne 0 ]
    done
}

@test "the functions build and read fields, in VHDL-93 and VHDL-2008" {
    for year in 93 08; do
        ghdl -c --std=$year rtl/vhdl/kakel_defs.vhd "$PACKAGE" tests/embed/functions_bench.vhd \
            -r functions_bench
    done
}

@test "the example synthesizes with no latch, in VHDL-93 and VHDL-2008" {
    for year in 93 08; do
        ghdl --synth --std=$year rtl/vhdl/kakel_defs.vhd "$PACKAGE" \
            examples/vhdl_sprite/vhdl_sprite.vhd -e vhdl_sprite > /dev/null
    done
}
