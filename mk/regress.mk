# The demos as tests: briefly in `make test`, one alone in `make playtest/NAME`, and at length in
# `make regress`.
DEMO_TEST := $(BUILD)/tests/demo_plays_test
DEMO_LIST := $(BUILD)/tests/demos.txt
LENGTH ?= short
demo_elfs = $(foreach profile,$(call demo_profiles,$1),$(BUILD)/demos/$(profile)/$1.elf)
play_demo = BUILD=$(BUILD) CMOCKA_MESSAGE_OUTPUT=TAP $(DEMO_TEST) $1 $2 < /dev/null

TEST_NEEDS += $(DEMO_LIST) $(foreach demo,$(DEMOS),$(call demo_elfs,$(demo)))

.PHONY: $(DEMO_LIST) regress $(DEMOS:%=regress/%) $(DEMOS:%=playtest/%)
$(DEMO_LIST):
	mkdir -p $(@D)
	printf '%s\n' $(foreach demo,$(DEMOS),'$(demo) $(strip $(call demo_profiles,$(demo)))') > $@

$(DEMO_TEST): | $(DEMO_LIST)
$(BUILD)/tests/support/audit.o: HOST_CFLAGS += -O3

$(foreach demo,$(DEMOS),$(eval playtest/$(demo) regress/$(demo): $(call demo_elfs,$(demo))))
regress: $(DEMOS:%=regress/%)
$(DEMOS:%=regress/%): regress/%: $(DEMO_TEST)
	$(call say,REGRESS,$*)
	report=$$({ $(call play_demo,long,$*) && $(call play_demo,lockstep,$*); } 2>&1); status=$$?; \
	    printf '%s\n' "$$report"; exit $$status

$(DEMOS:%=playtest/%): playtest/%: $(DEMO_TEST)
	$(call play_demo,$(LENGTH),$*)
