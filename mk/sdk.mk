# What the tests of the SDK and the demos run, besides the large profile's test programs. The small
# profile's code is the slowest, so it is the one that must keep time.
TEST_NEEDS += $(foreach profile,$(PROFILES),$(DEMOS:%=$(BUILD)/demos/$(profile)/%.elf))
TEST_NEEDS += $(patsubst %,$(BUILD)/tests/firmware/small/sdk_%.elf,frames console)

# The first example in docs/sdk.md is tested as it stands there.
TEST_NEEDS += $(BUILD)/tests/sdk_example.elf

$(BUILD)/tests/sdk_example.c: docs/sdk.md
	mkdir -p $(@D)
	sed -n -e '/^```$$/q' -e '/^#include/,$$p' $< > $@

$(BUILD)/tests/sdk_example.elf: $(call firmware_objects,small,$(BUILD)/tests/sdk_example.c) \
    $(call firmware_base,small)
	$(link_firmware)
