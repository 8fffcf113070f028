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

# No profile has a MAP or SPRITE as large as the GPU allows, so none uses their addresses' top bits.
# This kakel is built from constants in which the large profile does.
WIDEST := $(BUILD)/tests/widest
$(WIDEST)/kakel_defs.vh: rtl/kakel_defs.vh
	mkdir -p $(@D)
	sed -E 's/(define PROFILE_LARGE_(MAP|SPRITE)_BYTES) .*/\1 262144/' $< > $@

$(WIDEST)/defs/profiles.def: defs/profiles.def
	mkdir -p $(@D)
	sed -E 's/^(PROFILE.LARGE,[^,]*,[^,]*,)[^"]*/\1 256, 256, 256, /' $< > $@

$(WIDEST)/profile.o: model/profile.c model/profile.h $(WIDEST)/defs/profiles.def
	$(CC) -I$(WIDEST) $(HOST_CFLAGS) -c $< -o $@

$(WIDEST)/gpu_large.o: $(WIDEST)/kakel_defs.vh $(BUILD)/verilated/gpu_large.o
	$(call say,VERILATE,the widest GPU)
	rm -rf $(@:.o=)
	verilator -I$(WIDEST) $(VERILATOR_FLAGS) --prefix Vgpu_large --Mdir $(@:.o=) \
	    -G$(strip $(call design_parameters,gpu_large)) sim/harness.vlt sim/harness.v $(GPU_RTL)
	cd $(@:.o=) && printf '#include "%s"\n' V*.cpp > design.cpp
	$(CXX) -isystem $(@:.o=) $(call design_cxxflags,gpu_large) -O1 -c sim/harness.cpp -o $@

$(WIDEST)/kakel: $(WIDEST)/gpu_large.o $(WIDEST)/profile.o \
    $(BUILD)/sim/main.o $(filter-out %/profile.o,$(MODEL_OBJECTS)) $(BUILD)/libkakel_sim.a
	$(call say,LINK,$@)
	$(CXX) $(LDFLAGS) $^ $(SIM_LIBS) -o $@

tests/fuzz.bats: | $(WIDEST)/kakel
