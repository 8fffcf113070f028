# `make mutate`: how many random faults in rtl/gpu the random scenes find.
$(BUILD)/tools/mutate.o: HOST_CFLAGS += $(SIM_CFLAGS)
$(BUILD)/mutate: $(BUILD)/tools/mutate.o
	$(call say,LINK,$@)
	$(CC) $(LDFLAGS) $^ $(shell pkg-config --libs glib-2.0) -o $@

tests/mutate.bats: | $(BUILD)/mutate

# In the order in which seed 1 meets them.
MUTATED_DESIGNS = gpu_medium gpu_large gpu_small $(VARIANTS:%=variant_%)
MUTANT_OBJECTS := $(BUILD)/sim/main.o $(MODEL_OBJECTS) $(BUILD)/libkakel_sim.a

# What the user types goes through the environment, so that the script sees it as it was typed.
.PHONY: mutate
mutate: export SEED := $(or $(SEED),1)
mutate: export COUNT := $(or $(COUNT),100)
mutate: export FUZZ_SEED := $(or $(FUZZ_SEED),1)
mutate: export MUTANTS := $(MUTANTS)
mutate: $(BUILD)/mutate $(MUTANT_OBJECTS)
	$(call say,MUTATE,rtl/gpu)
	BUILD=$(BUILD) JOBS=$(JOBS) MUTATED_DESIGNS='$(MUTATED_DESIGNS)' \
	    OBJECTS='$(MUTANT_OBJECTS)' \
	    $(foreach design,$(MUTATED_DESIGNS), \
	        PARAMETERS_$(design)='$(addprefix -G,$(call design_parameters,$(design)))') \
	    VERILATOR_FLAGS='$(VERILATOR_FLAGS)' CXX='$(CXX)' SIM_LIBS='$(SIM_LIBS)' \
	    DESIGN_CXXFLAGS='$(VERILATOR_CXXFLAGS) -Og' tools/mutate.sh
