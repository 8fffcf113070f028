# Sheets and fonts, from the artist's file through `kakel pack` and the SDK to pixels.
load support/kakel
load support/sheets

setup() {
    enter_test_folder
    make_frames
}

# write_json array|hash META: the frames as Aseprite exports them, with the first trimmed.
write_json() {
    local frames=() i
    for i in 0 1 2 3; do
        local from="\"x\":$((16 * i)),\"y\":0,\"w\":16,\"h\":12" kept='"x":0,"y":0,"w":16,"h":12' key=
        [ $i != 0 ] || from='"x":1,"y":2,"w":9,"h":7' kept='"x":1,"y":2,"w":9,"h":7'
        [ "$1" = array ] || key="\"hero $((11 - i))\":"
        frames+=("$key{\"frame\":{$from},\"spriteSourceSize\":{$kept},\"sourceSize\":{\"w\":16,\"h\":12},
            \"duration\":$((i == 1 ? 33 : 17))}")
    done
    local IFS=, brackets='{}'
    [ "$1" = hash ] || brackets='[]'
    echo "{\"frames\":${brackets:0:1}${frames[*]}${brackets:1},\"meta\":{${2:-}}}" > hero.json
}

show_four_frames() {
    build <<'C'
for (int i = -1; i < 5; i++)
    sprite_draw(&art_hero, i, 20 + 20 * i, 9, 0);
sprites_show();
C
    play
    expect '20 9 0.png' '40 9 1.png' '60 9 2.png' '80 9 3.png'
}

@test "a grid shows as drawn, with equal frames stored once and no clear borders" {
    pack hero.png:16x12
    # 10x8, 16x12 and 6x8 texels of 4 bits.
    grep -F "art_hero_texels[$((40 + 96 + 24))]" art.c
    show_four_frames
}

@test "a grid may have a margin, spacing and a key colour" {
    convert [0-3].png -background magenta -alpha remove -bordercolor magenta -border 1 +append \
        +repage PNG24:hero.png
    pack hero.png:16x12:key
    show_four_frames
}

@test "both of Aseprite's forms show as drawn, wherever they say that the picture is" {
    write_json array
    pack hero.json
    show_four_frames
    mv art.c array.c
    mv hero.png 'a b.png'
    write_json hash '"image":"C:\\Users\\me\\a b.png"'
    pack hero.json
    cmp art.c array.c
    grep -F 'b.png' art.d
}

@test "Aseprite's inner padding is not part of a frame" {
    write_json array
    convert \( 0.png -crop 9x7+1+2 +repage \) [1-3].png -bordercolor none -border 2 -background none \
        +append +repage PNG32:hero.png
    sed -i 's/"frame":{"x":1,"y":2,"w":9,"h":7/"frame":{"x":0,"y":0,"w":13,"h":11/' hero.json
    for i in 1 2 3; do
        sed -i "s/\"x\":$((16 * i)),\"y\":0,\"w\":16,\"h\":12/\"x\":$((20 * i - 7)),\"y\":0,\"w\":20,\"h\":16/" hero.json
    done
    pack hero.json
    show_four_frames
}

@test "a raw sheet has whole frames, one after another, where its constants say" {
    write_json array
    pack --raw 1.png:16x12 hero.json
    constant() { sed -n "s/^#define ART_HERO_$1 //p" art.h; }
    [ "$(constant BPP) $(constant FRAME_BYTES)" = '4 96' ]
    # Each byte is two texels, the low one first.
    od -An -v -w1 -tu1 -j $(($(constant TEXELS))) -N 384 art_sprite.bin |
        awk -v first="$(constant PALETTE)" 'NR == FNR { palette[NR - 1] = substr($1, 3); next }
            { for (i = 0; i < 2; i++) { texel = int($1 / 16 ^ i) % 16
                print texel ? palette[first + texel] : "000000" } }' art_palette.mem - > texels
    convert [0-3].png -append -background black -alpha remove -depth 8 rgb:- |
        od -An -v -w3 -tx1 | tr -d ' ' | diff - texels
}

@test "frames turn in their own box, are clipped at each edge, and swap colours" {
    pack --reserve-colours 16 hero.png:16x12
    build <<'C'
for (int turn = 0; turn < 8; turn++)
    sprite_draw(&art_hero, 0, 20 * turn, 50, turn * SPRITE_FLIP_X);
static const int places[][2] = {{-15, 9}, {319, 9}, {9, -11}, {9, 239}, {-16, 0}, {320, 0},
                                {0, 240}, {4096, 0}, {0, -4096}, {INT32_MAX, INT32_MIN}};
for (int i = 0; i < 10; i++)
    sprite_draw(&art_hero, 1, places[i][0], places[i][1], 0);
sheet_recolour(&art_hero, 496, &(struct colour_swap){0xff0000, 0x00ffff}, 1);
sprite_draw(&art_hero, 0, 50, 90, SPRITE_PALETTE(496));
sprite_draw_solid((struct gpu_rect){70, 90, 5, 3}, 511, 0);
gpu_colour_set_now(511, 0xffffff);
return sprites_show() != 14;
C
    play
    expect '0 50 0.png' '20 50 0.png -flop' '40 50 0.png -flip' '60 50 0.png -rotate 180' \
        '80 50 0.png -transpose' '100 50 0.png -rotate 90' '120 50 0.png -rotate 270' \
        '140 50 0.png -transverse' '-15 9 1.png' '319 9 1.png' '9 -11 1.png' '9 239 1.png' \
        '50 90 0.png -fill cyan -opaque red' '70 90 -size 5x3 xc:white'
}

@test "a trimmed frame scales and turns about the whole frame's centre, in lockstep too" {
    pack hero.png:16x12
    build <<'C'
static const struct metasprite_part parts[] = {{0, 0, 0}, {16, 4, 2, SPRITE_FLIP_Y}};
static const struct metasprite pair = {&art_hero, parts, 2, 32, 16};
metasprite_draw(&pair, 10, 10, 0);
metasprite_draw(&pair, 60, 10, SPRITE_FLIP_X);
sprite_draw_turned(&art_hero, 0, 50, 100, 0, FIXED(1), 0);
sprite_draw_turned(&art_hero, 2, 100, 100, 0, FIXED(1), ANGLE_TURN / 2);
sprite_draw_turned(&art_hero, 2, 150, 100, 0, FIXED(1), ANGLE_QUARTER);
sprite_draw_turned(&art_hero, 0, 200, 100, SPRITE_FLIP_X, FIXED(2), 0);
sprite_draw_turned(&art_hero, 2, 250, 100, 0, FIXED(4), ANGLE_QUARTER);
sprite_draw_text(&art_hero, '0', "2 1", 10, 200, 0);
sprites_show();
C
    play --engine both
    expect '10 10 0.png' '26 14 2.png -flip' '76 10 0.png -flop' '60 14 2.png -rotate 180' \
        '42 94 0.png' '92 94 2.png -rotate 180' '144 92 2.png -rotate 90' \
        '184 88 0.png -flop -sample 200%' '226 68 2.png -rotate 90 -sample 400%' \
        '10 200 2.png' '42 200 1.png'
}

@test "tags play in every direction and end when they should, and slices follow flips" {
    write_json array '"frameTags":[{"name":"f","from":0,"to":2,"direction":"forward"},
        {"name":"r","from":1,"to":3,"direction":"reverse","repeat":"1"},
        {"name":"p","from":0,"to":2,"direction":"pingpong"},
        {"name":"q */ é","from":0,"to":2,"direction":"pingpong_reverse","repeat":"2"}],
        "slices":[{"name":"hit","keys":[{"frame":1,"bounds":{"x":1,"y":2,"w":3,"h":4}},
        {"frame":3,"bounds":{"x":-2,"y":0,"w":5,"h":6}}]}]'
    pack hero.json
    build <<'C'
static const struct animation loop = ANIMATION_LOOP(4, 2, 33), once = ANIMATION_ONCE(1, 3, 16);
const struct animation *all[] = {&art_hero_f, &art_hero_r, &art_hero_p, &art_hero_q_e, &loop, &once};
struct animator animator = {0};
for (int i = 0; i < 6; i++) {
    for (int tick = 0; tick < 10; tick++)
        putchar('0' + animation_play(&animator, all[i]));
    putchar(animation_ended(&animator) ? '.' : ' ');
}
for (int frame = 0; frame < 4; frame += 1 + frame % 2) {
    struct gpu_rect box = sheet_slice_box(&art_hero_hit, frame, 100, 200, frame & 2 ? SPRITE_FLIP_X : 0);
    printf("%d,%d,%d,%d;", box.x, box.y, box.width, box.height);
}
C
    run play
    echo "$output"
    [[ $output == *'0012011201 3321111111.0012110112 2210112222.4455445544 1233333333.'* ]]
    [[ $output == *'100,200,0,0;101,202,3,4;113,200,5,6;'* ]]
}

@test "a streamed frame never changes on the screen before its list is shown" {
    for home in '' :in=tile :in=map; do
        pack "hero.png:16x12:stream$home"
        build <<'C'
for (int frame = 0; frame < 3; frame++) {
    sprite_draw(&art_hero, frame, 5, 5, 0);
    sprites_show();
    gpu_wait_frame();
}
bool first = sprite_draw(&art_hero, 0, 50, 5, 0), again = sprite_draw(&art_hero, 3, 70, 5, 0);
if (!first || !again || sprite_draw(&art_hero, 1, 90, 5, 0))
    return 1;
while (gpu_frame_count() < 10)
    ;
sprites_show();
C
        play --frames 8
        expect '5 5 2.png'
        play
        expect '50 5 0.png' '70 5 0.png'
    done
}

@test "sprites on a row that overflows take turns, and a pinned one is always shown" {
    convert -size 128x1 xc:none -fill white -draw 'point 0,0' -draw 'point 127,0' PNG32:bar.png
    pack bar.png:128x1
    build <<'C'
for (;; gpu_wait_frame()) {
    for (int i = 0; i < 40; i++) {
        sprite_draw(&art_bar, 0, i, 0, 0);
        if (i == 0)
            sprites_pin();
    }
    sprites_show();
}
C
    for frames in 6 7 8; do
        play --frames $frames
        convert shown.png -crop 40x1+0+0 +repage $frames.png
        [ "$(convert $frames.png -format '%[fx:round(mean*40)] %[fx:p{0,0}]' info:)" = '23 1' ]
    done
    convert [678].png -evaluate-sequence max ever.png
    [ "$(colours_of ever.png)" = FFFFFF ]
}

@test "200 animated sprites take under a fifth of a frame, and a shorter list hides the rest" {
    write_json array
    pack hero.json
    build <<'C'
uint32_t start = timer_now();
for (int i = 0; i < 200; i++)
    sprite_draw(&art_hero, animation_frame(&art_hero_all, i), i, i, SPRITE_FLIP_X);
int count = sprites_show(), clocks = timer_now() - start;
printf("%d clocks\n", clocks);
gpu_wait_frame();
sprite_draw(&art_hero, 1, 7, 7, 0);
sprites_show();
return count != 200 || clocks > GPU_FRAME_CLOCKS / 5;
C
    play
    expect '7 7 1.png'
}

@test "a .chr file's two planes become four shades" {
    printf '\xf0\0\0\0\0\0\0\0\xcc\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0' > TINY.CHR
    pack TINY.CHR:8x16
    build <<< 'sprite_draw(&art_tiny, 0, 0, 0, 0); sprites_show();'
    play
    expect '0 0 -size 2x1 xc:white' '2 0 -size 2x1 xc:#555' '4 0 -size 2x1 xc:#aaa' \
        '7 15 -size 1x1 xc:#555'
}

@test "a font of any size prints in a panel, on paper or clear" {
    convert hero.png -background '#123456' -alpha remove -bordercolor '#123456' -gravity west \
        -extent 128x12 PNG24:paper.png
    convert hero.png -crop 16x12 +repage -background none -extent 16x24 +append +repage PNG32:tall.png
    for font in paper.png:font:16x12 tall.png:font:16x24; do
        pack "$font:name=font:chars=AB7!"
        build <<'C'
static uint8_t cells[20 * 6] ZEROED_IN_MAP;
static const struct text_panel panel = {cells, 20, 6, &art_font};
text_show(0, &panel, 3, 4, 0);
text_printf(&panel, 0, 0, "%db?A!", 7);
C
        play
        expect '3 4 2.png' '19 4 1.png' '51 4 0.png' '67 4 3.png'
    done
}

@test "the manual's example builds and draws" {
    write_json array '"frameTags":[{"name":"idle","from":1,"to":1},{"name":"walk","from":0,"to":2}]'
    cp 2.png coin.png
    pack hero.json coin.png:16x12
    sed -n -e '/^```$/q' -e '/^#include/,$p' "$ROOT/docs/art/sheets.md" > game.c
    compile
    play --frames 4
    [ "$(colours_of shown.png | wc -w)" = 5 ]
}

@test "frames with colours of their own stay at 4 bits, and full ones need no table" {
    for i in 0 1 2; do
        convert -size 4x12 "gradient:rgb($((90 * i)),0,9)-rgb($((90 * i)),255,9)" -depth 8 PNG24:$i.png
    done
    convert [0-2].png +append +repage PNG24:many.png
    convert -size 2x1 xc:red xc:blue -append PNG24:two.png
    pack many.png:4x12 two.png:2x1
    grep -x '#define ART_MANY_BPP 4' art.h
    grep -x '#define ART_TWO_FRAME_BYTES 4' art.h
    build <<'C'
sprite_draw_text(&art_many, '0', "012", 0, 0, 0);
sprite_draw(&art_two, 1, 50, 0, 0);
sprites_show();
C
    play
    expect '0 0 many.png' '50 0 -size 2x1 xc:blue'
}

@test "the sample's Aseprite sheets show as drawn" {
    local sample=$ROOT/../shared/art/aseprite
    [ -d "$sample" ] || skip 'there is no ../shared/art'
    pack "$sample/hash/16x16Deliveryman.json:name=man" "$sample/array/boonga.json"
    build <<'C'
sprite_draw_text(&art_man, '0', "012345", 0, 0, 0);
sprite_draw_text(&art_boonga, '0', "01", 0, 20, 0);
sprites_show();
C
    play
    cp "$sample"/*/*.png .
    expect '0 0 16x16Deliveryman.png' '0 20 boonga.png'
}

@test "bad sheets are refused by name" {
    local command=(pack --out art --profile small)
    refuses 'hero.png is 64x12, which is not a whole number of 20x7' "${command[@]}" hero.png:20x7
    write_json array '"frameTags":[{"name":"run","from":0,"to":4}]'
    refuses "tag 'run' is not within the 4 frames" "${command[@]}" hero.json
    write_json array '"frameTags":[{"name":"run","from":0,"to":1,"direction":"up"}]'
    refuses "unknown direction, 'up'" "${command[@]}" hero.json
    write_json hash '"image":"gone.png"'
    refuses 'gone.png, is missing' "${command[@]}" hero.json
    write_json hash '"image":"0.png"'
    refuses 'frame 1 is outside the 16x12 picture' "${command[@]}" hero.json
    printf 'short' > short.chr
    refuses 'short.chr has 5 bytes' "${command[@]}" short.chr
    convert -size 256x256 xc:red big.png
    refuses 'add :stream' "${command[@]}" big.png:256x256
    refuses 'the limit is 16384 frames' "${command[@]}" big.png:1x1
    refuses 'fewer than :chars names' "${command[@]}" hero.png:font:16x12:chars=ABCDE
    [ ! -e art.c ]
}
