# What the scripts that drive the vendors' tools share.
# shellcheck shell=sh

fail() {
    echo "$*" >&2
    exit 1
}

where_to_get() {
    case $1 in
    vivado) echo "Install AMD's Vivado with Artix-7 support, from
https://www.xilinx.com/support/download.html, and source its settings64.sh." ;;
    djtgcfg) echo "Install Digilent's Adept 2 Runtime and Utilities, from
https://digilent.com/reference/software/adept/start." ;;
    openFPGALoader) echo "Install Debian's package openfpgaloader, or see
https://github.com/trabucayre/openFPGALoader." ;;
    *) echo "Install ISE 14.7, from the ISE Archive at
https://www.xilinx.com/support/download.html, and source its settings64.sh." ;;
    esac
}

need() {
    for tool; do
        command -v "$tool" > /dev/null || fail "$tool is not on PATH. $(where_to_get "$tool")"
    done
}

# Runs a tool with its output in TOOL.out, and shows the end of that if it fails.
logged() {
    "$@" < /dev/null > "$1.out" 2>&1 && return
    { grep -i '^error' "$1.out" || tail -n 20 "$1.out"; } >&2
    fail "$1 failed; all that it said is in $PWD/$1.out"
}
