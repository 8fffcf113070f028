#!/usr/bin/env bats
# The commands of docs/debugging.md print what it says they do, and its bugs look as it says.
# shellcheck disable=SC2154 # support/kakel.bash sets the variables
load support/kakel

setup() {
    enter_test_folder
    cp "$OUT"/tests/firmware/bug_*.elf .
}

# Counts of clocks depend on the compiler.
without_clocks() {
    sed -E 's/clock +[0-9]+/clock N/; s/[0-9]+ clocks/N clocks/'
}

# colour_at PROGRAM X,Y
colour_at() {
    "$KAKEL" run "$1.elf" --engine model --headless --frames 4 --screenshot shot.png < /dev/null
    convert shot.png -depth 8 -format "%[hex:p{$2}]" info:
}

@test "each command prints what the page shows" {
    # shellcheck disable=SC2016 # the backticks are Markdown's
    sed -n '/^```console$/,/^```$/{/^```/!p}' "$ROOT/docs/debugging.md" > page
    [ "$(grep -c '^\$ kakel run' page)" -eq 4 ]
    while read -r _ command; do
        echo "\$ $command"
        PATH=$OUT:$PATH bash -c "$command" < /dev/null 2>&1
    done < <(grep '^\$ ' page) > printed
    diff <(without_clocks < page) <(without_clocks < printed)
}

@test "each planted bug shows in the picture" {
    [ "$(colour_at bug_palette 328,248) $(colour_at bug_palette 312,248)" = "30A040 3060E0" ]
    [ "$(colour_at bug_sprites 320,219) $(colour_at bug_sprites 320,220)" = "8090A0 FFC020" ]
    [ "$(colour_at bug_raster 320,249) $(colour_at bug_raster 320,250)" = "70B0F0 104080" ]
}
