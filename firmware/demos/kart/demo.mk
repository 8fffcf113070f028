demo.kart.profiles := small medium large

# Each profile has the karts and props at the size, and from as many sides, as its SPRITE can hold.
kart_art = $(addprefix art/,$1 track.tmx:plane:repeat haze.png:bitmap sky.png:plane hills.png:plane \
    logo.png:plane numerals.png:24x28 letters.png:9x10 minimap.png:64x32 marker.png:6x6)
demo.kart.art.large := $(call kart_art,large/karts.png:80x64 large/props.png:192x144)
demo.kart.art.medium := $(call kart_art,medium/karts.png:60x48 medium/props.png:96x72)
demo.kart.art.small := art/haze.png:bitmap art/logo.png:plane \
    $(addprefix art/small/,karts.png:40x32 props.png:64x48 track.tmx:plane:repeat \
    sky.png:plane numerals.png:16x18)

# The colours are for paint and haze, and the MAP for the copper.
demo.kart.packing := --screen 320x240 --reserve-colours 144 --reserve-map 2048
demo.kart.packing.small := --screen 320x240 --reserve-colours 144
demo.kart.ldflags = $(if $(findstring /small/,$@),-Xlinker --defsym=__stack_bytes=768)
