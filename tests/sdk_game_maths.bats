# The SDK's maths for games, and its palette effects.
load support/kakel

@test "roots, easing, random numbers, fades and cycles give the values worked out for them" {
    "$KAKEL" run "$OUT/tests/firmware/sdk_game_maths.elf" --headless --engine model < /dev/null
}
