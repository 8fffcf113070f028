# A file that Kakel cannot run gets one clear line and status 2.
load support/kakel

setup() {
    enter_test_folder
}

refuses_file() {
    refuses "$1" run "${2:-bad.elf}" --headless --frames 1
}

# patched OFFSET BYTES: bad.elf is hello with those bytes changed.
patched() {
    cp "$HELLO" bad.elf
    printf '%b' "$2" | dd of=bad.elf bs=1 seek="$1" conv=notrunc status=none
}

# linked VERSION PROFILE ASSEMBLY OPTIONS...: bad.elf is a program made with no SDK.
linked() {
    cat > bad.S << EOF
    .section .note.kakel, "", @note
    .balign 4
    .word 6, 8, 1
    .asciz "Kakel"
    .balign 4
    .word $1, $2
    .text
    .globl _start
_start: j _start
    $3
EOF
    riscv64-unknown-elf-gcc -march=rv32im -mabi=ilp32 -nostdlib -Wl,-n,-Ttext=0x80000000 "${@:4}" \
        bad.S -o bad.elf
}

runs() {
    "$KAKEL" run bad.elf --engine model --headless --frames 1 < /dev/null
}

@test "a missing, unreadable or empty file, a directory and a pipe are refused" {
    refuses_file "cannot read bad.elf: No such file or directory"
    ln -s loop loop
    refuses_file "cannot read loop: Too many levels" loop
    refuses_file "is a directory" .
    mkfifo pipe
    refuses_file "pipe is not a regular file" pipe
    touch bad.elf
    refuses_file "bad.elf is empty"
}

@test "a file that is not ELF, or is huge, is refused" {
    refuses_file "is not an ELF file" "$ROOT/Makefile"
    truncate -s 10G bad.elf
    refuses_file "is too large: the limit is 64 MiB"
}

@test "a truncated file is refused" {
    size=$(stat -c %s "$HELLO")
    for length in 1 4 51 52 200 $((size / 2)) $((size - 1)); do
        head -c "$length" "$HELLO" > bad.elf
        refuses_file "is truncated: it has $length bytes"
    done
}

@test "another architecture, class or byte order is refused" {
    patched 18 '\x28'
    refuses_file "another architecture (ELF machine 40)"
    refuses_file "" "$KAKEL"
    linked 1 0 "" -march=rv64im -mabi=lp64
    refuses_file "is not 32-bit"
    patched 5 '\x02'
    refuses_file "is not little-endian"
}

@test "compressed instructions, a floating-point ABI and an object file are refused" {
    linked 1 0 "" -march=rv32imc
    refuses_file "uses compressed instructions"
    linked 1 0 "" -march=rv32imf -mabi=ilp32f
    refuses_file "uses a floating-point ABI"
    linked 1 0 "" -c
    refuses_file "is not a linked"
}

@test "a missing note, a newer version and an unknown profile are refused" {
    riscv64-unknown-elf-objcopy -R .note.kakel "$HELLO" bad.elf
    refuses_file "has no Kakel note"
    linked 2 0 ""
    refuses_file "needs a newer kakel: its format is version 2"
    linked 1 3 ""
    refuses_file "unknown profile, number 3"
}

@test "a program may fill each memory, and one byte more is refused" {
    linked 1 0 ".space 16380"
    runs
    linked 1 0 ".bss; .space 16" -Wl,-Tbss=0x80003ff4
    refuses_file "too large for RAM: it needs 16388 bytes, and the small profile has 16384"

    while read -r address bytes name; do
        linked 1 0 ".section .art, \"a\"; .space $bytes" "-Wl,--section-start=.art=$address"
        runs
        linked 1 0 ".section .art, \"a\"; .space $bytes + 1" "-Wl,--section-start=.art=$address"
        refuses_file "too large for $name: it needs $((bytes + 1)) bytes, and the small profile has $bytes"
    done << EOF
0x40040000 8192 MAP
0x40080000 16384 TILE
0x400c0000 4096 SPRITE
0x40001000 2048 the palette
0x40002000 4096 the sprite table
EOF
}

@test "data outside the memories and a wrong entry point are refused" {
    linked 1 0 "" -Wl,-Ttext=0x10000
    refuses_file "has data at 0x00010000, where there is no memory"
    linked 1 0 "" -Wl,--entry=0x80000004
    refuses_file "entry point at 0x80000004, but the CPU starts at 0x80000000"
    linked 1 0 "" -Wl,-Ttext=0x80000100,--entry=0x80000000
    refuses_file "has no code at its entry point"
}

@test "control characters in a file's name stay text" {
    refuses_file 'cannot read a\x0ab\x1b[2J%n' $'a\nb\e[2J%n'
}

# repeated FIELD SIZE TYPE COPIES: replaces the table that the header's FIELD points to with copies
# of its first entry of a type.
repeated() {
    local field=$1 size=$2 type_at=$(($1 == 28 ? 0 : 4)) at
    at=$(od -An -tu4 -j "$field" -N 4 bad.elf)
    until [ "$(od -An -tu4 -j $((at + type_at)) -N 4 bad.elf)" -eq "$3" ]; do at=$((at + size)); done
    dd if=bad.elf of=entry bs=1 skip=$((at)) count="$size" status=none
    truncate -s 64K bad.elf
    for _ in $(seq "$4"); do cat entry; done >> bad.elf
    printf '\0\0\1\0' | dd of=bad.elf bs=1 seek="$field" conv=notrunc status=none
    printf '%b' "\\x$(printf %02x "$4")\\0" |
        dd of=bad.elf bs=1 seek=$((field == 28 ? 44 : 48)) conv=notrunc status=none
}

@test "segments or notes that overlap are refused, so that a small file cannot make much work" {
    linked 1 0 ''
    repeated 28 32 1 2
    refuses_file "its segments overlap"
    linked 1 0 '.section .note.a, "", @note; .skip 1200'
    riscv64-unknown-elf-objcopy -R .note.kakel bad.elf
    repeated 32 40 7 100
    refuses_file "its notes overlap"
}
