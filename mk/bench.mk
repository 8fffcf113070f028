# `make bench [ONLY=name]`: prints a table and writes $(BUILD)/bench.json.
BENCH := $(BUILD)/bench/bench
BENCH_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard bench/*.c))

$(BENCH_OBJECTS): HOST_CFLAGS += $(SIM_CFLAGS)

$(BENCH): $(BENCH_OBJECTS) $(MODEL_OBJECTS) $(BUILD)/libkakel_sim.a
	$(call say,LINK,$@)
	$(CXX) $(LDFLAGS) $^ $(SIM_LIBS) -o $@

# The smaller profiles add the dither.
OTHER_BENCH_DEMOS := small/kart medium/kart

# The window/ benchmarks need a display, and the build/ ones a make that is not a part of this one.
.PHONY: bench
bench: all $(BENCH) $(OTHER_BENCH_DEMOS:%=$(BUILD)/demos/%.elf)
	env -u MAKEFLAGS -u MAKELEVEL JOBS=$(JOBS) SDL_VIDEODRIVER=x11 \
	    xvfb-run --auto-servernum --server-args='-screen 0 1600x1200x24 -noreset' \
	    $(BENCH) $(BUILD) --demos '$(DEMOS) $(OTHER_BENCH_DEMOS)' --only "$$ONLY"

$(BUILD)/tests/bench_test: $(BUILD)/bench/scenes.o $(BUILD)/bench/effects.o
tests/bench.bats: | $(BENCH)
