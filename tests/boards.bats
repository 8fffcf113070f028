# Each board's top against its constraints file and its line of mk/boards.mk.

# board_field BOARD N: the Nth word of its line.
board_field() {
    awk -v name="board.$1" -v n="$2" '$1 == name { print $(n + 2) }' mk/boards.mk
}

# Prints every bit of every port of a board's top, as "name" or "name[bit]".
port_bits() {
    yosys -q -p "read_verilog -Irtl rtl/boards/$(board_field "$1" 2).v; proc; write_json" |
        jq -r '.modules[].ports | to_entries[] | (.value.bits | length) as $width |
               if $width == 1 then .key else "\(.key)[\(range($width))]" end' | sort
}

# Prints "port,pin,I/O standard" for every pin of an XDC or UCF file.
placed_pins() {
    sed -nE -e 's/.*PACKAGE_PIN +(\w+) +IOSTANDARD (\w+)\} \[get_ports \{(.*)\}\]$/\3,\1,\2/p' \
        -e 'y/<>/[]/; s/^NET "(.*)" +LOC = "(\w+)" +\| IOSTANDARD = (\w+);$/\1,\2,\3/p' "$1"
}

# check_pins BOARD CONSTRAINTS
check_pins() {
    local ports
    ports=$(port_bits "$1")
    diff <(echo "$ports") <(placed_pins "$2" | cut -d , -f 1 | sort)
    [ -z "$(placed_pins "$2" | cut -d , -f 2 | sort | uniq -d)" ]
    [ "$(for colour in r g b; do grep -c "^vga_$colour" <<< "$ports"; done | paste -s -d -)" = \
        "$(board_field "$1" 4)" ]
}

# check_wiring BOARD: runs tests/board_bench.v on its top.
check_wiring() {
    local profile
    profile=$(board_field "$1" 3)
    iverilog -g2001 -Irtl -s board_bench -D"$(board_field "$1" 2)" \
        -DWANTED_PROFILE="\`PROFILE_${profile^^}" -DWANTED_DAC="'h$(board_field "$1" 4 | tr -d -)" \
        -o "$BATS_TEST_TMPDIR/bench" tests/board_bench.v tests/vendor/*.v rtl/*.v rtl/*/*.v
    run vvp "$BATS_TEST_TMPDIR/bench"
    [ "$output" = finished ]
}

@test "Nexys A7: each port has a pin of its own, and the DAC is as wide as the table says" {
    check_pins nexys-a7-100t constraints/nexys-a7.xdc
}

@test "Nexys 3: each port has a pin of its own, and the DAC is as wide as the table says" {
    check_pins nexys3 constraints/nexys3.ucf
}

@test "Nexys A7: it starts by itself at 50 MHz, and its buttons, lights and video are wired right" {
    check_wiring nexys-a7-100t
}

@test "Nexys 3: it starts by itself at 50 MHz, and its buttons, lights and video are wired right" {
    check_wiring nexys3
}
