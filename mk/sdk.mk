# What the tests of the SDK and the demos run, besides the large profile's test programs. The small
# profile's code is the slowest, so it is the one that must keep time.
TEST_NEEDS += $(foreach profile,$(PROFILES),$(DEMOS:%=$(BUILD)/demos/$(profile)/%.elf))
TEST_NEEDS += $(patsubst %,$(BUILD)/tests/firmware/small/sdk_%.elf,frames console)
