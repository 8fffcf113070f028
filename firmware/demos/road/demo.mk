demo.road.profiles := small medium large
demo.road.art := art/road.png:bitmap:2bpp art/peaks.png:bitmap:2bpp art/islands.png:bitmap:2bpp \
    art/car.png:64x36 art/palm.png:36x60 art/sign.png:24x24 art/sun.png:48x40
demo.road.packing := --reserve-colours 256 --reserve-tile 768
demo.road.ldflags := -Wl,--defsym=__stack_bytes=768
