# The scripts for Vivado, ISE and the programmers, against the stand-ins in tests/stand_ins/.
# shellcheck disable=SC2030,SC2031 # each test has its own environment
load support/kakel

setup() {
    enter_test_folder
    export CALLS=$PWD/calls PRIMITIVES=$ROOT/tests/vendor SLACK=1.5 FAILING=
    mkdir bin
    ln -s "$ROOT/tests/stand_ins/vivado" bin
    for tool in xst ngdbuild map par bitgen promgen impact djtgcfg openFPGALoader; do
        ln -s "$ROOT/tests/stand_ins/tool.sh" "bin/$tool"
    done
    PATH=$PWD/bin:$PATH
}

# As Windows might hold it: CRLF, and a path with spaces and characters that Tcl or glob would read.
unpack_zip() {
    ZIP="$PWD/My Files/kakel [main] (1) \$x"
    mkdir -p "$ZIP"
    cp -R "$ROOT"/{rtl,constraints,mk} "$ZIP"
    find "$ZIP" -type f -exec sed -i 's/$/\r/' {} +
}

# at_console COMMANDS: types them, sources the script, and generates the bitstream.
at_console() {
    printf '%s\n' "$1" "source {$ZIP/constraints/vivado.tcl}" 'launch_runs synth_1' \
        'launch_runs impl_1 -to_step write_bitstream' > typed.tcl
    run vivado -mode batch -source typed.tcl
}

# make_here ARGUMENTS...: make, with the built images and a build folder of the test's own.
make_here() {
    mkdir -p build
    [ -e build/images ] || cp -R "$OUT/images" build
    # shellcheck disable=SC2046 # one word for each image
    run make -C "$ROOT" BUILD="$PWD/build" $(printf -- '-o %s ' "$PWD"/build/images/*/*/*.mem) \
        DEMO=mode7 "$@"
}

failed_with() {
    [ "$status" -ne 0 ] && [[ $output == *"$1"* ]]
}

@test "from a ZIP, each Artix board gets its part, top, pins and profile, and a design that elaborates" {
    unpack_zip
    while read -r board part top xdc profile number; do
        : > calls
        at_console "set kakel_board $board"
        [ "$status" -eq 0 ]
        [[ $output != *ERROR* ]]
        grep -qxF "create_project|kakel|$ZIP/vivado/$board|-part|$part" calls
        grep -qF "/constraints/$xdc" calls
        grep -q "^set_property|generic|PROFILE=$number INIT_FILE=ram.mem MAP_FILE=map.mem" calls
        [ -s "$ZIP/vivado/$board/kakel.runs/impl_1/$top.bit" ]
        diff -r "$ZIP/vivado/$board/images" "$OUT/tests/images/$profile"
    done << 'END'
basys3        xc7a35tcpg236-1   kakel_basys3   basys3.xdc   medium 1
nexys-a7-50t  xc7a50ticsg324-1L kakel_nexys_a7 nexys-a7.xdc medium 1
nexys-a7-100t xc7a100tcsg324-1  kakel_nexys_a7 nexys-a7.xdc large  2
nexys4        xc7a100tcsg324-1  kakel_nexys4   nexys4.xdc   large  2
END
}

@test "with no board, or one that Vivado cannot build, the script lists the boards" {
    unpack_zip
    at_console ''
    failed_with 'set kakel_board basys3'
    at_console 'set kakel_board nexys3'
    failed_with "no Artix board 'nexys3'. Vivado builds for basys3, nexys-a7-100t, nexys-a7-50t, nexys4."
}

@test "a missing, short, long, damaged or newer image is an error, and makes no project" {
    unpack_zip
    image=$ZIP/constraints/images/medium/palette.txt
    mv "$image" whole
    at_console 'set kakel_board basys3'
    failed_with 'palette.txt is missing'
    while IFS=: read -r edit message; do
        sed "$edit" whole > "$image"
        at_console 'set kakel_board basys3'
        failed_with "$message"
    done << 'END'
$d:and the medium profile needs 512
$a00000000:has 513 words
$a00000000 99999999999999999999:and the medium profile needs 512
3s/^./x/:is damaged at line 3
1s/1/2/:does not begin with
d:does not begin with
END
    [ ! -e "$ZIP/vivado" ]
}

@test "sourcing the script again leaves the first project alone" {
    unpack_zip
    at_console 'set kakel_board basys3'
    at_console 'set kakel_board basys3'
    failed_with 'kakel.xpr is there already'
    [ "$(grep -c ^create_project calls)" -eq 1 ]
}

@test "Vivado: one build serves program and flash, and another demo makes a new one" {
    make_here bitstream BOARD=basys3
    [ "$status" -eq 0 ]
    [ "$(cat build/bitstream/basys3/kakel.bit)" = 'from vivado' ]
    cmp build/bitstream/basys3/tile.mem build/images/medium/mode7/tile.mem
    : > calls
    make_here program flash BOARD=basys3
    diff calls - << 'END'
openFPGALoader -b basys3 kakel.bit
openFPGALoader -b basys3 -f --verify kakel.bit
END
    "$KAKEL" image "$OUT/demos/medium/hello.elf" build/images/medium/hello
    touch -d yesterday build/images/medium/hello/*
    make_here bitstream BOARD=basys3 DEMO=hello
    grep -q ^launch_runs calls
    cmp build/bitstream/basys3/ram.mem build/images/medium/hello/ram.mem
}

@test "ISE: the command lines of bitstream, program and flash" {
    make_here program flash BOARD=nexys3
    [ "$status" -eq 0 ]
    diff calls - << 'END'
xst -ifn kakel.xst
ngdbuild -uc kakel.ucf kakel.ngc kakel.ngd
map -ol high -w -o kakel_map.ncd kakel.ngd kakel.pcf
par -ol high -w kakel_map.ncd kakel.ncd kakel.pcf
bitgen -w -g StartUpClk:JtagClk kakel.ncd kakel.bit
djtgcfg prog -d Nexys3 -i 0 -f kakel.bit
bitgen -w -g StartUpClk:Cclk kakel.ncd flash.bit
promgen -w -spi -p mcs -c FF -o flash.mcs -s 16384 -u 0000 flash.bit
impact -batch flash.cmd
END
    grep -qx -- '-p xc6slx16-csg324-2' build/bitstream/nexys3/kakel.xst
    grep -q -- '^-generics {PROFILE=0 ' build/bitstream/nexys3/kakel.xst
    FAILING=quietly make_here flash BOARD=nexys3
    failed_with 'did not program the flash'
}

@test "openFPGALoader is given each board's own name, and its failure is make's" {
    for board in nexys4 nexys-a7-100t nexys-a7-50t ulx3s; do
        mkdir -p "build/bitstream/$board"
        touch "build/bitstream/$board/kakel.bit"
        FAILING=openFPGALoader make_here -o "$PWD/build/bitstream/$board/kakel.bit" program BOARD="$board"
        failed_with 'as the test asked'
    done
    [ "$(cut -d ' ' -f 3 calls | xargs)" = 'nexys_a7_100 nexys_a7_100 nexys_a7_50 ulx3s' ]
}

@test "failed timing fails the build, leaves no bitstream, not even an old one, and programs nothing" {
    for board in nexys-a7-100t nexys3; do
        mkdir -p "build/bitstream/$board"
        touch -d 2000-01-01 "build/bitstream/$board/kakel.bit"
        SLACK=-0.001 make_here program BOARD="$board"
        failed_with 'Timing failed'
        [ ! -e "build/bitstream/$board/kakel.bit" ]
    done
    run ! grep -E '^(bitgen|djtgcfg|openFPGALoader)' calls
    SLACK='' make_here bitstream BOARD=basys3
    failed_with 'Timing was not checked'
}

@test "a step that fails is named, with its log, and ends the build" {
    FAILING=synth_1 make_here bitstream BOARD=basys3
    failed_with 'synth_1/runme.log'
    FAILING=map make_here bitstream BOARD=nexys3
    failed_with $'ERROR:map:1 - as the test asked\nmap failed; all that it said is in'
    run ! grep -E '^(par|launch_runs.impl_1)' calls
}

@test "a missing tool is named, with where to get it" {
    cd "$ROOT"
    mkdir "$BATS_TEST_TMPDIR/bare"
    ln -s "$(command -v rm)" "$BATS_TEST_TMPDIR/bare"
    while IFS=: read -r script before after tool source; do
        # shellcheck disable=SC2086 # several arguments
        run env PATH="$BATS_TEST_TMPDIR/bare" "tools/bitstream/$script" $before "$BATS_TEST_TMPDIR" $after
        failed_with "$tool is not on PATH. Install $source"
        failed_with https://
    done << 'END'
vivado.sh::basys3:vivado:AMD's Vivado
ise.sh::part top 0 ucf:xst:ISE 14.7
program.sh:program:xc7 basys3:openFPGALoader:Debian's package
program.sh:program:xc6s none:djtgcfg:Digilent's Adept
program.sh:flash:xc6s none:bitgen:ISE 14.7
END
}

@test "the goals need a board" {
    make_here flash
    failed_with 'make flash needs BOARD=name'
}
