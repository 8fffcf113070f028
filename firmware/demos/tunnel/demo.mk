demo.tunnel.profiles := small medium large
demo.tunnel.art := art/girders.png:bitmap:repeat art/plasma.png:bitmap:repeat art/glow.png:bitmap \
    art/stars.png:bitmap:repeat art/ship.png:56x32 art/ring.png:64x64
demo.tunnel.packing := --reserve-colours 64 --reserve-tile 768
demo.tunnel.ldflags := -Wl,--defsym=__stack_bytes=768
