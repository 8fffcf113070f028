# The programs of tests/sdk_world_test.c: each of tests/world/world.h's worlds, saved, packed and
# linked with the tour.
WORLD := $(BUILD)/tests/world

$(WORLD)/write_world: $(WORLD)/write_world.o
	$(CC) $(LDFLAGS) $< $(shell pkg-config --libs libpng) -o $@

$(WORLD)/write_world.o: HOST_CFLAGS += -D_POSIX_C_SOURCE=200809L $(shell pkg-config --cflags libpng)

# $(call world_rules,name,profile,screen,levels,compiler options)
define world_rules
$(BUILD)/tests/sdk_world_test: | $(WORLD)/$1/tour.elf

$(WORLD)/$1/art.c: $(WORLD)/write_world $(BUILD)/kakel
	mkdir -p $$(@D)
	$$< $1 $$(@D)
	$(BUILD)/kakel pack --out $$(@D)/art --profile $2 --screen $3 $(addprefix $$(@D)/,$4) > $$(@D)/art.txt

$(WORLD)/$1/tour.elf: tests/firmware/world/tour.c tests/world/world.h $(WORLD)/$1/art.c $(call firmware_base,$2)
	$$(call link_firmware,$$(call firmware_cflags,$2) -I$$(@D) $5 $$(filter %.c,$$^))
endef

$(eval $(call world_rules,small,small,320x240,one.tmx,-DONE_LEVEL))
$(eval $(call world_rules,medium,medium,320x240,one.tmx two.tmx))
$(eval $(call world_rules,fine,medium,320x240,one.tmx two.tmx))
$(eval $(call world_rules,loaded,large,640x480,one.tmx:load two.tmx:load))
$(eval $(call world_rules,room,medium,320x240,one.tmx,-DONE_LEVEL))

lint-tidy/tests/firmware/world/tour.c: $(WORLD)/medium/art.c
lint-tidy/tests/firmware/world/tour.c: private FIRMWARE_CFLAGS += -I$(WORLD)/medium
