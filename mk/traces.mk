# Traces: what `--wave` needs to Verilate a design again, the monitor, and the known-good hashes.
SIM_LIBS += -ldl
$(BUILD)/sim/wave.o: mk/sim.mk
$(BUILD)/sim/wave.o lint-tidy/sim/wave.c: HOST_CFLAGS += '-DVERILATOR_FLAGS="$(VERILATOR_FLAGS)"'
SHARED_FILES += tools/wave_build.sh tools/bundle_design.sh $(wildcard sim/*harness.*) \
    sim/event.h sim/pins.h sim/profile.h sim/variants.def

# Only clang-tidy reads this one.
$(VERILATED)/wave/design.cpp: sim/harness.vlt sim/harness.v $(GPU_RTL) $(RTL_HEADERS)
	rm -rf $(@D) && mkdir -p $(@D)
	verilator $(VERILATOR_FLAGS) --trace-fst --prefix Vwave --Mdir $(@D) $(filter %.vlt %.v,$^)
	tools/bundle_design.sh $(@D)
lint-tidy/sim/wave_harness.cpp: $(VERILATED)/wave/design.cpp
lint-tidy/sim/wave_harness.cpp: VERILATED_CXXFLAGS = $(call design_cxxflags,wave)

.PHONY: lint-monitor bless
lint: lint-monitor
lint-monitor:
	$(call lint_verilog,kakel_trace_monitor,rtl/monitor/kakel_trace_monitor.v)

bless: $(BUILD)/kakel
	tests/golden/bless.sh $(BUILD)

tests/trace_replay.bats: | $(patsubst %,$(BUILD)/demos/%.elf,small/kart small/pong medium/raycaster)
tests/trace_shrink.bats: | $(BUILD)/tests/kakel_fuzz_fault
