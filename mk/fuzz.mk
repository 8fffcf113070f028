# Programs that look inside the model while it plays random scenes.

# A kakel with a fault in its model, for tests/fuzz.bats to find.
$(BUILD)/tests/kakel_fuzz_fault: $(BUILD)/sim/main.o $(BUILD)/tests/fuzz_fault.o
$(BUILD)/tests/kakel_fuzz_fault: private WRAPPED := gpu_bus_access

$(BUILD)/tests/feature_pairs: $(BUILD)/tests/feature_pairs.o
$(BUILD)/tests/feature_pairs: private WRAPPED := gpu_reset gpu_registers_write gpu_copper_turn gpu_mixer

FUZZ_PROGRAMS := $(BUILD)/tests/kakel_fuzz_fault $(BUILD)/tests/feature_pairs
$(FUZZ_PROGRAMS): $(BUILD)/libkakel_sim.a $(MODEL_OBJECTS)
	$(call say,LINK,$@)
	$(CXX) $(LDFLAGS) $(WRAPPED:%=-Wl,--wrap=%) $(filter %.o,$^) $(filter %.a,$^) $(SIM_LIBS) -o $@

tests/fuzz.bats: | $(FUZZ_PROGRAMS)

.PHONY: feature-pairs
feature-pairs: export SEED := $(or $(SEED),1)
feature-pairs: export COUNT := $(or $(COUNT),200)
feature-pairs: $(BUILD)/tests/feature_pairs
	$< --seed "$$SEED" --count "$$COUNT"
