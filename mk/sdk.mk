# What the tests of the SDK and the demos run, besides the large profile's test programs. The small
# profile's code is the slowest, so it is the one that must keep time.
TEST_NEEDS += $(foreach profile,$(PROFILES),\
    $(patsubst %,$(BUILD)/demos/$(profile)/%.elf,$(call demos_fitting,$(profile))))
TEST_NEEDS += $(patsubst %,$(BUILD)/tests/firmware/small/sdk_%.elf,frames console copper)

# This one has every copy that the SDK keeps, which leaves little room.
$(BUILD)/tests/firmware/small/sdk_frames.elf: private FIRMWARE_CC += -Wl,--defsym=__stack_bytes=1024

# Where one of the SDK's pages opens with a whole program, that is tested as it stands there.
SDK_EXAMPLES := $(patsubst %.md,$(BUILD)/tests/%,$(shell grep -l '^.include' docs/sdk.md docs/sdk/*.md))
TEST_NEEDS += $(SDK_EXAMPLES:=.elf)

$(SDK_EXAMPLES:=.c): $(BUILD)/tests/%.c: %.md
	mkdir -p $(@D)
	sed -n -e '/^```$$/q' -e '/^#include/,$$p' $< > $@

$(SDK_EXAMPLES:=.elf): $(BUILD)/%.elf: $(call firmware_objects,small,$(BUILD)/%.c) \
    $(call firmware_base,small)
	$(link_firmware)

# clang-tidy needs the template's art.h.
TEMPLATE := $(BUILD)/template
$(TEMPLATE)/build/medium/art.h: $(BUILD)/kakel $(wildcard firmware/template/* firmware/template/*/*)
	rm -rf $(TEMPLATE)
	$< new $(TEMPLATE) > /dev/null
	MAKEFLAGS= make -C $(TEMPLATE) build/medium/art.h > /dev/null

lint-tidy/firmware/template/main.c: $(TEMPLATE)/build/medium/art.h
lint-tidy/firmware/template/main.c: private FIRMWARE_CFLAGS += -I$(TEMPLATE)/build/medium
