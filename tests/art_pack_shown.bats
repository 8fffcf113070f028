# What `kakel pack` makes for use by hand gives back the artist's pixels.
load support/kakel
load support/art_pack

setup() {
    enter_test_folder
}

# program STATEMENTS [DECLARATIONS]
program() {
    printf '%s\n' '#include "art.h"' "${2:-}" "int main(void) { $1 for (;;) gpu_wait_frame(); }" > main.c
}

@test "a bitmap of any width has the fewest bits that lose nothing" {
    program 'gpu_layer_set(0, &art_a);'
    for case in 2:1 4:2 16:4 17:8; do
        picture 37x21 "${case%:*}" a.png
        "$KAKEL" pack a.png:bitmap
        grep -x "#define ART_A_BPP ${case#*:}" art.h
        shows a.png main.c art.c
    done
}

@test "an indexed picture keeps its indices" {
    picture 8x1 3 a.png
    convert a.png PNG8:a.png
    "$KAKEL" pack --raw a.png:texture
    first=$(sed -n 's/^#define ART_A_PALETTE //p' art.h)
    [ "$(tail -n "+$((first + 1))" art_palette.mem | head -3 | cut -c 3- | xargs)" = \
        "$(identify -verbose a.png | sed -n '/Colormap:/,+3s/.*#\(......\).*/\L\1/p' | xargs)" ]
}

@test "a plane is whole, and can repeat" {
    picture 64x32 40 a.png
    convert -size 128x64 tile:a.png PNG24:four.png
    "$KAKEL" pack a.png:plane:repeat
    program 'gpu_layer_set(0, &art_a[0]);'
    shows four.png main.c art.c
    picture 48x32 4 a.png
    refuses 'power of two' pack a.png:plane:repeat
}

@test "a map's planes keep their order and their flips" {
    picture 16x16 9 a.png
    cat > m.tmx << 'END'
<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1">
  <image source="a.png" width="16" height="16"/></tileset>
 <layer name="back" width="2" height="1"><data encoding="csv">1,1</data></layer>
 <layer name="front" width="2" height="1"><data encoding="csv">0,2147483649</data></layer>
</map>
END
    convert a.png \( a.png -flop \) +append PNG24:both.png
    "$KAKEL" pack m.tmx:plane
    program 'for (int i = 0; i < ART_M_LAYERS; i++) gpu_layer_set(i, &art_m[i]);'
    shows both.png main.c art.c
}

@test "tiles are in reading order" {
    picture 32x32 9 a.png
    "$KAKEL" pack a.png:tiles:16x16
    program 'struct gpu_layer layer = art_a; layer.map = map; layer.width = layer.height = 32;
        gpu_layer_set(0, &layer);' 'static const uint8_t map[] IN_MAP = {0, 1, 2, 3};'
    shows a.png main.c art.c
}

@test "textures are blitter sources, in any memory" {
    picture 10x6 9 a.png
    "$KAKEL" pack a.png:texture:5x3:in=sprite
    program 'gpu_blit_target(&(struct gpu_surface){page, 10, 6, .bpp = ART_A_BPP});
        for (int i = 0; i < ART_A_COUNT; i++) {
            gpu_blit_source(&art_a[i]);
            gpu_blit_copy(&(struct gpu_copy){.from = {0, 0, 5, 3}, .to = {i % 2 * 5, i / 2 * 3, 0, 0}});
        }
        gpu_layer_set(0, &(struct gpu_layer){page, .width = 10, .height = 6, .bpp = ART_A_BPP,
                                             .palette = ART_A_PALETTE, .opaque = true});' \
        'static uint8_t page[64] ZEROED_IN_TILE;'
    shows a.png main.c art.c
}

@test "raw images and the manual's register writes show the picture with no SDK" {
    picture 100x60 40 title.png
    picture 16x16 3 other.png
    "$KAKEL" pack --raw --profile small other.png title.png
    {
        echo '#include "art.h"'
        echo '#include "hardware.h"'
        echo '#define write gpu_write'
        for memory in map tile palette; do
            echo "const uint32_t ${memory}[] IN_${memory^^} = {"
            sed 's/.*/0x&,/' "art_$memory.mem"
            echo '};'
        done
        echo 'int main(void) {'
        grep '^write(' "$ROOT/docs/art.md"
        echo 'for (;;) __asm__("" : : "r"(map), "r"(tile)); }'
    } > main.c
    shows title.png main.c
}

@test "the three raw formats agree, and kakel_gpu's parameters load them" {
    picture 64x64 40 a.png
    picture 16x16 3 b.png
    "$KAKEL" pack --raw --profile small a.png b.png:16x16
    for memory in map tile sprite palette; do
        [ -s "art_$memory.bin" ]
        od -An -v -w4 -tx4 --endian=little "art_$memory.bin" | tr -d ' ' > words
        head -n "$(wc -l < words)" "art_$memory.mem" | cmp - words
        sed '1,2d; $!s/,$//; $s/;$//' "art_$memory.coe" | cmp - "art_$memory.mem"
    done
    iverilog -g2001 -I"$ROOT/rtl" -s art_bench -o bench "$ROOT"/tests/art_bench.v "$ROOT"/rtl/{.,gpu}/*.v
    vvp -n bench > printed # a file of the wrong length adds a warning
    head -qn 16 art_{map,tile,sprite}.mem | diff - printed
}
