# Set-up, on a pretend machine: PATH holds only the base utilities and our stand-ins.

setup() {
    export BIN=$BATS_TEST_TMPDIR/bin CALLS=$BATS_TEST_TMPDIR/calls
    mkdir "$BIN"
    : > "$CALLS"
    for utility in awk cat chmod env find grep make nproc paste rm sort; do
        ln -s "$(command -v "$utility")" "$BIN"
    done
    stand_in id 'echo 0'
    stand_in apt-get "echo \"apt-get \$*\" >> $CALLS"
}

stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" > "$BIN/$1"
    chmod +x "$BIN/$1"
}

# An apt-get whose install really makes the programs of the synth group appear.
working_apt_get() {
    stand_in apt-get "echo \"apt-get \$*\" >> $CALLS
        case \$* in
        *update) exit ${1:-0} ;;
        *) for tool in jq yosys; do echo > $BIN/\$tool; chmod +x $BIN/\$tool; done ;;
        esac"
}

on_machine() {
    run env PATH="$BIN" BUILD="$BATS_TEST_TMPDIR/build" "$@"
}

installed() {
    sed -n 's/.*--no-install-recommends //p' "$CALLS"
}

@test "only what is missing is installed, after saying so and updating the lists" {
    working_apt_get
    stand_in jq true
    on_machine tools/setup.sh synth
    [ "$status" -eq 0 ]
    [ "$output" = "Installing the packages that this machine lacks: yosys" ]
    [ "$(head -n 1 "$CALLS")" = "apt-get -qq update" ]
    [ "$(installed)" = yosys ]
}

@test "a machine that has everything hears nothing and runs no apt-get" {
    stand_in jq true
    stand_in yosys true
    on_machine tools/setup.sh synth
    [ "$status" -eq 0 ]
    [ -z "$output" ]
    [ ! -s "$CALLS" ]
}

@test "a failed update does not stop the install" {
    working_apt_get 100
    on_machine tools/setup.sh synth
    [ "$status" -eq 0 ]
    [ "$(installed)" = "jq yosys" ]
}

@test "a user who is not root goes through sudo" {
    working_apt_get
    stand_in id 'echo 1000'
    stand_in sudo "echo sudo >> $CALLS; exec \"\$@\""
    on_machine tools/setup.sh synth
    [ "$status" -eq 0 ]
    [ "$(cut -d ' ' -f 1 "$CALLS" | xargs)" = "sudo apt-get sudo apt-get" ]
}

@test "with neither root nor sudo, the command to run is printed" {
    stand_in id 'echo 1000'
    on_machine tools/setup.sh synth
    [ "$status" -eq 1 ]
    [[ $output == *"as root"*"apt-get install jq yosys" ]]
    [ ! -s "$CALLS" ]
}

@test "without apt-get, what to install is listed" {
    rm "$BIN/apt-get"
    on_machine tools/setup.sh synth
    [ "$status" -eq 1 ]
    [[ $output == "Please install"*": jq yosys" ]]
}

@test "a failed install stops make before anything is built" {
    stand_in apt-get 'exit 100'
    on_machine make
    [ "$status" -ne 0 ]
    [ "${#lines[@]}" -eq 3 ]
    [[ ${lines[1]} == "apt-get could not install: g++ "* ]]
    [ ! -e "$BATS_TEST_TMPDIR/build" ]
}

@test "make run asks for the compilers and libraries, and no synthesis, lint or test tool" {
    on_machine make run
    [ "$(installed | tr ' ' '\n' | LC_ALL=C sort | xargs)" = "g++ gcc-riscv64-unknown-elf \
libdw-dev libelf-dev libgif-dev libglib2.0-dev libimagequant-dev libjansson-dev libpng-dev \
libsdl2-dev libxml2-dev libzstd-dev picolibc-riscv64-unknown-elf pkg-config verilator zlib1g-dev" ]
}

@test "make synth asks for no compiler" {
    on_machine make synth BOARD=nexys3
    [ "$(installed)" = "jq yosys" ]
}

@test "make test and make lint ask for their own tools" {
    on_machine make test
    [[ $(installed) == *bats*libcmocka-dev*verilator*yosys* ]]
    : > "$CALLS"
    on_machine make lint
    [[ $(installed) == *clang-tidy*iverilog*shellcheck* ]]
}

@test "make help and make clean need no tool" {
    on_machine make help
    [ "$status" -eq 0 ]
    [[ ${lines[0]} == "make "* ]]
    on_machine make clean
    [ "$status" -eq 0 ]
    [ -z "$output" ]
    [ ! -s "$CALLS" ]
}

@test "make -n installs nothing" {
    on_machine make -n run
    [ ! -s "$CALLS" ]
}

@test "an unknown board is refused before anything is installed" {
    on_machine make synth BOARD=nexys9
    [ "$status" -ne 0 ]
    [ "${#lines[@]}" -eq 1 ]
    [[ $output == *"no board 'nexys9'; the boards are"*nexys3* ]]
    [ ! -s "$CALLS" ]
}

@test "make clean refuses a BUILD that holds the source" {
    mkdir -p "$BATS_TEST_TMPDIR/home/kakel"
    cp -r Makefile mk tools "$BATS_TEST_TMPDIR/home/kakel"
    cd "$BATS_TEST_TMPDIR/home/kakel"
    for folder in . ..; do
        on_machine make clean BUILD=$folder
        [[ $output == *"holds the source"* ]]
        [ -f Makefile ]
    done
}
