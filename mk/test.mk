# `make test`: tests/NAME_test.c is a cmocka program and tests/NAME.bats a bats file.
# Other rules add the files that tests need to TEST_NEEDS. One that is slow to make is instead an
# order-only prerequisite of the bats file or the program that needs it.
ALL_SUITES := $(wildcard tests/*.bats tests/*_test.c)
suites_named = $(foreach name,$1,\
    $(filter $(ALL_SUITES),$(name) tests/$(name).bats tests/$(name).c tests/$(name)_test.c))
CHOSEN_SUITES := $(foreach name,$(T),$(or $(strip $(call suites_named,$(name))),\
    $(error there is no tests/$(name).bats or tests/$(name)_test.c)))

# These are left to `make regress`, unless T names them.
LONG_SUITES := board_video
# These start first, so that no core is left to finish one alone.
SLOW_SUITES := demo_plays view bus_bridges bus_port fuzz kakel_run proofs icarus art_sheets window \
    synth install project firmware_build vendor_tools load_rom embed_files boards
# These need nothing but their own prerequisites.
STANDALONE_SUITES := $(filter-out tests/gpu_raster_test.c,$(wildcard tests/gpu_*_test.c)) \
    $(wildcard tests/art_*_test.c) $(call suites_named,bus_bridges bus_port controls coverage \
    embed_vhdl icarus input_file load_protocol lockstep monitor proofs regress runner setup uart \
    view_stage)

SUITES := $(or $(CHOSEN_SUITES),$(call suites_named,$(SLOW_SUITES)) \
    $(filter-out $(call suites_named,$(SLOW_SUITES) $(LONG_SUITES)),$(ALL_SUITES)))

programs = $(patsubst %.c,$(BUILD)/%,$1)
TEST_PROGRAMS := $(call programs,$(filter %.c,$(ALL_SUITES)))
TEST_SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
TEST_FIRMWARE := $(patsubst %.c,$(BUILD)/%.elf,$(wildcard tests/firmware/*.c))
SUITES_TO_RUN := $(call programs,$(SUITES))

$(TEST_PROGRAMS:=.o) $(TEST_SUPPORT): HOST_CFLAGS += $(SIM_CFLAGS) $(shell pkg-config --cflags cmocka)

$(TEST_PROGRAMS): %: %.o $(TEST_SUPPORT) $(BUILD)/libkakel_sim.a $(MODEL_OBJECTS)
	$(call say,LINK,$@)
	$(CXX) $(LDFLAGS) $(filter %.o,$^) $(filter %.a,$^) $(SIM_LIBS) \
	    $(shell pkg-config --libs cmocka) -o $@

COMMON_NEEDS := all $(BUILD)/generate_defs $(TEST_FIRMWARE) $(TEST_NEEDS)

.PHONY: test test-long
test: $(SUITES_TO_RUN) $(if $(filter-out $(STANDALONE_SUITES),$(SUITES)),$(COMMON_NEEDS))
	BUILD=$(BUILD) JOBS=$(JOBS) tests/run.sh $(SUITES_TO_RUN)

regress: $(COMMON_NEEDS)
REGRESS_GOALS += test-long
test-long: $(call programs,$(call suites_named,$(LONG_SUITES))) | all
	BUILD=$(BUILD) JOBS=$(JOBS) tests/run.sh $^
