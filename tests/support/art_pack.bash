# For the tests of `kakel pack`, after support/kakel.

# picture WxH COLOURS FILE: opaque, with that many colours if it has the pixels.
picture() {
    awk -v width="${1%x*}" -v height="${1#*x}" -v colours="$2" 'BEGIN {
        print "P3", width, height, 255
        for (i = 0; i < width * height; i++) {
            n = (i + int(i / width) * 3 + int(i * i / 7) % 5) % colours + colours
            print n * 37 % 256, int(n / 16) % 256, n * 101 % 251
        }
    }' | convert ppm:- "PNG24:$3"
}

riscv_cc() {
    riscv64-unknown-elf-gcc --specs=picolibc.specs -misa-spec=2.2 -march=rv32im -mabi=ilp32 \
        -std=c11 -O2 -Wall -Wextra -Werror -I"$ROOT" -I"$ROOT/firmware/sdk" \
        -DKAKEL_PROFILE_NAME=LARGE "$@"
}

compile() {
    riscv_cc -c "$1" -o /dev/null
}

# shows PICTURE SOURCE...: the program has that picture at the top left of the screen.
shows() {
    local base=$OUT/firmware/large
    riscv_cc -nostartfiles -Wl,--gc-sections,--no-warn-rwx-segments -T "$base/kakel.ld" "${@:2}" \
        "$base"/firmware/sdk/{start.S,libc_glue.c}.o "$base/libkakel.a" -o shown.elf
    "$KAKEL" run shown.elf --engine model --headless --frames 5 --screenshot screen.png
    convert screen.png -crop "$(identify -format %wx%h "$1")+0+0" +repage corner.png
    compare -metric AE "$1" corner.png null:
}
