# The profiles that each demo claims, as mk/regress.mk lists them.
load support/kakel

@test "every demo fits medium and large, and the small ones fit small" {
    run ! grep -v ' medium large$' "$OUT/tests/demos.txt"
    for demo in hello mode7 bricks pong road tunnel kart platformer; do
        grep "^$demo small " "$OUT/tests/demos.txt"
    done
}

@test "a demo that does not claim small fails to build there, naming the memory" {
    demos=$(awk '$2 != "small" { print $1 }' "$OUT/tests/demos.txt")
    [ -n "$demos" ]
    for demo in $demos; do
        run ! make -C "$ROOT" BUILD="$BUILD" "$BUILD/demos/small/$demo.elf"
        grep -E "region .(RAM|MAP|TILE|SPRITE)' overflowed|kakel: .*\b(MAP|TILE|SPRITE)\b" <<< "$output"
    done
}
