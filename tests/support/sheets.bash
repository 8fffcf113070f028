# For tests of sheets and fonts. ImageMagick draws both the art and the picture that is expected.
# shellcheck disable=SC2154 # kakel.bash sets ROOT, OUT and KAKEL

# Four frames of 16x12. They are lopsided, have unequal borders, and the last repeats the first.
make_frames() {
    local blank=(convert -size 16x12 xc:none +antialias)
    "${blank[@]}" -fill red -draw 'rectangle 1,2 9,8' -fill white -draw 'rectangle 1,2 3,3' PNG32:0.png
    "${blank[@]}" -fill lime -draw 'rectangle 0,0 15,11' -fill blue -draw 'rectangle 0,0 2,7' PNG32:1.png
    "${blank[@]}" -fill yellow -draw 'rectangle 9,5 14,11' -fill red -draw 'point 9,5' PNG32:2.png
    cp 0.png 3.png
    convert 0.png 1.png 2.png 3.png +append +repage PNG32:hero.png
}

pack() {
    "$KAKEL" pack --out art --profile "${profile:-small}" "$@"
}

# Builds game.c with the packed art.
compile() {
    local base=$OUT/firmware/${profile:-small} name=${profile:-small}
    riscv64-unknown-elf-gcc --specs=picolibc.specs -misa-spec=2.2 -march=rv32im -mabi=ilp32 -std=c11 \
        -Os -Wall -Wextra -Wpedantic -Werror -Wno-missing-field-initializers \
        -ffunction-sections -fdata-sections -I"$ROOT" -I"$ROOT/firmware/sdk" \
        -DKAKEL_PROFILE_NAME="${name^^}" -DPICOLIBC_INTEGER_PRINTF_SCANF -nostartfiles \
        -Wl,--gc-sections,--no-warn-rwx-segments -T "$base/kakel.ld" game.c art.c \
        "$base"/firmware/sdk/{start.S,libc_glue.c}.o "$base/libkakel.a" -o game.elf
}

# Builds a program whose main, at 320x240, is stdin.
build() {
    {
        printf '#include "art.h"\nint main(void) {\ngpu_mode_set(GPU_MODE_320X240);\ngpu_wait_frame();\n'
        cat
        echo '}'
    } > game.c
    compile
}

# Runs it, leaving the last frame in shown.png with a pixel to each of its own.
play() {
    "$KAKEL" run game.elf --headless --engine model --dac 888 --screenshot shown.png "$@" < /dev/null
    convert shown.png -sample 320x240 shown.png
}

# expect 'X Y FILE [OPERATORS]'...: the screen is these on black, the last in front.
expect() {
    local command=(convert -size 320x240 xc:black) words
    for item in "$@"; do
        read -ra words <<< "$item"
        command+=(\( "${words[@]:2}" +repage \) -geometry "$(printf '%+d%+d' "${words[@]:0:2}")" -composite)
    done
    "${command[@]}" PNG24:expected.png
    [ "$(differing_pixels shown.png expected.png)" = 0 ]
}
