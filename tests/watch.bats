# kakel run --watch, and make run WATCH=1.
# shellcheck disable=SC2034,SC2154 # support/window sets and reads $running and $window
load support/kakel
load support/window

has_complained() {
    [ "$(grep -c "$2" complaints)" -eq "$1" ]
}

# paint RRGGBB: writes a program that fills the screen with that colour.
paint() {
    cat > main.c << END
#include "kakel.h"
int main(void) {
    gpu_colour_set(0, 0x$1);
    gpu_write(GPU_DISPLAY, GPU_DISPLAY_PICTURE(1));
    for (;;)
        gpu_wait_frame();
}
END
}

shows_colour() {
    xwd -silent -id "$window" | convert xwd:- -sample 25% seen.png &&
        [[ " $(colours_of seen.png) " == *" $1 "* ]]
}

@test "a changed file is run from the start, even after a pause or on another profile" {
    cp "$MODE7" game.elf
    start '' "$KAKEL" run game.elf --watch --engine both
    pause
    cp "$OUT/tests/firmware/small/obey.elf" game.elf
    eventually has_complained 1 'reloaded game.elf'
    cp "$HELLO" next.elf
    mv next.elf game.elf
    eventually has_complained 2 'reloaded game.elf'
    eventually title_matches 'frames/s$'
    xdotool key Escape
    expect_end
}

@test "a half-written, bad or missing file is reported once, and the old program goes on" {
    cp "$OBEY" game.elf
    start k "$KAKEL" run game.elf --watch --engine model
    head -c 3000 "$HELLO" > half.elf
    mv half.elf game.elf
    eventually has_complained 1 'game.elf is truncated'
    echo words > words.elf
    mv words.elf game.elf
    eventually has_complained 1 'game.elf is not an ELF file'
    rm game.elf
    xdotool key Up
    eventually has_printed '0000 0001 0000'
    has_complained 2 'the old program goes on'
    has_complained 0 reloaded
    cp "$HELLO" game.elf
    eventually has_complained 1 reloaded
}

@test "an exit or a trap waits for the next version, with no window too" {
    cp "$OBEY" game.elf
    printf 'x*' > input
    "$KAKEL" run game.elf --watch --headless --engine model < input 2> complaints 3>&- &
    running=$!
    eventually has_complained 1 'exited 42; waiting'
    printf i >> input
    touch game.elf
    eventually has_complained 1 'illegal instruction'
    printf 'x+' >> input
    touch game.elf
    eventually has_complained 1 'exited 43; waiting'
}

@test "--watch refuses what can record only one program" {
    refuses 'cannot go with --watch' run "$HELLO" --watch --save-input my.input
    refuses 'cannot go with --watch' run "$HELLO" --watch --wave my.fst
}

@test "make run WATCH=1 shows saved C and art, outlasts a mistake, and leaves nothing running" {
    unset MAKEFLAGS MAKELEVEL
    "$KAKEL" new "my game"
    cd "my game"
    start '' flock ../alive make run WATCH=1
    run ! shows_colour FF00FF
    convert art/hero.png -fill '#ff00ff' -colorize 100 art/hero.png
    eventually shows_colour FF00FF

    echo 'a mistake' >> main.c
    eventually grep -q 'The build failed' complaints
    shows_colour FF00FF
    paint 00ffff
    eventually shows_colour 00FFFF

    xdotool key Escape
    expect_end
    eventually flock --nonblock ../alive true
    run ! grep jobserver complaints
}
