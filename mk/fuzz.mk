# A kakel with a fault in its model, for tests/fuzz.bats to find.
$(BUILD)/tests/kakel_fuzz_fault: $(BUILD)/libkakel_sim.a $(BUILD)/sim/main.o \
    $(BUILD)/tests/fuzz_fault.o $(MODEL_OBJECTS)
	$(call say,LINK,$@)
	$(CXX) $(LDFLAGS) -Wl,--wrap=gpu_bus_access $(filter %.o,$^) $< $(SIM_LIBS) -o $@

TEST_NEEDS += $(BUILD)/tests/kakel_fuzz_fault
