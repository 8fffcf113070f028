# `kakel load` as it is typed, and the boot ROM's committed words.
# shellcheck disable=SC2034 # stop_running reads $running
load support/kakel

setup() {
    enter_test_folder
}

teardown() {
    if [ -n "${loader:-}" ]; then kill "$loader" 2> /dev/null || true; fi
    stop_running
}

# Another GCC makes other words, so then only the checksum of the sources is compared.
is_fresh() {
    local made=$OUT/boot/${1##*/}
    [ "$(head -n 1 "$ROOT/$1")" = "$(head -n 1 "$made")" ] || return
    [ "$(sed -n 2p "$ROOT/$1")" != "$(sed -n 2p "$made")" ] || cmp "$ROOT/$1" "$made"
}

@test "the committed boot ROM is not stale (make boot-rom)" {
    is_fresh rtl/soc/kakel_boot_rom.vh
    is_fresh model/boot_rom.inc
}

@test "a bad program or port gets one line and status 2" {
    echo text > file
    refuses "PROG.elf is missing" load --port file
    refuses "file is not an ELF file" load file --port file
    refuses "cannot open nowhere: No such file" load "$HELLO" --port nowhere
    refuses "file is not a serial port" load "$HELLO" --port file
    refuses "--timeout takes a whole number from 1" load "$HELLO" --port file --timeout 0
    [ "$(cat file)" = text ]
}

@test "it loads into kakel run --serial, passes piped input on, and notices the board go" {
    "$KAKEL" run "$HELLO" --headless --serial port 3>&- &
    running=$!
    eventually test -e port
    # shellcheck disable=SC2094 # the input waits for the output
    { eventually grep -qsx whole out && printf hello; } 3>&- |
        "$KAKEL" load "$OUT/tests/firmware/small/load_me.elf" --port port --timeout 60 \
            > out 2> messages 3>&- &
    loader=$!
    eventually grep -qx hello out
    stop_running
    wait "$loader" || status=$?
    loader=
    [ "$status" -eq 1 ]
    [[ $(cat messages) == "Loaded "*"has started."*"kakel: port has gone" ]]
}
