# `kakel image`, and a demo's memories as $(BUILD)/images/PROFILE/DEMO/ram.mem and the rest.
IMAGE_NAMES := ram map tile sprite palette

$(BUILD)/kakel $(BUILD)/tests/broken_kakel: $(BUILD)/tools/image/image.o
$(BUILD)/tools/image/image.o: HOST_CFLAGS += $(SIM_CFLAGS)

# Only the program decides what is in them, so a new simulator causes no new synthesis.
$(foreach name,$(IMAGE_NAMES),$(BUILD)/images/%/$(name).mem): $(BUILD)/demos/%.elf | $(BUILD)/kakel
	$(call say,IMAGE,$*)
	mkdir -p $(@D)
	$(BUILD)/kakel image $< $(@D)
