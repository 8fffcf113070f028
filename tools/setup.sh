#!/bin/sh
# Usage: setup.sh GROUP...
# Installs the packages of these groups that the machine lacks; without apt-get, lists them.
# It looks for the tool and not the package, so a tool built from source is left alone.
set -eu

# Each line: group, Debian package, and how to tell that it is there.
packages() {
    cat << 'END'
compile g++                          program g++
build   pkg-config                   program pkg-config
build   verilator                    program verilator
build   libsdl2-dev                  library sdl2
build   libpng-dev                   library libpng
build   libelf-dev                   library libelf
build   libdw-dev                    library libdw
build   libglib2.0-dev               library glib-2.0
build   libxml2-dev                  library libxml-2.0
build   libjansson-dev               library jansson
build   zlib1g-dev                   library zlib
build   libzstd-dev                  library libzstd
build   libimagequant-dev            library imagequant
build   libgif-dev                   library libgif
build   gcc-riscv64-unknown-elf      program riscv64-unknown-elf-gcc
build   picolibc-riscv64-unknown-elf specs   picolibc.specs
display xvfb                         program xvfb-run
display xauth                        program xauth
test    libcmocka-dev                library cmocka
test    bats                         program bats
test    iverilog                     program iverilog
test    qemu-system-misc             program qemu-system-riscv32
test    xdotool                      program xdotool
test    x11-apps                     program xwd
test    imagemagick                  program identify
lint    libcmocka-dev                library cmocka
lint    iverilog                     program iverilog
lint    clang-format                 program clang-format
lint    clang-tidy                   program clang-tidy
lint    shellcheck                   program shellcheck
synth   yosys                        program yosys
proofs  z3                           program z3
synth   jq                           program jq
test    ghdl                         program ghdl
test    tcl                          program tclsh
python  python3-venv                 module  ensurepip
test    libpython3-dev               library python3-embed
lint    ghdl                         program ghdl
test    git                          program git
clang   clang                        program clang++
clang   libclang-rt-dev              runtime fuzzer,address
test    gtkwave                      program fst2vcd
test    jq                           program jq
END
}

is_there() {
    case $1 in
    program) command -v "$2" ;;
    library) pkg-config --exists "$2" ;;
    specs) riscv64-unknown-elf-gcc --specs="$2" -E -x c /dev/null ;;
    runtime) echo 'int LLVMFuzzerTestOneInput;' | clang -fsanitize="$2" -x c - -o /dev/null ;;
    module) python3 -m "$2" --version ;;
    esac < /dev/null > /dev/null 2>&1
}

# Prints the missing packages of the groups in $groups, on one line.
find_missing() {
    packages | while read -r group package kind name; do
        case " $groups " in
        *" $group "*) is_there "$kind" "$name" || echo "$package" ;;
        esac
    done | sort -u | paste -s -d ' ' -
}

fail() {
    echo "$*" >&2
    exit 1
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

groups=$*
missing=$(find_missing)
[ -n "$missing" ] || exit 0

is_there program apt-get ||
    fail "Please install these (the names are Debian's) and try again: $missing"
[ "$(id -u)" -eq 0 ] || is_there program sudo ||
    fail "Please run this as root and try again: apt-get install $missing"

echo "Installing the packages that this machine lacks: $missing"
# One dead source fails the update, yet the others may well have all that is wanted.
as_root apt-get -qq update || true
# shellcheck disable=SC2086 # one word for each package
as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends $missing \
    > /dev/null || fail "apt-get could not install: $missing"

missing=$(find_missing)
[ -z "$missing" ] || fail "Installed, but still not found (is PATH right?): $missing"
