# `kakel image`, and a demo's memories as $(BUILD)/images/PROFILE/DEMO/ram.mem and the rest.

# Only the program decides what is in them, so a new simulator causes no new synthesis.
$(foreach name,$(IMAGE_NAMES),$(BUILD)/images/%/$(name).mem): $(BUILD)/demos/%.elf | $(BUILD)/kakel
	$(call say,IMAGE,$*)
	mkdir -p $(@D)
	$(BUILD)/kakel image $< $(@D)

# The committed images, from which Vivado alone builds. constraints/vivado/images.tcl unpacks them.
PACKED_PROFILES := medium large
PACKED_DEMO := mode7

.PHONY: images
images: $(PACKED_PROFILES:%=$(BUILD)/images/%/$(PACKED_DEMO)/ram.mem)
	$(call say,PACK,$(PACKED_DEMO) into constraints/images/)
	for profile in $(PACKED_PROFILES); do for name in $(IMAGE_NAMES); do \
	    mkdir -p constraints/images/$$profile && \
	    uniq -c $(BUILD)/images/$$profile/$(PACKED_DEMO)/$$name.mem | \
	    awk 'BEGIN { print "Kakel memory image, format 1" } { print $$2 ($$1 > 1 ? " " $$1 : "") }' \
	        > constraints/images/$$profile/$$name.txt || exit; \
	done; done

UNPACKED_IMAGES := $(PACKED_PROFILES:%=$(BUILD)/tests/images/%/ram.mem)
TEST_NEEDS += $(UNPACKED_IMAGES) $(PROFILES:%=$(BUILD)/images/%/mode7/ram.mem)

$(UNPACKED_IMAGES): $(BUILD)/tests/images/%/ram.mem: constraints/vivado/images.tcl rtl/kakel_defs.vh \
    $(wildcard constraints/images/*/*.txt)
	$(call say,UNPACK,$*)
	echo 'if {[catch {source $<; kakel::unpack_images $* $(@D)} why]} {puts stderr $$why; exit 1}' | tclsh
