# What a user takes away: kakel.core, which FuseSoC gets from a git URL, and the guide's
# Verilog and font.

# Leaves the test in an empty project that has the library, with a home folder of its own.
add_library() {
    PATH=$(realpath "$BUILD/embed/venv/bin"):$PATH
    unset "${!XDG_@}" "${!FUSESOC_@}" "${!GIT_@}"
    export HOME=$BATS_TEST_TMPDIR/home
    checkout=$PWD
    local origin=$BATS_TEST_TMPDIR/origin
    mkdir "$HOME" "$origin" "$BATS_TEST_TMPDIR/project"
    cp -R kakel.core rtl "$origin"
    git -C "$origin" init -q
    git -C "$origin" add .
    git -C "$origin" -c user.name=test -c user.email=test@example.invalid commit -q -m Kakel
    cd "$BATS_TEST_TMPDIR/project" || return
    fusesoc library add kakel "file://$origin"
}

@test "FuseSoC lints the core, and fails on a warning" {
    add_library
    fusesoc run --target lint kakel:kakel:gpu
    sed -i 's/^endmodule/wire stray;\n&/' fusesoc_libraries/kakel/rtl/gpu/kakel_gpu.v
    run fusesoc run --target lint kakel:kakel:gpu
    [ "$status" -ne 0 ]
    [[ $output == *stray* ]]
}

@test "a core that depends on it gets the Verilog, and with a flag the VHDL" {
    add_library
    cp "$checkout/examples/no_cpu/no_cpu.v" .
    cat > game.core << 'END'
CAPI=2:
name: ::game:0
filesets:
  rtl: {files: [no_cpu.v], file_type: verilogSource, depend: ["kakel:kakel:gpu"]}
targets:
  default: {filesets: [rtl], toplevel: no_cpu, flow: lint, flow_options: {tool: verilator}}
END
    fusesoc --cores-root . run --work-root plain game
    [ -z "$(find plain -name '*.vhd')" ]
    fusesoc --cores-root . run --work-root flagged --setup --flag kakel_vhdl game
    for folder in gpu bus vhdl; do
        diff -r "$checkout/rtl/$folder" flagged/src/kakel_*/rtl/$folder
    done
}

@test "the guide's instance of kakel_gpu lints" {
    cat > "$BATS_TEST_TMPDIR/guide.v" << END
module guide (input wire clk, rst, output wire [7:0] red, green, blue, output wire vga_hs, vga_vs);
$(sed -n '/^kakel_gpu/,/^);/p' docs/embedding.md)
endmodule
END
    verilator --lint-only -Wall -Wno-PINCONNECTEMPTY -Irtl --top-module guide \
        "$BATS_TEST_TMPDIR/guide.v" rtl/kakel_ram.v rtl/gpu/*.v
}

@test "examples/font.mem is the SDK's font" {
    cmp examples/font.mem "$BUILD/embed/font.mem" || {
        echo "it is stale: copy $BUILD/embed/font.mem over it"
        false
    }
}
