# kakel run --serial: the UART as a pseudo-terminal.
load support/kakel

setup() {
    enter_test_folder
}

teardown() {
    stop_running
}

# Nothing waits for the program to read, so the first few may overrun each other.
echoes() {
    printf e >&5
    [ "$(timeout 0.2 head -c 1 <&5)" = e ]
}

# Runs obey.elf, opens its port as file 5, and has it echo until a full stop.
start() {
    "$KAKEL" run "$OBEY" --headless --serial port "$@" > printed 3>&- &
    running=$!
    eventually test -c port
    exec 5<> port
    eventually echoes
    printf '\n' >&5
    read -r -t 60 <&5
}

@test "bytes pass both ways as they are, on both engines" {
    start --engine both
    for byte in 0d 0a 03 00 ff 11 7f; do
        printf '%b' "\\x$byte" >&5
        [ "$(timeout 60 head -c 1 <&5 | od -An -tx1)" = " $byte" ]
    done
    [ ! -s printed ]
}

@test "the run outlasts the program, and a signal removes the link" {
    start --engine model
    printf . >&5
    sleep 0.5
    kill -0 "$running"
    [ -c port ]
    stop_running
    [ ! -L port ]
}

@test "--frames ends it too" {
    "$KAKEL" run "$HELLO" --headless --engine model --serial port --frames 2
    [ ! -L port ]
}

@test "a file in the link's place is kept" {
    echo precious > port
    refuses 'cannot make a serial port at port: File exists' run "$OBEY" --headless --serial port
    [ "$(cat port)" = precious ]
}
