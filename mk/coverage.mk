# `make coverage`: random scenes on RTL and a model that count what they run.
# docs/verification/coverage.md says what is counted.
COVERAGE := $(BUILD)/coverage
COVERED_MODEL := $(patsubst %.c,$(COVERAGE)/%.o,$(wildcard model/gpu*.c))
# For the model's lines that no scene can reach, or that need one exact clock.
COVERING_TESTS := $(patsubst %,$(COVERAGE)/tests/%_test,gpu_model gpu_reset inspect_explain)
# Deferred, because mk/sim.mk is read after this file.
COVERED_DESIGNS = $(patsubst %,$(COVERAGE)/verilated/%.o,$(filter-out system_%,$(DESIGNS)))

# Toggles are slow to count, so only the GPU with the most bits counts them.
$(COVERAGE)/verilated/%/design.cpp: VERILATOR_FLAGS += --coverage-line
$(COVERAGE)/verilated/gpu_large/design.cpp: VERILATOR_FLAGS += --coverage-toggle --output-split-cfuncs 300

# The rules of mk/sim.mk, in another folder. Verilator's counters are atomic even with one thread,
# which would take most of the time.
.PHONY: covered-designs
covered-designs:
	$(MAKE) VERILATED=$(COVERAGE)/verilated $(COVERED_DESIGNS:.o=/design.cpp)
	sed -i 's/std::atomic<uint32_t>/uint32_t/g; s/\.fetch_add(1, std::memory_order_relaxed)/++/' \
	    $(COVERED_DESIGNS:.o=/V*.cpp) $(COVERED_DESIGNS:.o=/V*.h)
	$(MAKE) VERILATED=$(COVERAGE)/verilated DESIGN_OPTIMISATION=-O1 $(COVERED_DESIGNS)

$(COVERAGE)/runtime.o:
	$(call say,CXX,Verilator library for coverage)
	mkdir -p $(@D)
	$(CXX) $(VERILATOR_CXXFLAGS) -O1 -c $(VERILATOR_INCLUDE)/verilated_cov.cpp -o $@

$(COVERAGE)/hook.o: tools/coverage/hook.cpp
	$(call say,CXX,$<)
	mkdir -p $(@D)
	$(CXX) $(VERILATOR_CXXFLAGS) $(WARNINGS) -c $< -o $@

$(COVERED_MODEL) $(COVERING_TESTS:=.o): $(COVERAGE)/%.o: %.c
	$(call say,CC,$< (coverage))
	mkdir -p $(@D)
	$(CC) $(HOST_CFLAGS) -O0 --coverage -fkeep-inline-functions -MMD -MP -c $< -o $@

COVERED_OBJECTS := $(COVERED_MODEL) $(filter-out $(BUILD)/model/gpu%,$(MODEL_OBJECTS))

# The counting designs come before the library, and so take the place of its own.
$(COVERAGE)/kakel: $(BUILD)/libkakel_sim.a $(BUILD)/sim/main.o $(COVERED_OBJECTS) \
    $(COVERAGE)/hook.o $(COVERAGE)/runtime.o covered-designs
	$(call say,LINK,$@)
	$(CXX) $(LDFLAGS) --coverage -Wl,--wrap=engine_open,--wrap=engine_close $(filter %.o,$^) \
	    $(COVERED_DESIGNS) $< $(SIM_LIBS) -o $@

$(COVERING_TESTS:=.o): HOST_CFLAGS += $(SIM_CFLAGS) $(shell pkg-config --cflags cmocka)
$(COVERING_TESTS): %: $(BUILD)/libkakel_sim.a %.o $(COVERED_OBJECTS) \
    $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
	$(call say,LINK,$@)
	$(CXX) $(LDFLAGS) --coverage $(filter %.o,$^) $< $(SIM_LIBS) $(shell pkg-config --libs cmocka) -o $@

.PHONY: coverage
coverage: $(COVERAGE)/kakel $(COVERING_TESTS) $(BUILD)/tests/feature_pairs all
	$(call say,COVER,kakel fuzz and $(notdir $(COVERING_TESTS)))
	rm -rf $(COVERAGE)/counts $(COVERAGE)/*/*.gcda && mkdir $(COVERAGE)/counts
	cd $(COVERAGE)/counts && printf '%s\n' $(PROFILES) $(VARIANTS) | \
	    xargs -n 1 -P $(JOBS) ../kakel fuzz --seed 1 --count 200 --gpu
	BUILD=$(BUILD) JOBS=$(JOBS) LOGS=$(COVERAGE)/logs tests/run.sh $(COVERING_TESTS)
	$(BUILD)/tests/feature_pairs --seed 1 --count 200
	tools/coverage/report.sh $(COVERAGE)

REGRESS_GOALS += coverage
regress: $(BUILD)/tests/feature_pairs
