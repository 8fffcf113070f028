demo.rooms.art := art/metatiles.png:tiles:8x8 art/panel.png:bitmap art/hero.png:16x20 \
    art/bat.png:16x12 art/gem.png:12x12 art/flame.png:10x12
demo.rooms.packing := --reserve-colours 16 --reserve-tile 4096 --reserve-map 8192

# The maze and the explorer are plain C, which their test also runs on the host.
$(BUILD)/tests/rooms_test: $(patsubst %,$(BUILD)/firmware/demos/rooms/%.o,explorer maze plan)
