# docs/gallery.md and its pictures.
load support/kakel

setup() {
    cd "$ROOT/docs" || return
}

@test "the gallery has a picture of every demo, and marks those that fit small" {
    while read -r demo smallest _; do
        [ "$(identify -format %wx%h "images/$demo.png")" = 640x480 ]
        row=$(grep "images/$demo.png" gallery.md)
        [[ $row == *'*small*'* ]] && marked=small || marked=medium
        [ "$marked" = "$smallest" ]
    done < "$OUT/tests/demos.txt"
}

@test "every source file that the gallery names is there" {
    grep -o '\.\./firmware/[^)]*' gallery.md | xargs ls --directory
}

@test "the manual's pictures are under 3 MB in all" {
    [ "$(cat images/* | wc -c)" -lt 3000000 ]
}
