# `make test`: tests/NAME_test.c is a cmocka program and tests/NAME.bats a bats file.
# Other rules add the files that tests need to TEST_NEEDS.
ALL_SUITES := $(wildcard tests/*.bats tests/*_test.c)
suites_named = $(filter $(ALL_SUITES),$1 tests/$1.bats tests/$1.c tests/$1_test.c)
SUITES := $(if $(T),$(foreach name,$(T),$(or $(call suites_named,$(name)),\
    $(error there is no tests/$(name).bats or tests/$(name)_test.c))),$(ALL_SUITES))

TEST_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(filter %.c,$(ALL_SUITES)))
TEST_SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
TEST_FIRMWARE := $(patsubst %.c,$(BUILD)/%.elf,$(wildcard tests/firmware/*.c))
SUITES_TO_RUN := $(patsubst %.c,$(BUILD)/%,$(SUITES))

$(TEST_PROGRAMS:=.o) $(TEST_SUPPORT): HOST_CFLAGS += $(SIM_CFLAGS) $(shell pkg-config --cflags cmocka)

$(TEST_PROGRAMS): %: %.o $(TEST_SUPPORT) $(BUILD)/libkakel_sim.a $(MODEL_OBJECTS)
	$(call say,LINK,$@)
	$(CXX) $(LDFLAGS) $(filter %.o,$^) $(filter %.a,$^) $(SIM_LIBS) \
	    $(shell pkg-config --libs cmocka) -o $@

.PHONY: test
test: all $(BUILD)/generate_defs $(TEST_FIRMWARE) $(TEST_NEEDS) $(SUITES_TO_RUN)
	BUILD=$(BUILD) JOBS=$(JOBS) tests/run.sh $(SUITES_TO_RUN)
