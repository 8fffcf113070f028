# The kakel program, the Verilated designs inside it, and `make run`.
SIM_PACKAGES := sdl2 libpng libelf libdw glib-2.0 libxml-2.0 jansson zlib libzstd imagequant libgif
SIM_CFLAGS = -D_XOPEN_SOURCE=700 \
    $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(SIM_PACKAGES)))
SIM_LIBS = $(shell pkg-config --libs $(SIM_PACKAGES)) -pthread -lm
SIM_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(filter-out sim/main.c,$(wildcard sim/*.c tools/*/*.c)))

$(SIM_OBJECTS): HOST_CFLAGS += $(SIM_CFLAGS)
# GCC vectorises loops of unknown length only at -O3.
$(BUILD)/sim/monitor.o: HOST_CFLAGS += -O3

# A program picks its profile at run time, so each top is Verilated for each profile. The
# GPUs of sim/variants.def have the small profile, unless they size their own memories.
VERILATED := $(BUILD)/verilated
read_variants = $(shell awk -F '[^A-Z0-9_]+' '$$1 == "VARIANT" $1' sim/variants.def)
VARIANTS := $(call read_variants,{ print $$2 })
VARIANT_COLUMNS := MAP_BYTES TILE_BYTES SPRITE_BYTES LAYERS SPRITES $(addprefix HAS_, \
    COPPER PERSPECTIVE WARP SPRITE_KINDS BLENDING WINDOWS COLLISIONS BLITTER)
DESIGNS := $(foreach top,system gpu,$(addprefix $(top)_,$(PROFILES))) $(VARIANTS:%=variant_%)
variant_parameters = $(filter-out %_BYTES=0,$(join $(VARIANT_COLUMNS:%=%=), \
    $(call read_variants,&& $$2 == "$1" { $$1 = $$2 = $$3; print })))
design_parameters = $(if $(filter variant_%,$1),$(call variant_parameters,$(1:variant_%=%)), \
    PROFILE=$(call profile_number,$(word 2,$(subst _, ,$1))))
design_defines = $(if $(filter system_%,$1),-DWITH_CPU)

# The RTL is ordered by hand so that few registers need a second copy; -fno-... keeps that order.
VERILATOR_FLAGS := --cc -Wno-fatal -O3 --flatten --noassert --x-assign fast --x-initial unique \
    -fno-split -fno-reorder -fno-dfg --output-split 0 --output-split-cfuncs 0 -Irtl --top-module harness
VERILATOR_INCLUDE = $(shell verilator --getenv VERILATOR_ROOT)/include
VERILATOR_CXXFLAGS = -std=c++17 -isystem $(VERILATOR_INCLUDE) -isystem $(VERILATOR_INCLUDE)/vltstd
# sim/harness_loops.h needs GCC, looking further than usual to follow a constant through a clock.
REST_STATES = $(if $(findstring clang,$(shell $(CXX) --version)),,-DWITH_REST_STATES \
    --param sccvn-max-alias-queries-per-access=100000 --param dse-max-alias-queries-per-store=10000)
# Gathering scattered registers into vectors costs more than it saves.
DESIGN_OPTIMISATION ?= -O2 -fno-tree-vectorize $(REST_STATES)
# The loops quadruple the time to compile, and these two serve little but short random scenes.
$(VERILATED)/gpu_small.o $(VERILATED)/gpu_medium.o: REST_STATES :=
# Only tests and a few random scenes run these, so they are built for a short build.
$(VERILATED)/variant_%.o: DESIGN_OPTIMISATION := -O1
design_cxxflags = $(VERILATOR_CXXFLAGS) -I. -isystem $(VERILATED)/$1 $(WARNINGS) -DDESIGN=$1 \
    $(call design_defines,$1)

# For clang-tidy.
VERILATED_CXXFLAGS = $(call design_cxxflags,system_small) -DWITH_REST_STATES
VERILATED_HEADERS := $(VERILATED)/system_small/design.cpp

DESIGN_SOURCES := $(DESIGNS:%=$(VERILATED)/%/design.cpp)
$(filter $(VERILATED)/gpu_%,$(DESIGN_SOURCES)): $(GPU_RTL)
$(filter $(VERILATED)/variant_%,$(DESIGN_SOURCES)): $(GPU_RTL) sim/variants.def
$(filter $(VERILATED)/system_%,$(DESIGN_SOURCES)): $(SYSTEM_RTL) $(RTL_HEADERS)
$(DESIGN_SOURCES): $(VERILATED)/%/design.cpp: sim/harness.vlt sim/harness.v mk/sim.mk \
    sim/rest_states.txt tools/rest_states.awk tools/bundle_design.sh $(filter-out rtl/soc/%,$(RTL_HEADERS))
	$(call say,VERILATE,$*)
	rm -rf $(@D) && mkdir -p $(@D)
	verilator $(VERILATOR_FLAGS) $(call design_defines,$*) --prefix V$* --Mdir $(@D) \
	    $(addprefix -G,$(call design_parameters,$*)) $(filter %.vlt %.v,$^)
	awk -f tools/rest_states.awk $(@D)/V*root.h sim/rest_states.txt > $(@D)/rest_states.inc
	tools/bundle_design.sh $(@D)

DESIGN_OBJECTS := $(DESIGNS:%=$(VERILATED)/%.o)
$(DESIGN_OBJECTS): $(VERILATED)/%.o: sim/harness.cpp $(VERILATED)/%/design.cpp \
    sim/harness.h sim/harness_loops.h sim/pins.h sim/event.h sim/profile.h
	$(call say,CXX,$*)
	$(CXX) $(call design_cxxflags,$*) $(DESIGN_OPTIMISATION) -c $< -o $@

# Verilator's library only sets designs up, so it is built for a short build, not for speed.
$(VERILATED)/runtime.o:
	$(call say,CXX,Verilator library)
	mkdir -p $(@D)
	printf '#include "%s"\n' verilated.cpp verilated_threads.cpp | \
	    $(CXX) $(VERILATOR_CXXFLAGS) -O0 -x c++ -c - -o $@

$(BUILD)/libkakel_sim.a: $(DESIGN_OBJECTS) $(VERILATED)/runtime.o $(SIM_OBJECTS)
	$(call say,AR,$@)
	rm -f $@
	$(AR) qcs $@ $^

$(BUILD)/kakel $(BUILD)/tests/broken_kakel: $(BUILD)/libkakel_sim.a $(BUILD)/sim/main.o \
    $(MODEL_OBJECTS)
	$(call say,LINK,$@)
	$(CXX) $(LDFLAGS) $(filter %.o,$^) $< $(SIM_LIBS) -o $@

all: $(BUILD)/kakel
$(BUILD)/tests/rest_states_test: | $(patsubst %,$(BUILD)/demos/%/kart.elf,$(PROFILES))

# The same program with bugs linked in, for lockstep and the monitor to catch.
$(BUILD)/tests/broken_kakel: $(BUILD)/tests/broken_kakel.o
$(BUILD)/tests/broken_kakel: private override LDFLAGS += -Wl,--wrap=gpu_poke,--wrap=monitor_watch
TEST_NEEDS += $(BUILD)/tests/broken_kakel \
    $(patsubst %,$(BUILD)/tests/firmware/%/obey.elf,$(filter-out large,$(PROFILES)))

DEMO ?= kart
ENGINE ?= rtl
ifneq ($(filter run bitstream program flash,$(GOALS)),)
ifneq ($(words $(DEMO)) $(filter $(DEMOS),$(DEMO)),1 $(DEMO))
$(error there is no demo '$(DEMO)'; the demos are $(DEMOS))
endif
endif

include mk/project/watch.mk

# ENGINE and FRAMES go through the environment, so that kakel sees them as they were typed.
.PHONY: run
run: export ENGINE := $(ENGINE)
run: export FRAMES := $(FRAMES)
run: $(BUILD)/kakel $(BUILD)/demos/$(PROFILE)/$(DEMO).elf
	$(call say,RUN,$(DEMO))
	$(call watching,$(word 2,$^),firmware) $< run $(word 2,$^) $(if $(WATCHES),--watch) \
	    --engine "$$ENGINE" $${FRAMES:+--frames "$$FRAMES"} \
	    $(BOARD_DAC:%=--dac %) --fallback $(BUILD)/$(DEMO).png
