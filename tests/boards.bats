# Each board's top against its constraints file and its line of mk/boards.mk.
load support/boards

# Prints every bit of every port of a board's top, as "name" or "name[bit]".
port_bits() {
    yosys -q -p "read_verilog -Irtl rtl/boards/$(board_field "$1" top).v; proc; write_json" |
        jq -r '.modules[].ports | to_entries[] | (.value.bits | length) as $width |
               if $width == 1 then .key else "\(.key)[\(range($width))]" end' | sort
}

# Prints "port,pin,I/O standard" for every pin in a board's XDC, LPF or UCF file.
placed_pins() {
    sed -nE -e 's/.*PACKAGE_PIN +(\w+) +IOSTANDARD (\w+).*\} \[get_ports \{(.*)\}\]$/\3,\1,\2/p' \
        -e 's/^LOCATE COMP "(.*)" +SITE "(\w+)"; +IOBUF PORT "\1" +IO_TYPE=(\w+).*;$/\1,\2,\3/p' \
        -e 'y/<>/[]/; s/^NET "(.*)" +LOC = "(\w+)" +\| IOSTANDARD = (\w+).*;$/\1,\2,\3/p' \
        "constraints/$(board_field "$1" pins)"
}

# Lists of the boards' pins that lie beside the project are checked against too, if there are any.
# Their lines are "port,pin,I/O standard,note".
PIN_LISTS=../shared/boards

unlisted_pins() {
    local pins
    pins=$(board_field "$1" pins)
    placed_pins "$1" | grep -vFxf <(cut -d , -f 1-3 "$PIN_LISTS/${pins%.*}.csv")
}

# simulate BENCH OPTIONS_AND_FILES...
simulate() {
    iverilog -g2001 -Irtl -s "$1" -o "$BATS_TEST_TMPDIR/bench" "tests/$1.v" "${@:2}"
    run vvp "$BATS_TEST_TMPDIR/bench"
}

# check_wiring BOARD [PARAMETERS]
check_wiring() {
    local profile
    profile=$(board_field "$1" profile)
    simulate board_bench -D"$(board_field "$1" top)" -DTOP_PARAMETERS="${2-}" \
        -DWANTED_PROFILE="\`PROFILE_${profile^^}" -DDAC_BITS="'h$(board_field "$1" DAC | tr -d -)" \
        tests/vendor/*.v rtl/*.v rtl/{gpu,soc,boards}/*.v
    [ "$output" = finished ]
}

@test "on all six boards, each port has a pin of its own and each pin a port" {
    [ "$(all_boards | wc -l)" -eq 6 ]
    for board in $(all_boards); do
        echo "$board"
        port_bits "$board" | grep -qx clk
        diff <(port_bits "$board") <(placed_pins "$board" | cut -d , -f 1 | sort)
        [ -z "$(placed_pins "$board" | cut -d , -f 2 | sort | uniq -d)" ]
        [ ! -d "$PIN_LISTS" ] || diff /dev/null <(unlisted_pins "$board")
    done
}

@test "each VGA DAC is as wide as the table says" {
    for board in $(all_boards | grep -v ulx3s); do
        [ "$(for colour in r g b; do placed_pins "$board" | grep -c "^vga_$colour"; done |
            paste -s -d -)" = "$(board_field "$board" DAC)" ]
    done
}

@test "both PS/2 pins are pulled up on every board" {
    for board in $(all_boards); do
        [ "$(grep -cE 'PULLUP.*\{ps2_(clk|data)\}|"ps2_(clk|data)".*PULL(UP|MODE=UP)' \
            "constraints/$(board_field "$board" pins)")" -eq 2 ]
    done
}

@test "Nexys 3: it starts by itself at 50 MHz, and its pins are wired right" {
    check_wiring nexys3
}

@test "Nexys 4: it starts by itself at 50 MHz, and its pins are wired right" {
    check_wiring nexys4
}

@test "Nexys A7: it starts by itself at 50 MHz, and its pins are wired right, on either part" {
    check_wiring nexys-a7-100t
    check_wiring nexys-a7-50t '#(.PROFILE(1))'
}

@test "Basys 3: it starts by itself at 50 MHz, and its pins are wired right" {
    check_wiring basys3
}

@test "ULX3S: it starts by itself at 50 MHz, and its pins are wired right" {
    check_wiring ulx3s
}

@test "a button that bounces for 8 ms is pressed once and let go once" {
    simulate debounce_bench rtl/boards/kakel_debounce.v
    [[ $(xargs <<< "$output") =~ ^1\ at\ (10|20)\ ms\ 0\ at\ 31\ ms$ ]]
}

@test "DVI's fast clock takes each symbol 16 ns or more from any change, at every phase" {
    simulate dvi_bench rtl/boards/kakel_{dvi,tmds_encoder}.v
    read -r taken _ before _ _ after _ <<< "$output"
    [ "$taken" -gt 700 ]
    [ "$before" -ge 16 ]
    [ "$after" -ge 16 ]
}
