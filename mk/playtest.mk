# The demos as tests: briefly in `make test`, and one alone in `make playtest/NAME`.
DEMO_TEST := $(BUILD)/tests/demo_plays_test
DEMO_LIST := $(BUILD)/tests/demos.txt
LENGTH ?= short
demo_elfs = $(foreach profile,$(call demo_profiles,$1),$(BUILD)/demos/$(profile)/$1.elf)

TEST_NEEDS += $(DEMO_LIST) $(foreach demo,$(DEMOS),$(call demo_elfs,$(demo)))

# A new demo changes the time of its parent folder.
$(DEMO_LIST): firmware/demos $(wildcard firmware/demos/*/ firmware/demos/*/demo.mk)
	mkdir -p $(@D)
	printf '%s\n' $(foreach demo,$(DEMOS),'$(demo) $(strip $(call demo_profiles,$(demo)))') > $@

$(DEMO_TEST): | $(DEMO_LIST)
$(BUILD)/tests/support/audit.o: HOST_CFLAGS += -O3

.PHONY: $(DEMOS:%=playtest/%)
$(foreach demo,$(DEMOS),$(eval playtest/$(demo): $(call demo_elfs,$(demo))))
$(DEMOS:%=playtest/%): playtest/%: $(DEMO_TEST)
	BUILD=$(BUILD) CMOCKA_MESSAGE_OUTPUT=TAP $(DEMO_TEST) $(LENGTH) $* < /dev/null
