# `kakel new`, the project that it makes, and the tutorial.
# shellcheck disable=SC2030,SC2031,SC2034 # each test has its own environment; teardown reads $running
load support/kakel

setup_file() {
    unset MAKEFLAGS MAKELEVEL
    "$KAKEL" new "$BATS_FILE_TMPDIR/first"
    make -C "$BATS_FILE_TMPDIR/first" WARNINGS='-Wall -Wextra -Werror'
}

setup() {
    enter_test_folder
    unset MAKEFLAGS MAKELEVEL
    export WARNINGS='-Wall -Wextra -Werror'
}

teardown() {
    stop_running
}

enter_project() {
    cp -a "$BATS_FILE_TMPDIR/first" "räven's (\$1) spel"
    cd "räven's (\$1) spel" || return
}

# play FRAMES: with a player who runs right, and jumps at the frames in $JUMPS.
play() {
    cat > player.c << END
#include "kakel.h"
struct buttons __wrap_buttons_read(int player) {
    static const int jumps[] = {$JUMPS};
    static int frame;
    struct buttons buttons = {.held = player == 1 ? SYS_BUTTON_RIGHT : 0};
    for (unsigned i = 0; i < sizeof jumps / sizeof *jumps; i++)
        buttons.pressed |= frame == jumps[i] ? SYS_BUTTON_A : 0;
    frame++;
    return buttons;
}
END
    run make run FRAMES="$1" LDFLAGS=-Wl,--wrap=buttons_read < /dev/null
    [ "$status" -eq 0 ]
}

@test "a folder that holds anything is refused and left as it was" {
    mkdir game
    echo mine > game/main.c
    refuses 'game is not empty' new game
    [ "$(ls -A game)" = main.c ]
    [ "$(cat game/main.c)" = mine ]
    refuses 'main.c' new game/main.c
    refuses 'cannot make game/main.c/inner' new game/main.c/inner
    refuses 'name is empty' new ''
    ln -s nowhere dangling
    refuses 'cannot make dangling' new dangling
}

@test "the folder may be deep, or the present one with a new repository in it" {
    "$KAKEL" new a/b/game/
    [ -f a/b/game/art/level.tmx ]
    mkdir -p here/.git
    (cd here && "$KAKEL" new .)
    diff -r --exclude=.git here a/b/game
}

@test "the game draws the manual's picture, on the RTL as on the model" {
    enter_project
    make run ENGINE=both FRAMES=12 RUN_OPTIONS='--dac 888' < /dev/null
    # Another compiler may start the game a frame later, so the coins and the water are left out.
    convert build/game.png -crop 320x480+0+0 drawn.png
    convert "$ROOT/docs/images/template.png" -crop 320x480+0+0 manual.png
    [ "$(differing_pixels drawn.png manual.png)" = 0 ]
}

@test "a jump onto the first ledge collects its three coins, and running under it none" {
    enter_project
    JUMPS=-1 play 100
    [[ $output != *coins* ]]
    JUMPS=14 play 100
    [[ $output == *'3 of '*' coins'* ]]
}

@test "nothing is built twice, and an edited tileset picture shows" {
    enter_project
    make run FRAMES=12 < /dev/null
    mv build/game.png before.png
    make -q
    convert art/tiles.png -channel RGB -negate art/tiles.png
    make run FRAMES=12 < /dev/null
    [ "$(differing_pixels build/game.png before.png)" -gt 10000 ]
}

@test "without its link, a project uses the kakel on PATH, or says that there is none" {
    enter_project
    rm .kakel
    PATH=$OUT:$PATH make
    run ! make KAKEL=no-such-kakel
    [[ $output == *'Kakel was not found'* ]]
}

@test "the tutorial's changes apply, build and play" {
    enter_project
    awk '/^```diff/ { print "diff --git a/main.c b/main.c\n--- a/main.c\n+++ b/main.c"
                      print "@@ -9 +9 @@"; inside = 1; next }
         /^```/ { inside = 0 } inside' "$ROOT/docs/tutorial.md" |
        GIT_DIR=none git apply --recount --unidiff-zero
    grep -q sprite_draw_turned main.c
    sed -i '/<tile id="7">/ { n; s|$|<property name="bouncy" type="bool" value="true"/>| }' art/tiles.tsx
    sed -i 's/type="start" x="[0-9]*" y="[0-9]*"/type="start" x="790" y="100"/' art/level.tmx
    JUMPS=-1 play 12
    [ "$(identify -format '%[fx:maxima < 0.8]' build/game.png)" = 1 ]
    JUMPS=-1 play 60
    [[ $output == *'Boing!'* ]]
    [ "$(identify -format '%[fx:maxima]' build/game.png)" = 1 ]
}

@test "make load sends the game to a simulated board" {
    enter_project
    sed -i 's/^int main(void) {/& puts("the game is on");/' main.c
    "$KAKEL" run "$OUT/demos/medium/hello.elf" --engine model --headless --serial 'the port' 3>&- &
    running=$!
    eventually test -e 'the port'
    make load PORT='the port' LOAD_OPTIONS='--timeout 60' < /dev/null > out 2>&1 3>&- &
    loader=$!
    eventually grep -qs 'the game is on' out
    stop_running
    wait "$loader" || true # it ends when the board goes
}

@test "make program gives Vivado the game's memories, and the programmer its bitstream" {
    export CALLS=$PWD/calls PRIMITIVES=$ROOT/tests/vendor SLACK=1.5 FAILING=
    mkdir bin
    ln -s "$ROOT/tests/stand_ins/vivado" bin
    ln -s "$ROOT/tests/stand_ins/tool.sh" bin/openFPGALoader
    PATH=$PWD/bin:$PATH
    enter_project
    run ! make program
    [[ $output == *'needs BOARD=name'* ]]
    make program BOARD=basys3
    mkdir images
    "$KAKEL" image build/medium/game.elf images
    for image in images/*; do cmp "$image" "build/fpga/bitstream/basys3/${image##*/}"; done
    [ -f build/fpga/bitstream/basys3/kakel.bit ]
    grep -q 'openFPGALoader -b basys3 kakel.bit' "$CALLS"
}
