# The firmware's rules and linker script.
bats_require_minimum_version 1.5.0

# The demos here are built in a copy of the project.
setup_file() {
    mkdir -p "$BATS_FILE_TMPDIR/firmware/demos/trial" "$BATS_FILE_TMPDIR/firmware/sdk"
    cp -R Makefile mk defs rtl tools "$BATS_FILE_TMPDIR"
    cp firmware/sdk/{*.h,start.S,libc_glue.c,kakel.ld.in} "$BATS_FILE_TMPDIR/firmware/sdk"
}

setup() {
    KAKEL=$(realpath "$BUILD/kakel")
    cd "$BATS_FILE_TMPDIR" || return
    rm -f firmware/demos/trial/*
}

write_demo() {
    printf '%s\n' "$@" > firmware/demos/trial/trial.c
}

build() {
    make BUILD=build build/demos/trial.elf "$@"
}

write_array() {
    write_demo "__attribute__((section(\"$1\"))) volatile char array[$2];" \
        'int main(void) { return array[0]; }'
}

note() {
    riscv64-unknown-elf-readelf --notes build/demos/trial.elf | sed -n 's/.*description data: //p' | xargs
}

@test "each memory can be filled, and one word more is refused by name" {
    for case in MAP:.map:8192 MAP:.zeroed.map:8192 TILE:.tile.a:16384 TILE:.noinit.tile:16384 \
        SPRITE:.sprite:4096 PALETTE:.palette:2048; do
        IFS=: read -r memory section bytes <<< "$case"
        write_array "$section" "$bytes"
        build PROFILE=small
        write_array "$section" $((bytes + 4))
        run ! build PROFILE=small
        [[ $output == *"region \`$memory' overflowed by 4 bytes"* ]]
    done
}

@test "too much for RAM is refused by name, and fits a larger profile" {
    write_array .bss.array 15000
    run ! build PROFILE=small
    [[ $output == *"region \`RAM' overflowed"* ]]
    build PROFILE=medium
}

@test "the note follows PROFILE there and back" {
    write_demo 'int main(void) { return 0; }'
    build
    [ "$(note)" = "01 00 00 00 02 00 00 00" ]
    build PROFILE=small
    [ "$(note)" = "01 00 00 00 00 00 00 00" ]
    build
    [ "$(note)" = "01 00 00 00 02 00 00 00" ]
}

@test "an unknown profile is refused" {
    run ! build PROFILE=huge
    [[ $output == *"there is no profile 'huge'; the profiles are small medium large"* ]]
}

@test "demo.mk can add a generated source and set the stack's size" {
    write_demo 'int answer(void);' 'int main(void) { return answer(); }'
    cat > firmware/demos/trial/demo.mk << 'END'
demo.trial.sources := $(BUILD)/answer.c
demo.trial.ldflags := -Wl,--defsym=__stack_bytes=1000
$(BUILD)/answer.c:
	mkdir -p $(@D)
	echo 'int answer(void) { return 42; }' > $@
END
    build
    riscv64-unknown-elf-nm build/demos/trial.elf | grep '^800003f0 . __stack_top$'
}

prints() {
    [ "$("$KAKEL" run build/demos/trial.elf --engine model --headless --frames 2)" = "$1" ]
}

@test "printf has 64 bits and floating point, but on the small profile only when demo.mk asks" {
    write_demo '#include <stdio.h>' \
        'int main(void) { printf("%lld %llx %.2f", -5000000000, 0x123456789ULL, 1.5); }'
    for profile in large medium; do
        build PROFILE=$profile
        prints "-5000000000 123456789 1.50"
    done
    build PROFILE=small
    prints "-705032704 23456789 *float*"
    echo 'demo.trial.ldflags := -DPICOLIBC_DOUBLE_PRINTF_SCANF' > firmware/demos/trial/demo.mk
    build PROFILE=small
    prints "-5000000000 123456789 1.50"
}

@test "a warning does not stop a program's build, but fails lint" {
    write_demo 'int on_raster(int row) { return -1; }' 'int main(void) { return 0; }'
    run -0 build
    [[ $output == *"warning: unused parameter"* ]]
    run ! make BUILD=build lint-demos
    [[ $output == *"error: unused parameter"* ]]
}

@test "make clean deletes a folder that the build made, and no other" {
    mkdir empty used
    touch used/precious
    for folder in new empty used; do
        make BUILD=$folder $folder/firmware/small/kakel.ld
    done
    make BUILD=new clean new/firmware/large/kakel.ld
    for folder in new empty; do
        make BUILD=$folder clean
        [ ! -e $folder ]
    done
    for folder in used firmware; do
        run ! make BUILD=$folder clean
        [[ $output == *"BUILD=$folder was not made by the build"* ]]
    done
    [ -f used/precious ]
    [ -f firmware/sdk/start.S ]
}

@test "an empty BUILD is refused" {
    run ! make -n BUILD=
    [[ $output == *"BUILD must name one folder"* ]]
}

@test "a second IN_PALETTE array is refused, in the same file or another" {
    first=('#include "hardware.h"' 'const uint32_t a[] IN_PALETTE = {1};' 'int main(void) {}')
    second='static const uint32_t b[] IN_PALETTE = {2};'
    write_demo "${first[@]}" "$second"
    run ! build
    [[ $output == *"only_one_IN_PALETTE_array"* ]]
    write_demo "${first[@]}"
    build
    printf '%s\n' "${first[0]}" "$second" > firmware/demos/trial/other.c
    run ! build
    [[ $output == *"only_one_IN_PALETTE_array"* ]]
}

@test "an initialiser on a zeroed array is refused" {
    for memory in MAP TILE SPRITE; do
        write_demo '#include "hardware.h"' "char a[4] ZEROED_IN_$memory = {1};" 'int main(void) {}'
        run ! build
        [[ $output == *"only zero initializers are allowed"* ]]
    done
}

@test "CFLAGS on the command line leaves the model at -O3" {
    run -0 make -n -C "$BATS_TEST_DIRNAME/.." BUILD="$PWD/dry" CFLAGS=-O2 "$PWD/dry/model/gpu_mixer.o"
    [[ $output == *"-O2 -O3"* ]]
}
