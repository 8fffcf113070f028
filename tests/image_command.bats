# `kakel image`: its files and its refusals. tests/image_test.c runs what it writes.
load support/kakel

setup() {
    enter_test_folder
}

@test "each file has one word a line, and a line for every word of the program's profile" {
    "$KAKEL" image "$OUT/demos/small/mode7.elf" 'my images'
    cd 'my images'
    [ "$(grep -cxE '[0-9a-f]{8}' -- * | xargs)" = \
        'map.mem:2048 palette.mem:512 ram.mem:4096 sprite.mem:1024 tile.mem:4096' ]
    [ "$(cat -- * | wc -l)" -eq 11776 ]
}

@test "words are little-endian, and what the program leaves alone is zero" {
    "$KAKEL" image "$HELLO" .
    riscv64-unknown-elf-objcopy -O binary -j .reset "$HELLO" reset.bin
    [ "$(head -n 1 ram.mem)" = "$(od -An -N4 -tx4 --endian=little reset.bin | xargs)" ]
    [ "$(tail -n 100 ram.mem | uniq)" = 00000000 ]
}

@test "a missing or surplus argument is refused" {
    refuses 'PROG.elf FOLDER is missing' image
    refuses 'FOLDER is missing' image "$HELLO"
    refuses "unexpected argument 'more'" image "$HELLO" out more
    refuses "unknown option '--fast'" image "$HELLO" out --fast
    [ ! -e out ]
}

@test "a bad program is refused before anything is written" {
    echo text > text.elf
    refuses 'not an ELF file' image text.elf out
    [ ! -e out ]
}

@test "data for the sprite table, which no bitstream can hold, is refused" {
    address() { awk -v name="$1" '$2 == name { sub(/[uU]$/, "", $3); print $3 }' "$ROOT/defs/kakel_defs.h"; }
    riscv64-unknown-elf-objcopy "$MODE7" moved.elf \
        --change-section-address .palette=$(($(address SYS_GPU) + $(address GPU_SPRITE_TABLE)))
    refuses 'has data for the sprite table' image moved.elf out
    [ ! -e out ]
}

@test "a folder or file that cannot be written is named" {
    refuses 'cannot make the folder no/such' image "$HELLO" no/such
    mkdir -p out/map.mem
    refuses 'cannot write out/map.mem' image "$HELLO" out
}
