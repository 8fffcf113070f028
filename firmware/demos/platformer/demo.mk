demo.platformer.profiles := small medium large

platformer_art := art/lotta.json art/foes.json art/bar.png:tiles:8x8
demo.platformer.art := $(platformer_art) art/lagoon.tmx art/grotto.tmx \
    art/logo.png:176x64 art/banners.png:176x20
demo.platformer.art.small := $(platformer_art) art/lagoon_small.tmx:name=lagoon \
    art/logo_small.png:104x32:name=logo

# The last colours are for two palette swaps, and the spare MAP for the status bar.
demo.platformer.packing := --screen 320x240 --reserve-colours 32 --reserve-map 128

# The cut has no room for a full stack. This holds a raster interrupt on top of loading a level.
$(BUILD)/demos/small/platformer.elf: private demo.platformer.ldflags := \
    -Wl,--defsym=__stack_bytes=832
