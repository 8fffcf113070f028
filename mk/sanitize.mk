# `make sanitize` and `make fuzz-parsers`. Both build the project again in a folder of its own, by
# Clang with ASan and UBSan, but borrow the ordinary build's Verilated designs.
SANITIZERS := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
MAKE_SANITIZED = $(MAKE) IS_SANITIZED=yes BUILD=$(BUILD)/sanitized \
    VERILATED=$(VERILATED) $(DESIGN_OBJECTS:%=--old-file=%) \
    CC=clang CXX=clang++ \
    CFLAGS='-O1 -gline-tables-only $(SANITIZERS)' LDFLAGS='$(SANITIZERS)'

# Every C suite, and the bats suites that are about kakel itself.
suites_like = $(sort $(wildcard $(1:%=tests/%_test.c) $(1:%=tests/%.bats)))
SANITIZED_SUITES := $(sort $(wildcard tests/*_test.c) $(call suites_like, \
    art_* elf fuzz golden* image_command kakel_run load recording serial trace* view window))
BRIEF_SUITES := $(call suites_like, \
    art_tiled* art_sheets elf input_file load_protocol program terminal view_stage wild_guest)
FUZZERS := $(patsubst tests/fuzzers/%.c,%,$(wildcard tests/fuzzers/*.c))
SECONDS ?= 30

.PHONY: sanitize sanitize-briefly fuzz-parsers $(FUZZERS:%=fuzz-parsers/%)
REGRESS_GOALS += sanitize-briefly

ifndef IS_SANITIZED

sanitize: $(BUILD)/libkakel_sim.a
	+tests/sanitize.sh $(MAKE_SANITIZED) test T='$(or $(T),$(SANITIZED_SUITES))'

fuzz-parsers $(FUZZERS:%=fuzz-parsers/%): $(BUILD)/libkakel_sim.a
	+$(MAKE_SANITIZED) $@

sanitize-briefly: $(BUILD)/libkakel_sim.a
	+tests/sanitize.sh $(MAKE_SANITIZED) test T='$(BRIEF_SUITES)'
	+$(MAKE_SANITIZED) fuzz-parsers SECONDS=5

else

# A test that calls make passes our settings on only in the environment, which must then win.
override export VERILATED := $(VERILATED)
override WARNINGS :=

# libFuzzer is steered by the branches of the tools and the parsers. Watching comparisons is slow,
# so the loops over pixels are spared it.
STEERING := $(wildcard tools/art/*.c tools/load/*.c sim/trace*.c tests/fuzzers/*.c) \
    sim/program.c sim/input_file.c
$(STEERING:%.c=$(BUILD)/%.o): HOST_CFLAGS += -fsanitize=fuzzer-no-link
$(patsubst %.c,$(BUILD)/%.o,$(wildcard $(patsubst %,tools/art/%*.c,bitmap colours fit scene sheet))): \
    HOST_CFLAGS += -fno-sanitize-coverage=trace-cmp

FUZZER_FOLDER := $(BUILD)/tests/fuzzers
FUZZER_SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/fuzzers/support/*.c))
$(FUZZERS:%=$(FUZZER_FOLDER)/%.o) $(FUZZER_SUPPORT): HOST_CFLAGS += $(SIM_CFLAGS)
-include $(FUZZER_SUPPORT:.o=.d)

$(FUZZERS:%=$(FUZZER_FOLDER)/%): %: %.o $(FUZZER_SUPPORT) $(MODEL_OBJECTS) $(BUILD)/libkakel_sim.a
	$(call say,LINK,$@)
	$(CXX) $(LDFLAGS) -fsanitize=fuzzer -Wl,--wrap=art_file_beside $^ $(SIM_LIBS) -o $@

$(FUZZER_FOLDER)/seed.elf: tests/fuzzers/seeds/elf.S defs/kakel_defs.h
	mkdir -p $(@D)
	riscv64-unknown-elf-gcc -march=rv32im -mabi=ilp32 -I. -nostdlib -Wl,-n,-Ttext=0x80000000 \
	    -Wl,--no-warn-rwx-segments,-z,max-page-size=4 $< -o $@

# A target's other prerequisites are its seeds.
fuzz-parsers/elf: $(FUZZER_FOLDER)/seed.elf
fuzz-parsers/trace: $(wildcard tests/golden/*.trace)
fuzz-parsers/input: $(wildcard tests/plays/*.input)
$(foreach name,$(FUZZERS),$(eval fuzz-parsers/$(name): $(wildcard tests/fuzzers/seeds/$(name)/*)))

fuzz-parsers: $(FUZZERS:%=fuzz-parsers/%)
$(FUZZERS:%=fuzz-parsers/%): fuzz-parsers/%: $(FUZZER_FOLDER)/%
	tests/fuzzers/run.sh $< '$(SECONDS)' $(filter-out $<,$^)

endif
