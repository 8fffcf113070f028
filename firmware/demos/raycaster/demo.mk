# The two pages take all but 1,536 bytes of the medium profile's TILE, so textures go in MAP.
demo.raycaster.art := art/walls.png:texture:4bpp:in=map art/things.png:texture:4bpp:in=map \
    art/floor.png:bitmap:repeat art/wand.png:64x72 art/logo.png:sheet art/letters.png:8x8 \
    art/bar.png:sheet art/moon.png:sheet
demo.raycaster.packing := --reserve-colours 16
demo.raycaster.ldflags := -DPICOLIBC_INTEGER_PRINTF_SCANF
