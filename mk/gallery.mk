# `make gallery`: the pictures of docs/gallery.md and the README's GIF, all from the RTL.
# Each demo plays by itself for this many frames.
gallery.bricks := 590
gallery.hello := 2
gallery.kart := 185
gallery.mode7 := 21
gallery.platformer := 599
gallery.polygons := 150
gallery.pong := 300
gallery.qix := 900
gallery.raycaster := 200
gallery.road := 291
gallery.rooms := 281
gallery.shmup := 560
gallery.tunnel := 200
GALLERY_GIF := --frames 320 --record-from 110 --record-small

gallery_run = $(BUILD)/kakel run $(word 2,$^) --engine rtl --headless $1 < /dev/null > /dev/null

.PHONY: gallery gallery/gif $(DEMOS:%=gallery/%)
gallery: gallery/gif $(DEMOS:%=gallery/%)

$(DEMOS:%=gallery/%): gallery/%: $(BUILD)/kakel $(BUILD)/demos/large/%.elf
	$(call say,RUN,docs/images/$*.png)
	$(call gallery_run,--screenshot docs/images/$*.png \
	    --frames $(or $(gallery.$*),$(error mk/gallery.mk has no frame for $*)))

gallery/gif: $(BUILD)/kakel $(BUILD)/demos/large/kart.elf
	$(call say,RUN,docs/images/kart.gif)
	$(call gallery_run,--record docs/images/kart.gif $(GALLERY_GIF))
