# kakel view, against pictures that ImageMagick puts together, and against Tiled's own renderings in
# ../shared/art when that is there.
load support/kakel

setup() {
    enter_test_folder
    ART=$ROOT/../shared/art
}

# view FILE OPTIONS...: saves seen.png.
view() {
    "$KAKEL" view "$@" --headless --screenshot seen.png
}

# shows PICTURE X Y [DECIBELS]: seen.png is that picture from (X, Y) on, wherever the picture is
# opaque: exactly, or with that PSNR over those pixels alone.
shows() {
    local measures
    measures=$(convert "$1" -set colorspace sRGB -alpha set -background none \
        -extent "$(printf '640x480%+d%+d' "$2" "$3")" \
        \( +clone -alpha extract -threshold 99.9% -precision 12 -print '%[fx:mean] ' \) \
        seen.png -alpha off -insert 0 -composite seen.png \
        -metric MSE -compare -print '%[distortion]' null:)
    echo "$1 at $2,$3: opaque share and mean square error are $measures"
    awk -v floor="${4:-}" '{ exit !(NF == 2 && $2 <= (floor ? $1 * 10 ^ (-floor / 10) : 0)) }' \
        <<< "$measures"
}

# map COLUMNS ROWS ATTRIBUTES TILESET LAYERS: of 16x16 tiles that are red, lime, blue and yellow.
map() {
    convert -size 16x16 xc:red xc:lime xc:blue xc:yellow +append tiles.png
    cat > map.tmx << EOF
<map version="1.8" orientation="orthogonal" width="$1" height="$2" tilewidth="16" tileheight="16" $3>
 <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="4" columns="4">
  <image source="tiles.png" width="64" height="16"/>$4
 </tileset>$5
</map>
EOF
}

# layer COLUMNS ROWS ATTRIBUTES CSV
layer() {
    echo "<layer name=\"layer\" width=\"$1\" height=\"$2\" $3><data encoding=\"csv\">$4</data></layer>"
}

pixel() {
    convert seen.png -format "%[hex:p{$1}]" info:
}

@test "a map far larger than MAP is shown wherever it is scrolled to, on both engines" {
    awk 'BEGIN { srand(1); for (i = 0; i < 600 * 200; i++) print int(rand() * 4) + 1 }' > cells
    map 600 200 '' '' "$(layer 600 200 '' "$(paste -sd, cells)")"
    { echo P3 600 200 1 && sed 's/1/1 0 0/; s/2/0 1 0/; s/3/0 0 1/; s/4/1 1 0/' cells; } > cells.ppm
    for place in '0 0 0 0' '510 100 7 9' '570 180 15 1' '0 0 -333 -17'; do
        read -r column row x y <<< "$place"
        convert cells.ppm -crop "42x32+$column+$row" +repage -scale 1600% part.png
        view map.tmx --engine both --scroll $((16 * column + x)),$((16 * row + y))
        shows part.png "$x" "$y"
        run -1 shows part.png $((x + 1)) "$y"
    done
}

@test "the background colour is all that shows far from the map" {
    map 1 1 'backgroundcolor="#123456"' '' "$(layer 1 1 '' 1)"
    for scroll in 16,0 -640,0 0,-480 65536,65536 -1000000000000,0; do
        view map.tmx --engine model --scroll $scroll
        [ "$(colours_of seen.png)" = 123456 ]
    done
}

@test "animations begin at their first frame, keep the board's time and loop" {
    map 1 1 '' '<tile id="0"><animation><frame tileid="1" duration="50"/>
        <frame tileid="2" duration="100"/></animation></tile>' "$(layer 1 1 '' 1)"
    # Frame n is shown 16.8 (n - 1) ms in.
    for expected in 1:00FF00 3:00FF00 4:0000FF 9:0000FF 10:00FF00; do
        view map.tmx --engine model --frames "${expected%:*}"
        [ "$(pixel 0,0)" = "${expected#*:}" ]
    done
}

@test "layers scroll together unless --parallax is given" {
    map 4 1 '' '' "$(layer 4 1 'parallaxx="0.5"' 1,2,3,4)"
    view map.tmx --engine model --scroll 32,0
    [ "$(pixel 0,0)" = 0000FF ]
    view map.tmx --engine model --scroll 32,0 --parallax
    [ "$(pixel 0,0)" = 00FF00 ]
}

@test "a picture of 640x480 with far more colours than the palette is shown, and the loss is told" {
    convert rose: -resize '640x480!' -depth 8 photograph.png
    run -0 view photograph.png --engine both
    [[ $output == *photograph.png*colours* ]]
    shows photograph.png 0 0 30
    [ "$(identify -format %k seen.png)" -gt 256 ]
}

@test "--profile gives a board's memories and DAC" {
    convert -size 8x8 'xc:#123456' flat.png
    view flat.png --engine both --profile small
    [ "$(pixel 0,0)" != 123456 ]
    view flat.png --engine both --profile small --dac 888
    [ "$(pixel 0,0)" = 123456 ]
}

@test "bad input is refused, and an earlier screenshot stays" {
    map 1 1 '' '' "$(layer 1 1 '' 1)"
    echo precious > seen.png
    for scroll in '' 1 '1,' 1,2,3 1.5,2 x,y 1000000000001,0; do
        refuses '--scroll takes two whole numbers' view map.tmx --headless --scroll "$scroll"
    done
    refuses 'FILE is missing' view
    refuses missing.tmx view missing.tmx --headless --screenshot seen.png
    refuses 'cannot write' view map.tmx --headless --screenshot missing/seen.png
    refuses '--headless needs none' view map.tmx
    sed -i s/orthogonal/isometric/ map.tmx
    refuses isometric view map.tmx --headless --screenshot seen.png
    [ "$(cat seen.png)" = precious ]
}

@test "each sample map is as Tiled draws it, on both engines" {
    map 2 2 '' '' "$(layer 2 2 '' 1,2,0,3)$(layer 2 2 'offsetx="4" offsety="2"' 4,0,0,0)"
    convert -size 36x34 xc:none +antialias -fill red -draw 'rectangle 0,0 15,15' \
        -fill lime -draw 'rectangle 16,0 31,15' -fill blue -draw 'rectangle 16,16 31,31' \
        -fill yellow -draw 'rectangle 4,2 19,17' expected.png
    shopt -s nullglob
    for expected in ./expected.png "$ART"/*/expected.png; do
        read -r width height colours < <(identify -format '%w %h %k\n' "$expected")
        floor=
        [ "$colours" -le 512 ] || floor=38
        for scroll in 0,0 -37,-5 $((width / 2 - 19)),$((height / 2 - 3)); do
            view "${expected%/*}"/map.tm? --engine both --scroll $scroll
            shows "$expected" "${scroll%,*}" "${scroll#*,}" $floor
        done
    done
}

@test "each sample PNG is shown" {
    convert rose: -colors 200 PNG8:indexed.png
    convert rose: -colorspace Gray -depth 4 -interlace PNG grey.png
    convert -size 33x9 gradient:red-none -depth 8 translucent.png
    shopt -s nullglob
    for picture in ./*.png "$ART"/png/*.png; do
        view "$picture" --engine model
        # Exact, but for those that are blended or have twice the palette's colours.
        case ${picture##*/} in
        bas?2c* | bas?[46]a* | translucent.png) floor=37 ;;
        *) floor= ;;
        esac
        convert "$picture" -set colorspace sRGB -background black -flatten over_black.bmp # 8 bits
        shows over_black.bmp 0 0 $floor
    done
}
