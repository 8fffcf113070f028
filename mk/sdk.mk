# What the tests of the SDK and the demos run, besides the large profile's test programs. The small
# profile's code is the slowest, so it is the one that must keep time.
TEST_NEEDS += $(foreach profile,$(PROFILES),$(DEMOS:%=$(BUILD)/demos/$(profile)/%.elf))
TEST_NEEDS += $(patsubst %,$(BUILD)/tests/firmware/small/sdk_%.elf,frames console)

# The first example under each of these headings of docs/sdk.md is tested as it stands there.
heading.sdk_example := The SDK
heading.sdk_layer_example := A layer
SDK_EXAMPLES := $(BUILD)/tests/sdk_example.elf $(BUILD)/tests/sdk_layer_example.elf
TEST_NEEDS += $(SDK_EXAMPLES)

$(SDK_EXAMPLES:.elf=.c): $(BUILD)/tests/%.c: docs/sdk.md
	mkdir -p $(@D)
	sed -n '/^#* $(heading.$*)$$/,$$p' $< | sed -n -e '/^```$$/q' -e '/^#include/,$$p' > $@

$(SDK_EXAMPLES): $(BUILD)/%.elf: $(call firmware_objects,small,$(BUILD)/%.c) \
    $(call firmware_base,small)
	$(link_firmware)
