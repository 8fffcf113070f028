# `kakel pack` as a command: its operands, its files, its errors and its rules for make.
# shellcheck disable=SC2154 # bats sets $stderr
load support/kakel
load support/art_pack

setup() {
    enter_test_folder
    picture 32x32 6 a.png
}

# map FILE PICTURE [LAYER'S NAME]: one tile, from a picture of 32x32.
map() {
    cat > "$1" << END
<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="4" columns="2">
  <image source="$2" width="32" height="32"/></tileset>
 <layer id="1" name="${3:-ground}" width="2" height="1"><data encoding="csv">1,2</data></layer>
 <objectgroup id="2" name="${3:-things}"><object id="1" name="${3:-door}" type="${3:-door}" x="1" y="2">
  <properties><property name="${3:-to}" value="${3:-cave}"/></properties></object></objectgroup>
</map>
END
}

@test "kinds are told apart by extension in either case, and JSON by what it holds" {
    cp a.png B.PNG
    map C.TMX a.png
    head -c 64 /dev/zero | tr '\0' U > D.CHR
    printf '\xef\xbb\xbf%s' '{"frames": [{"filename": "f", "frame": {"x": 0, "y": 0, "w": 16, "h": 16},
        "duration": 100}], "meta": {"image": "a.png"}}' > e.json
    echo '{"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 32, "tileheight": 32,
        "tilesets": [], "layers": [{"type": "imagelayer", "name": "i", "image": "a.png"}]}' > F.JSON
    run -0 "$KAKEL" pack a.png:8x8 B.PNG C.TMX D.CHR e.json F.JSON
    [ "$(awk '/^art_/ { print $1, $2 }' <<< "$output" | xargs)" = \
        "art_a sheet art_b scene art_c scene art_d sheet art_e sheet art_f scene" ]
    compile art.c
}

@test "a wrong operand or option is refused with its cause" {
    echo '{}' > empty.json
    touch notes.txt hero.aseprite
    map m.tmx a.png
    refuses 'is missing' pack
    refuses 'cannot read gone.png' pack gone.png:8x8
    refuses 'is not a .png' pack notes.txt
    refuses 'export a sprite sheet' pack hero.aseprite
    refuses 'neither a Tiled map' pack empty.json
    refuses "unknown word ':bitmop'" pack a.png:bitmop
    refuses 'cannot be both' pack a.png:bitmap:font
    refuses ':bitmap is not for a Tiled map' pack m.tmx:bitmap
    refuses ':repeat is not for' pack a.png:repeat
    refuses 'from 1 to 1023' pack a.png:0x8
    refuses 'not a whole number of 12x12' pack a.png:texture:12x12
    refuses 'tiles are 8x8' pack a.png:tiles:4x4
    refuses 'not for --raw' pack --raw m.tmx:load
    refuses 'cannot reserve 9000 bytes of MAP' pack --profile small --reserve-map 9000 a.png
    refuses 'no extension' pack --out art.c a.png
    [ -z "$(find . -name 'art*')" ]
}

@test "art that does not fit names the memory, the bytes and what would help" {
    picture 256x256 16 big.png
    refuses 'big.png does not fit in TILE: it needs 32768 bytes, and 14848 of' \
        pack --profile small --reserve-tile 1024 a.png:tiles big.png:bitmap
    [[ $stderr == *":2bpp"*"other art there (512 bytes)"*"reserve less (1024"*"medium profile" ]]
    run -0 "$KAKEL" pack --profile small big.png:bitmap:2bpp
    [[ $output == *"big.png: colours were reduced"* ]]
}

@test "the report adds up, and reserved room stays free" {
    run -0 "$KAKEL" pack --profile small --reserve-tile 100 --reserve-colours 256 \
        a.png:bitmap a.png:texture:in=map
    row() { awk -v name="$1" '$1 == name { print $(NF - 3), $(NF - 2), $(NF - 1) }' <<< "$output"; }
    [ "$(row art_a)" = "0 512 0" ]
    [ "$(row art_a_2)" = "512 0 0" ]
    [ "$(row Reserved)" = "0 100 0" ]
    [ "$(row Free)" = "7680 15772 4096" ]
    grep -x '#define ART_FREE_COLOUR 256' art.h

    picture 64x64 4000 many.png
    "$KAKEL" pack --raw --reserve-colours 256 many.png
    [ "$(head -256 art_palette.mem | sort -u | wc -l)" -gt 200 ]
    [ "$(tail -256 art_palette.mem | sort -u)" = 00000000 ]
}

@test "pictures with too many colours do not starve one that comes after them" {
    picture 64x64 4000 many.png
    picture 64x32 2000 more.png
    run -0 "$KAKEL" pack many.png:plane more.png:plane a.png:plane
    [[ $output == *many.png:* && $output == *more.png:* && $output != *a.png:* ]]
    [ "$(awk '$1 == "art_more" { print $NF }' <<< "$output")" -gt 200 ]
}

@test "a map with no layers packs, and a sheet whose picture is a pipe is refused" {
    echo '<map width="2" height="2" tilewidth="8" tileheight="8"/>' > empty.tmx
    "$KAKEL" pack empty.tmx:load
    compile art.c
    mkfifo hero.png
    echo '{"frames": [{"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}]}' > hero.json
    refuses "its picture, hero.png, is not a regular file" pack hero.json
}

@test "a failed run leaves earlier output whole, and a written file is never replaced" {
    "$KAKEL" pack --out out/art a.png:bitmap
    cp -R out before
    echo broken > b.png
    refuses b.png pack --out out/art a.png:tiles b.png
    diff -r before out

    # The last of the files cannot be written.
    rm out/art.h before/art.h
    mkdir out/art.h before/art.h
    refuses 'cannot write out/art.h' pack --out out/art a.png:tiles
    diff -r before out

    echo 'int main(void) {}' > game.c
    refuses 'game.c was not made by kakel pack' pack --out game a.png
    [ "$(cat game.*)" = 'int main(void) {}' ]
}

@test "the same art gives the same bytes, wherever it is and whatever the locale" {
    picture 64x64 4000 många.png
    map m.tmx a.png Förgrund
    mkdir other
    cp ./*.png m.tmx other
    LC_ALL=C "$KAKEL" pack många.png m.tmx a.png:16x16 > report
    (cd other && LC_ALL=C.UTF-8 "$KAKEL" pack många.png m.tmx a.png:16x16 > report)
    diff -r -x other . other
}

@test "any name gives C that compiles" {
    local files=()
    for name in 'Höga berg' 'hoga-berg' '3' '日本' 'a??(' $'two\nlines' "q\"\\" 'a:b' palette $'\xff'; do
        cp a.png "$name.png"
        files+=("$name.png:tiles")
    done
    map 'end*.tmx' a.png '*/ ??/&#10;#error &quot;\ int'
    run -0 "$KAKEL" pack --out 'my "art"' "${files[@]}" 'end*.tmx'
    compile 'my "art".c'
    grep -F 'my_art_hoga_berg;' 'my "art".h'
    grep -F 'my_art_hoga_berg_2;' 'my "art".h'
    run -1 env LC_ALL=C grep '[^ -~]' 'my "art".c' 'my "art".h'
}

write_makefile() {
    map m.tmx a.png
    cat > Makefile << END
include $ROOT/mk/project/art.mk
out/art.files := m.tmx
\$(eval \$(call art_rules,out/art,$KAKEL))
END
}

@test "make packs again when a tileset's picture changes or goes, whatever its name" {
    write_makefile
    # shellcheck disable=SC2016 # make must not expand it either
    for name in 'två ord.png' '$(error no)#;=.png' '100%:[a]|*.png' $'new\nline.png'; do
        cp a.png "$name"
        map m.tmx "${name//$'\n'/\&#10;}"
        touch -d '1 hour ago' ./*.png m.tmx
        make
        make -q
        touch -d '1 hour' "$name"
        run -1 make -q
        rm "$name"
    done
}

@test "make packs again when the options change" {
    write_makefile
    make
    make out/art.options='--profile small'
    grep 'small profile' out/art.h
    make -q out/art.options='--profile small'
}

@test "one line packs a demo's art for each profile, from its folder or from BUILD" {
    mkdir -p firmware/demos/trial build
    cp -R "$ROOT"/{Makefile,mk,defs,rtl,tools,sim} .
    cp -R "$ROOT/firmware/sdk" firmware
    cp "$KAKEL" build
    mv a.png firmware/demos/trial
    cat > firmware/demos/trial/demo.mk << 'END'
demo.trial.art := a.png:bitmap $(BUILD)/drawn.png:texture
demo.trial.packing.small := --reserve-colours 12
$(BUILD)/drawn.png:
	cp firmware/demos/trial/a.png $@
END
    printf '%s\n' '#include "trial/art.h"' \
        'int main(void) { return (ART_FREE_COLOUR - 500) + art_a.width + art_drawn.height; }' \
        > firmware/demos/trial/trial.c
    for case in small:64 medium:75; do
        make BUILD=build SDK_SOURCES= -o build/kakel "build/demos/${case%:*}/trial.elf"
        run "-${case#*:}" "$KAKEL" run "build/demos/${case%:*}/trial.elf" --headless --engine model
    done
}
