# How `kakel pack` shares out the memories between scenes, and the properties that steer it.
load support/kakel
load support/art_pack

setup() {
    enter_test_folder
}

# tileset PICTURE: of 16x16 tiles.
tileset() {
    identify -format '<tileset firstgid="1" name="t" tilewidth="16" tileheight="16">
        <image source="%f" width="%w" height="%h"/></tileset>' "$1"
}

# layer NAME COLUMNS ROWS [ATTRIBUTES [PROPERTY VALUE]]: tiles 1 to 4, which never repeat for long.
layer() {
    echo "<layer name=\"$1\" width=\"$2\" height=\"$3\" ${4:-}>"
    [ $# -lt 5 ] || echo "<properties><property name=\"$5\" type=\"bool\" value=\"$6\"/></properties>"
    echo '<data encoding="csv">'
    awk -v n=$(($2 * $3)) 'BEGIN { for (i = 0; i < n; i++) print int(i * i / 11 + i) % 4 + 1 }' | paste -sd,
    echo '</data></layer>'
}

# map COLUMNS ROWS PARTS...: writes m.tmx.
map() {
    picture 32x32 6 t.png
    echo "<map orientation=\"orthogonal\" width=\"$1\" height=\"$2\" tilewidth=\"16\" tileheight=\"16\">
        $(tileset t.png) ${*:3}</map>" > m.tmx
}

# program STATEMENTS
program() {
    printf '%s\n' '#include "art.h"' "int main(void) { $1" 'for (;;) gpu_wait_frame(); }' > main.c
}

# noise SEED FILE: 25 KiB of tiles that are all different.
noise() {
    convert -seed "$1" -size 640x320 xc:gray +noise Random -channel R -separate +channel -threshold 50% "PNG24:$2"
}

@test "scenes whose tiles do not fit together are unpacked in turn" {
    noise 1 a.png
    noise 2 b.png
    run -0 "$KAKEL" pack --reserve-tile 230000 a.png b.png
    [[ $output = *"unpacked from RAM"* ]]
    program 'scene_load(&art_a); scene_load(&art_b);'
    shows b.png main.c art.c
}

@test "the property cells says whether a game can read a layer" {
    map 4 2 "$(layer near 4 2)" "$(layer dropped 4 2 '' cells false)" \
        "$(layer far 4 2 'parallaxx="0.5"')" "$(layer kept 4 2 'parallaxx="0.5"' cells true)"
    "$KAKEL" pack m.tmx
    program 'scene_load(&art_m);
        if (!scene_cell_at(ART_LAYER_NEAR, 0, 0) || scene_cell_at(ART_LAYER_DROPPED, 0, 0) ||
            scene_cell_at(ART_LAYER_FAR, 0, 0) || !scene_cell_at(ART_LAYER_KEPT, 0, 0))
            return 1;'
    convert t.png -crop 16x16+0+0 +repage first.png
    shows first.png main.c art.c
}

@test "a whole layer is the last to be flattened, and is never streamed" {
    map 100 100 "$(layer road 100 100 '' whole true)" "$(layer a 100 100)" "$(layer b 100 100)"
    run -0 "$KAKEL" pack --layers 2 m.tmx:load
    [[ $output = *"'a + b' were flattened"* ]]
    [ "$(grep -o 'streams = .' art.c | xargs)" = "streams = 0 streams = 0 streams = 1 streams = 1" ]
    map 100 100 "$(layer a 100 100)" "$(layer road 100 100 '' whole true)"
    "$KAKEL" pack --layers 1 m.tmx:load
    [ "$(grep -o 'streams = .' art.c | xargs)" = "streams = 0 streams = 0" ]
}

@test "a whole layer gets larger tiles if MAP cannot hold its own" {
    map 100 100 "$(layer road 100 100 '' whole true)"
    run -0 "$KAKEL" pack --profile small m.tmx
    [[ $output = *"layer 'road' was cut into tiles larger than its own"* ]]
    map 200 200 "$(layer road 200 200 '' whole true)"
    refuses "with 'road' whole, and 8192 are available" pack --profile small m.tmx
}

@test "what a scene's tables cannot hold is refused by name" {
    map 600 2 "$(layer road 600 2 '' whole true)"
    refuses "layer 'road' cannot be whole" pack m.tmx
    map 2 2 "$(layer sky 2 2 'parallaxx="100000"')"
    refuses "layer 'sky': its parallax factor" pack m.tmx
    map 2 2 '<objectgroup name="o"><object id="70000" name="door"/></objectgroup>'
    refuses "the id of 'o/door#70000' is 70000" pack m.tmx
    map 2 2 '<objectgroup name="o"><object id="7"><polyline points="0,0 40000,3"/></object></objectgroup>'
    refuses "a point of 'o/#7' is 40000" pack m.tmx
    [ ! -e art.c ]
}
