demo.bricks.profiles := small medium large
demo.bricks.art := art/motifs.png:tiles:16x16:1bpp art/shade.png:tiles:16x16:1bpp \
    art/gloss.png:tiles:16x16:1bpp art/letters.png:font:16x16:1bpp
demo.bricks.packing := --reserve-colours 256
demo.bricks.ldflags := -Wl,--defsym=__stack_bytes=768
